// From a file's bytes to the screen, on a page that is already showing a small model.

import { fbxFile, glbFile, objFile, plyFile, quadsObjFile, stlFile } from "./large-models.js";
import { interleaved, median, ratio, summary, table } from "./report.js";
import { HEAD, skinLights } from "./scenes.js";
import { finished, pause, timed } from "./stopwatch.js";
import * as halflight from "./viewers/halflight.js";
import * as three from "./viewers/three.js";
import * as threeFormats from "./viewers/three-formats.js";

const FILES = {
  "ring.obj": objFile,
  "ring.glb": glbFile,
  "quads.obj": quadsObjFile,
  "ring.fbx": fbxFile,
  "binary.ply": (triangles) => plyFile(triangles, false),
  "text.ply": (triangles) => plyFile(triangles, true),
  "binary.stl": (triangles) => stlFile(triangles, false),
  "text.stl": (triangles) => stlFile(triangles, true),
};

/** ?files= and ?triangles= take lists, and shorten it. */
export async function loads(isQuick) {
  const [counts, rounds, size] = isQuick ? [[2e4], 1, [480, 270]] : [[1e6, 1e5], 5, [1920, 1080]];
  const asked = (key) => new URLSearchParams(location.search).get(key)?.split(",");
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
    const extension = file.name.slice(-3);
    const peer = extension === "glb" ? three : threeFormats;
    let shown;
    const result = await timed(async () => {
      shown = await peer.open({ ...scene, model }, extension);
      shown.draw(0);
      await finished(shown.canvas);
    });
    shown.close();
    URL.revokeObjectURL(model);
    return result;
  };
  const row = async (file) => {
    const results = await interleaved([ours, theirs], rounds, (load) => {
      // Otherwise the last measurement's garbage would be collected during this one. It needs
      // --expose-gc.
      globalThis.gc();
      return pause(100).then(() => load(file));
    });
    const times = results.map((runs) => runs.map(({ time }) => time));
    const stalls = results.map((runs) => summary(runs.map(({ stall }) => stall)));
    const name = `${file.name}, ${(file.size / 1e6).toFixed(0)} MB`;
    return [name, ...times.map((t) => summary(t)), ratio(...times.map(median)), ...stalls];
  };
  const heads = ["File", "Halflight", "three.js", "Ratio", "Our stall", "Their stall"];
  for (const triangles of asked("triangles")?.map(Number) ?? counts) {
    const rows = [];
    for (const name of asked("files") ?? Object.keys(FILES)) {
      rows.push(await row(await FILES[name](triangles)));
    }
    await table(`${triangles} triangles, from bytes to the screen, ms`, heads, rows);
  }
  close();
}
