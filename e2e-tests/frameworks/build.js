// Bundles the page into the package's own folder, where the files that it names are, and the server.
import { build } from "esbuild-wasm";

const shared = {
  bundle: true,
  format: "esm",
  jsx: "automatic",
  logLevel: "error",
  // These builds need no other package.
  alias: {
    vue: "vue/dist/vue.esm-browser.js",
    "@vue/server-renderer": "@vue/server-renderer/dist/server-renderer.esm-browser.js",
  },
};
await build({
  ...shared,
  entryPoints: ["client.js"],
  outdir: "node_modules/halflight",
  define: { "process.env.NODE_ENV": '"development"' },
});
await build({
  ...shared,
  entryPoints: ["server.js"],
  outdir: "built",
  platform: "node",
  external: ["halflight", "react", "react-dom"],
});
