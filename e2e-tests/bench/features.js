// How long the everyday things take, each until its picture is finished.

import { glbFile } from "./large-models.js";
import { summary, table } from "./report.js";
import { CHARACTER } from "./scenes.js";
import { finished, pause, timed } from "./stopwatch.js";
import { throughStudio } from "./studio.js";
import * as halflight from "./viewers/halflight.js";

export async function features(isQuick) {
  const view = halflight.element(isQuick ? [480, 270] : [1920, 1080], { preset: "skin" });
  await view.ready;
  const rows = [];
  const measure = async (name, count, job) => {
    const runs = [];
    for (let run = 0; run < (isQuick ? 1 : count); run++) {
      runs.push(await timed(() => Promise.resolve(job(run)).then(() => finished(view.canvas))));
    }
    const stall = Math.max(...runs.map((result) => result.stall));
    rows.push([
      name,
      summary(
        runs.map((result) => result.time),
        1,
      ),
      stall.toFixed(0),
    ]);
  };
  const everyday = async (model) => {
    await measure(`A slider, ${model}`, 15, (run) => {
      view.set("skin.melanin", run / 30);
      view.renderFrame();
    });
    await measure(`Preparing to pick, ${model}`, 1, async () => {
      while (!view.preparePick()) await pause(4);
    });
    await measure(`A pick, ${model}`, 5, () => view.pick(view.clientWidth / 2, 100));
    await measure(`A PNG, ${model}`, 3, () => view.toBlob({}));
    const [width, height] = isQuick ? [2100, 64] : [4096, 2304];
    await measure(`A PNG of ${width} × ${height}, ${model}`, 1, () =>
      view.toBlob({ width, height }),
    );
  };
  await everyday("built-in head");
  for (const preset of ["alien", "foliage", "lantern", "earth", "skin"]) {
    await measure(`Switch to ${preset}`, 1, () => Object.assign(view, { preset }).ready);
  }
  await measure("Load and bake a character", 1, () =>
    view.loadModel(CHARACTER).then(() => view.ready),
  );
  await everyday("character");
  await measure("Switch to jade", 1, () => Object.assign(view, { preset: "jade" }).ready);
  await measure("Another medium", 3, (run) => {
    view.set("translucent.freePathMm", [4 + run, 8, 5]);
    return view.ready;
  });
  await Object.assign(view, { preset: "skin" }).ready;
  for (const triangles of isQuick ? [1e4] : [1e4, 1e6]) {
    const file = glbFile(triangles);
    await measure(`Load and bake ${triangles} triangles`, 1, () =>
      view.loadModel(file).then(() => view.ready),
    );
    await everyday(`${triangles} triangles`);
  }
  halflight.viewer(view).close();
  await table("Features, ms", ["", "Time", "Longest stall"], rows);
  await throughStudio(isQuick);
}
