// How soon a generated world follows a slider, and what its frame costs beside the Earth's.

import { interleaved, median, ratio, summary, table } from "./report.js";
import { finish } from "./scenes.js";
import { finished, timed } from "./stopwatch.js";
import * as halflight from "./viewers/halflight.js";

const SLIDERS = [
  ["ocean-world", "world.seed", (run) => 100 + run],
  ["ocean-world", "world.seaLevel", (run) => 0.5 + run / 50],
  ["ocean-world", "world.temperature", (run) => run],
  ["moon", "world.seed", (run) => 100 + run],
  ["gas-giant", "world.turbulence", (run) => 0.5 + run / 20],
];

export async function worlds(isQuick) {
  const size = isQuick ? [240, 135] : [1920, 1080];
  const rows = [];
  for (const slider of isQuick ? SLIDERS.slice(1, 2) : SLIDERS) {
    rows.push(await follow(size, isQuick ? 1 : 5, ...slider));
  }
  await table("Worlds, ms", ["Preset", "Value", "Preview", "Full size", "Longest stall"], rows);
  await frames(size, isQuick);
}

async function follow(size, count, preset, path, value) {
  const view = halflight.element(size, { preset });
  await view.ready;
  const runs = [];
  for (let run = 0; run < count; run++) {
    let rough;
    const whole = await timed(async () => {
      const start = performance.now();
      const drawn = drawnWithNewMaps(view.canvas).then(() => finished(view.canvas));
      view.set(path, value(run));
      await drawn;
      rough = performance.now() - start;
      await view.ready;
      await finished(view.canvas);
    });
    runs.push({ rough, ...whole });
  }
  halflight.viewer(view).close();
  const column = (name) => runs.map((run) => run[name]);
  const stall = Math.max(...column("stall")).toFixed(0);
  return [preset, path, summary(column("rough")), summary(column("time")), stall];
}

/** The element has no event for a sketch. This is the first mesh drawn after a map was uploaded. */
function drawnWithNewMaps(canvas) {
  const gl = canvas.getContext("webgl2");
  const once = (name, then) => {
    gl[name] = (...args) => {
      delete gl[name];
      then();
      return gl[name](...args);
    };
  };
  // Both calls may come in one task, so no promise can stand between them.
  return new Promise((resolve) => once("generateMipmap", () => once("drawElements", resolve)));
}

/** All are seen through the Earth's camera, so that they cover the same pixels. */
async function frames(size, isQuick) {
  const presets = ["earth", "ocean-world", ...(isQuick ? [] : ["moon", "lava-world", "gas-giant"])];
  const viewers = [];
  for (const preset of presets) {
    const view = halflight.element(size, { preset });
    await view.ready;
    view.set("camera", (viewers[0]?.view ?? view).look.camera);
    await view.ready;
    viewers.push(halflight.viewer(view));
  }
  const count = isQuick ? 1 : 12;
  let seconds = 0;
  const times = await interleaved(viewers, isQuick ? 2 : 15, ({ canvas, draw }) => {
    const start = performance.now();
    for (let frame = 0; frame < count; frame++) {
      seconds += 1 / 60;
      draw(seconds);
    }
    finish(canvas);
    return (performance.now() - start) / count;
  });
  for (const viewer of viewers) viewer.close();
  const rows = presets.map((preset, i) => [
    preset,
    summary(times[i], 2),
    ratio(median(times[i]), median(times[0])),
  ]);
  await table("Worlds, ms a frame", ["Preset", "Halflight", "Against earth"], rows);
}
