// What a first visit fetches, and how long it waits for a picture.

import { interleaved, median, ratio, summary, table } from "./report.js";
import { finish, HEAD, release } from "./scenes.js";
import { pause } from "./stopwatch.js";
import * as halflight from "./viewers/halflight.js";

const VIEWERS = ["halflight", "three", "babylon"];
const PRESETS = ["skin", "alien", "foliage", "lantern", "earth"];

export async function firstPicture(isQuick) {
  const link = await navigator.serviceWorker.register("slow-link.js", { scope: "visit/" });
  while (link.active?.state !== "activated") await pause(20);
  const size = isQuick ? [480, 270] : [1920, 1080];
  const { view, close } = await halflight.open({ size, model: HEAD });
  const { look } = view;
  close();
  Object.assign(globalThis, { coldShaders, scene: { size, look, model: HEAD, shadowSize: 2048 } });
  const visitOf = (name) =>
    visit(link, name === "halflight" ? "first-halflight.html" : `first-peer.html?${name}`);
  // The first round fills the service worker.
  await interleaved(VIEWERS, 1, visitOf);
  const results = await interleaved(VIEWERS, isQuick ? 1 : 3, visitOf);
  const times = results.map((runs) => runs.map(({ time }) => time));
  const code = results.map(([{ fetched }]) => kilobytes(fetched, /\.(js|json)\b/));
  await table(
    `A first visit to ${HEAD} as skin, at 10 Mbit/s`,
    ["", ...VIEWERS, "Ratio"],
    [
      ["Code, KB gzipped", ...code.map((size) => size.toFixed(1)), ratio(...code)],
      ["First picture, ms", ...times.map((t) => summary(t)), ratio(...times.map(median))],
    ],
  );
  const embeds = [];
  for (const preset of PRESETS) {
    const { fetched } = await visit(link, `embed.html?${preset}`);
    embeds.push(kilobytes(fetched, /./).toFixed(0));
  }
  await table("A 400-pixel embed, KB", PRESETS, [embeds]);
  await link.unregister();
}

/** Opens a page in a frame, and waits for it to call `parent.shown`. */
async function visit(link, page) {
  const id = crypto.randomUUID().slice(0, 8);
  const frame = Object.assign(document.createElement("iframe"), { src: `visit/${id}/${page}` });
  const start = performance.now();
  const canvas = await new Promise((resolve) => {
    globalThis.shown = resolve;
    document.body.prepend(frame);
  });
  finish(canvas);
  const time = performance.now() - start;
  const { data: fetched } = await new Promise((resolve) => {
    navigator.serviceWorker.onmessage = resolve;
    link.active.postMessage(id);
  });
  release(canvas);
  frame.remove();
  return { time, fetched };
}

function kilobytes(fetched, pattern) {
  const sizes = Object.entries(fetched).map(([url, bytes]) => (pattern.test(url) ? bytes : 0));
  return sizes.reduce((sum, bytes) => sum + bytes) / 1000;
}

/**
 * Makes a visit's shaders new to the browser's and the driver's caches. A comment would not get as
 * far as the driver, so each fragment shader gains a test that is never true.
 */
function coldShaders({ prototype }) {
  const never = `if (gl_FragCoord.x == -${Math.ceil(1e6 * Math.random())}.0) discard;`;
  const start = /void\s+main\s*\([^)]*\)\s*\{/;
  const { shaderSource } = prototype;
  prototype.shaderSource = function (shader, text) {
    const isVertex = text.includes("gl_Position");
    shaderSource.call(this, shader, isVertex ? text : text.replace(start, `$& ${never}`));
  };
}
