// The cost of a frame, with 4× MSAA for all.

import { interleaved, median, ratio, savePicture, summary, table } from "./report.js";
import { finish, HEAD, skinLights } from "./scenes.js";
import * as babylon from "./viewers/babylon.js";
import * as halflight from "./viewers/halflight.js";
import * as three from "./viewers/three.js";
import * as threeLooks from "./viewers/three-looks.js";

const SHADOW_SIZE = 2048;

export async function frames(isQuick) {
  const plan = isQuick
    ? { size: [480, 270], rounds: 2, frames: 1 }
    : { size: [1920, 1080], rounds: 15, frames: 12 };
  const heads = ["Lights", "Floor", "Halflight", "three.js", "Babylon.js", "Whole", "Above floor"];
  await table("Skin, ms a frame", heads, [await skin(plan, 2), await skin(plan, 8)]);
  const rows = [];
  for (const preset of ["alien", "foliage", "lantern", "earth"]) {
    rows.push(await other(plan, preset));
  }
  await table("The other presets, ms a frame", ["Preset", "Halflight", "three.js", "Ratio"], rows);
}

async function skin(plan, lightCount) {
  const ours = await halflight.open({ size: plan.size, model: HEAD });
  ours.view.set("lights", skinLights(ours.view.look, lightCount));
  await ours.view.ready;
  const scene = { size: plan.size, model: HEAD, look: ours.view.look, shadowSize: SHADOW_SIZE };
  const peers = [three.openFloor(scene), three.open(scene), babylon.open(scene)];
  const [floor, ...others] = await Promise.all(peers);
  const times = await timeFrames(plan, `skin-${lightCount}`, [floor, ours, ...others]);
  const [least, mine, theirs] = times.map(median);
  const shares = [ratio(mine, theirs), ratio(mine - least, theirs - least)];
  return [lightCount, ...times.map((samples) => summary(samples, 2)), ...shares];
}

/** Both draw the model alone and upright, since `bakedMesh()` leaves the scenery out. */
async function other(plan, preset) {
  const view = halflight.element(plan.size, { preset });
  await view.ready;
  view.set("scenery", []);
  view.set("placement", { ...view.look.placement, rotation: [0, 0, 0], tilt: 0 });
  const mesh = await view.bakedMesh();
  await view.ready;
  const maps = performance.getEntriesByType("resource").map(({ name }) => name);
  const scene = { size: plan.size, look: view.look, shadowSize: SHADOW_SIZE };
  const peer = await threeLooks.open(scene, preset, mesh, maps);
  const times = await timeFrames(plan, preset, [halflight.viewer(view), peer]);
  return [preset, ...times.map((samples) => summary(samples, 2)), ratio(...times.map(median))];
}

/** Times blocks of frames, waiting for the GPU after each frame. Then saves what each drew. */
async function timeFrames({ size, rounds, frames }, name, viewers) {
  let seconds = 0;
  const block = ({ canvas, draw }) => {
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      seconds += 1 / 60;
      draw(seconds);
      finish(canvas);
    }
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
