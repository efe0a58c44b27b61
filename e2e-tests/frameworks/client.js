// The page. The test chooses the framework, and whether the element is defined before it renders.
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import { createApp, createSSRApp, nextTick, ref } from "vue";
import { App } from "./react-app.tsx";
import { vueApp } from "./vue-app.js";

// Vue only warns of a prop that it could not set, and only an error fails a test.
console.warn = console.error;

const container = document.querySelector("main");
const heard = [];
const vueProps = ref();
let root;

const renderers = {
  react(props) {
    const app = createElement(App, { props, heard });
    flushSync(() => {
      if (!root && container.firstChild) {
        root = hydrateRoot(container, app);
      } else {
        root ??= createRoot(container);
        root.render(app);
      }
    });
  },
  async vue(props) {
    vueProps.value = props;
    root ??= (container.firstChild ? createSSRApp : createApp)(vueApp(vueProps, heard)).mount(
      container,
    );
    await nextTick();
  },
};

Object.assign(window, { heard, renderers, define: () => import("halflight") });
