// Times the moving frames of viewers that take turns.

import { interleaved, savePicture } from "./report.js";
import { finish } from "./scenes.js";

export function framePlan(isQuick) {
  return isQuick
    ? { size: [480, 270], rounds: 2, frames: 1 }
    : { size: [1920, 1080], rounds: 7, frames: 30 };
}

/** Times blocks of frames, queued as a page would, with one wait for each block. Then saves what each drew. */
export async function timeFrames({ size, rounds, frames }, name, viewers) {
  let seconds = 0;
  const block = ({ canvas, draw }) => {
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      seconds += 1 / 60;
      draw(seconds);
      // As the browser does at the end of each of a page's frames.
      canvas.getContext("webgl2").flush();
    }
    finish(canvas);
    return (performance.now() - start) / frames;
  };
  await interleaved(viewers, 2, block);
  const times = await interleaved(viewers, rounds, block);
  const sheet = document.createElement("canvas");
  Object.assign(sheet, { width: 2 * size[0], height: (viewers.length / 2) * size[1] });
  for (const [i, { canvas, draw, close }] of viewers.entries()) {
    draw(1);
    sheet.getContext("2d").drawImage(canvas, (i % 2) * size[0], (i >> 1) * size[1]);
    close();
  }
  await savePicture(name, sheet);
  return times;
}
