// How far a moving frame is from the still, and the still from its limit.

import { table } from "./report.js";
import { CHARACTER, FRONT, HEAD, skinLights } from "./scenes.js";
import * as halflight from "./viewers/halflight.js";

/** Of the orbit, at half a degree each. */
const FRAMES = 60;

export async function errors(isQuick) {
  const size = isQuick ? [160, 90] : [1920, 1080];
  const rows = [];
  for (const [name, camera] of [[HEAD], [HEAD, FRONT], [CHARACTER, { ...FRONT, distance: 1 }]]) {
    const view = halflight.element(size, { preset: "skin" });
    const { clips } = await view.loadModel(name);
    view.set("lights", skinLights(view.look, 2));
    if (camera) view.set("camera", camera);
    if (clips.length > 0) {
      view.set("animation.clip", clips[0].name);
      view.set("camera.target", [0, 0.6, 0]);
    }
    rows.push([camera ? `${name}, front` : name, ...(await measure(view, isQuick))]);
  }
  for (const preset of ["alien", "foliage", "lantern", "earth"]) {
    const view = halflight.element(size, { preset });
    await view.ready;
    view.set("scenery", []);
    rows.push([preset, ...(await measure(view, isQuick))]);
  }
  await table("Errors, in levels RMS", ["", "Moving frame", "Shimmer", "Still"], rows);
}

async function measure(view, isQuick) {
  const { draw, close } = halflight.viewer(view);
  const { azimuth } = view.look.camera;
  const [sizes, changes] = [[], []];
  let still;
  let lastFault;
  for (let frame = 0; frame < (isQuick ? 2 : FRAMES); frame++) {
    view.set("camera.azimuth", azimuth + frame / 2);
    await view.ready;
    draw(1 + frame / 60);
    const moving = levels(view.canvas);
    still = levels(await view.toBitmap({ samples: isQuick ? 2 : 32 }));
    const fault = difference(moving, still);
    sizes.push(rms(fault));
    if (lastFault) changes.push(rms(difference(fault, lastFault)));
    lastFault = fault;
  }
  const limit = levels(await view.toBitmap({ samples: isQuick ? 4 : 1024 }));
  close();
  const figures = [mean(sizes), mean(changes), rms(difference(still, limit))];
  return figures.map((figure) => figure.toFixed(2));
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function levels(image) {
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

function difference(a, b) {
  const result = new Int16Array(a.length);
  for (let i = 0; i < a.length; i++) result[i] = a[i] - b[i];
  return result;
}

/** Over red, green and blue: alpha is the same in both. */
function rms(values) {
  let sum = 0;
  for (const value of values) sum += value * value;
  return Math.sqrt(sum / (0.75 * values.length));
}
