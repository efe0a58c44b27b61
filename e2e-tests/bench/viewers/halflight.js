import "halflight";
import { release } from "../scenes.js";

export function element([width, height], attributes) {
  const view = document.createElement("half-light");
  view.style = `width: ${width / devicePixelRatio}px; height: ${height / devicePixelRatio}px`;
  return document.body.appendChild(Object.assign(view, { paused: true }, attributes));
}

export function viewer(view) {
  // A view that has come to rest would show its still again, and draw no frame.
  view.samples = 1;
  return {
    view,
    canvas: view.canvas,
    draw(seconds) {
      view.time = seconds;
      view.renderFrame();
    },
    close() {
      release(view.canvas);
      view.remove();
    },
  };
}

/** Resolves at the first picture, as a peer does: the bake goes on in the background. */
export async function open({ size, model }) {
  const view = element(size, { preset: "skin", src: model });
  await new Promise((resolve, reject) => {
    view.addEventListener("load", resolve);
    view.addEventListener("error", reject);
  });
  return viewer(view);
}
