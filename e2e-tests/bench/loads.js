// From a file's bytes to the screen, on a page that is already showing a small model.

import { glbFile, objFile } from "./large-models.js";
import { interleaved, median, ratio, summary, table } from "./report.js";
import { HEAD, skinLights } from "./scenes.js";
import { finished, pause, timed } from "./stopwatch.js";
import * as halflight from "./viewers/halflight.js";
import * as three from "./viewers/three.js";
import * as threeObj from "./viewers/three-obj.js";

export async function loads(isQuick) {
  const [triangles, rounds, size] = isQuick ? [2e4, 1, [480, 270]] : [1e6, 5, [1920, 1080]];
  const { view, canvas, close } = await halflight.open({ size, model: HEAD });
  view.set("lights", skinLights(view.look, 2));
  const scene = { size, look: view.look, shadowSize: 2048 };
  const ours = async (file) => {
    const result = await timed(() => view.loadModel(file).then(() => finished(canvas)));
    // This cancels the bake, which would otherwise still be running during the peer's measurement.
    await view.loadModel(glbFile(200));
    return result;
  };
  const theirs = async (file) => {
    const model = URL.createObjectURL(file);
    const peer = file.name.endsWith(".obj") ? threeObj : three;
    let shown;
    const result = await timed(async () => {
      shown = await peer.open({ ...scene, model });
      shown.draw(0);
      await finished(shown.canvas);
    });
    shown.close();
    URL.revokeObjectURL(model);
    return result;
  };
  const rows = [];
  for (const file of [objFile(triangles), glbFile(triangles)]) {
    const results = await interleaved([ours, theirs], rounds, (load) => {
      // Otherwise the last measurement's garbage would be collected during this one. It needs
      // --expose-gc.
      globalThis.gc();
      return pause(100).then(() => load(file));
    });
    const times = results.map((runs) => runs.map(({ time }) => time));
    const stalls = results.map((runs) => summary(runs.map(({ stall }) => stall)));
    const name = `${file.name}, ${(file.size / 1e6).toFixed(0)} MB`;
    rows.push([name, ...times.map((t) => summary(t)), ratio(...times.map(median)), ...stalls]);
  }
  close();
  const heads = ["File", "Halflight", "three.js", "Ratio", "Our stall", "Their stall"];
  await table(`${triangles} triangles, from bytes to the screen, ms`, heads, rows);
}
