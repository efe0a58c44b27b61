// What light that scatters through a solid adds to a moving frame, and how long a new medium takes.

import { framePlan, timeFrames } from "./frame-timer.js";
import { glbFile } from "./large-models.js";
import { median, ratio, summary, table } from "./report.js";
import * as halflight from "./viewers/halflight.js";

const SCENES = [
  ["wax"],
  ["lantern"],
  ["A ring, lit from the side", { azimuth: 60, elevation: 35, size: 6 }],
  ["A ring, under a hard light from the front", { azimuth: 10, elevation: 35, size: 0 }],
];
const RING_CAMERA = { azimuth: 0, elevation: 15, distance: 2.7, fov: 30, target: [0, 0, 0] };

export async function scattering(isQuick) {
  const plan = framePlan(isQuick);
  const rows = [];
  for (const [name, ringLight] of SCENES) {
    const views = [await open(plan, name, ringLight, 0), await open(plan, name, ringLight, 1)];
    const bakes = [];
    for (let run = 0; run < (isQuick ? 1 : 3); run++) {
      const start = performance.now();
      views[1].set("translucent.freePathMm", [6 - run, 3, 2]);
      await views[1].ready;
      bakes.push((performance.now() - start) / 1000);
    }
    const times = await timeFrames(plan, `scattering-${rows.length}`, views.map(halflight.viewer));
    const [without, within] = times.map(median);
    const figures = times.map((samples) => summary(samples, 2));
    rows.push([
      name,
      ...figures,
      ratio(within, without),
      bakes.map((seconds) => seconds.toFixed(1)).join(", "),
    ]);
  }
  const heads = ["Scene", "At volume 0", "At 1", "Ratio", "A new medium, s"];
  await table("Scattering, ms a frame", heads, rows);
}

/** Its last light moves, so that each frame gathers anew. */
async function open({ size }, name, ringLight, volume) {
  const view = halflight.element(size, { preset: ringLight ? "wax" : name });
  await view.ready;
  if (ringLight) {
    await view.loadModel(glbFile(1e5));
    view.set("scenery", []);
    view.set("camera", RING_CAMERA);
    view.set("lights", [{ ...ringLight, intensity: 1.2 }]);
  }
  view.set(`lights.${view.look.lights.length - 1}.orbit`, 3);
  view.set("translucent.volume", volume);
  await view.ready;
  return view;
}
