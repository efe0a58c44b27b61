// Writes the HTML of an app, rendered by Node.js with the element's package imported.
import "halflight";
import { writeFileSync } from "node:fs";
import { renderToString as renderVue } from "@vue/server-renderer";
import { createElement } from "react";
import { renderToString as renderReact } from "react-dom/server";
import { createSSRApp } from "vue";
import { App } from "./react-app.tsx";
import { vueApp } from "./vue-app.js";

const props = { look: "a.look.json", paused: false, time: 3 };
writeFileSync(
  "rendered.html",
  process.argv[2] === "react"
    ? renderReact(createElement(App, { props, heard: [] }))
    : await renderVue(createSSRApp(vueApp(props, []))),
);
