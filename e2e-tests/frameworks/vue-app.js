// A Vue app that renders whatever props the test gives it.
import { compile, ref } from "vue";

// The Look is a new object at every render, as one written in place is.
const TEMPLATE = `<half-light hidden class="view" v-bind="props"
    :look="props.look?.constructor === Object ? {...props.look} : props.look"
    @load="heard.push('load ' + $event.detail.parts.join())"
    @progress="heard.push('progress ' + $event.detail.stage)"
    @error="heard.push('error ' + $event.detail.message)"
    @change="heard.push('change ' + $event.detail.source), changes++"
  /><output>{{ changes }}</output>`;

export const vueApp = (props, heard) => ({
  setup: () => ({ props, heard, changes: ref(0) }),
  render: compile(TEMPLATE, { isCustomElement: (tag) => tag === "half-light" }),
});
