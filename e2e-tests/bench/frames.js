// The cost of a moving frame.

import { framePlan, timeFrames } from "./frame-timer.js";
import { median, ratio, summary, table } from "./report.js";
import { CHARACTER, FRONT, HEAD, lightAzimuth, skinLights } from "./scenes.js";
import * as babylon from "./viewers/babylon.js";
import * as halflight from "./viewers/halflight.js";
import * as three from "./viewers/three.js";
import * as threeLooks from "./viewers/three-looks.js";

const SHADOW_SIZE = 2048;
const SKIN_ROWS = [
  [2, true],
  [8, true],
  [2, false],
];

export async function frames(isQuick) {
  const plan = framePlan(isQuick);
  const skins = [];
  for (const isFront of [false, true]) {
    for (const [lightCount, isAntialiased] of SKIN_ROWS) {
      skins.push(await skin(plan, isFront, lightCount, isAntialiased));
    }
  }
  const heads = ["View", "Lights", "MSAA", "Floor", "Halflight", "three.js", "Babylon.js", "Ratio"];
  await table("Skin, ms a frame", heads, skins);
  const rows = [];
  for (const preset of ["alien", "foliage", "lantern", "earth"]) {
    rows.push(await other(plan, preset));
  }
  rows.push(await character(plan));
  await table("The other presets, ms a frame", ["Preset", "Halflight", "three.js", "Ratio"], rows);
}

/** From the front, the light is moved by `set`, and the peers have no hemisphere light. */
async function skin(plan, isFront, lightCount, isAntialiased) {
  const restore = isAntialiased ? () => {} : turnOffAntialiasing();
  const ours = await halflight.open({ size: plan.size, model: HEAD });
  const { view } = ours;
  view.set("lights", skinLights(view.look, lightCount));
  if (isFront) view.set("camera", FRONT);
  const { look } = view;
  if (isFront) {
    view.set("lights.0.orbit", 0);
    ours.draw = (seconds) => {
      view.set("lights.0.azimuth", lightAzimuth(look.lights[0], seconds));
      view.renderFrame();
    };
  }
  await view.ready;
  const scene = { size: plan.size, model: HEAD, look, shadowSize: SHADOW_SIZE, isBare: isFront };
  const peers = [three.openFloor(scene), three.open(scene), babylon.open(scene)];
  const [floor, ...others] = await Promise.all(peers);
  const row = [isFront ? "front" : "preset", lightCount, isAntialiased ? 4 : 0];
  const times = await timeFrames(plan, `skin-${row.join("-")}`, [floor, ours, ...others]);
  restore();
  const [, mine, theirs] = times.map(median);
  return [...row, ...times.map((samples) => summary(samples, 2)), ratio(mine, theirs)];
}

/** For every viewer alike, since Halflight has no such setting. Returns what turns it on again. */
function turnOffAntialiasing() {
  const { getContext } = HTMLCanvasElement.prototype;
  const { renderbufferStorageMultisample, getUniformLocation } = WebGL2RenderingContext.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, antialias: false });
  };
  WebGL2RenderingContext.prototype.renderbufferStorageMultisample = function (target, _, ...rest) {
    renderbufferStorageMultisample.call(this, target, 0, ...rest);
  };
  // Halflight's edge filter stays off while this uniform is never set.
  WebGL2RenderingContext.prototype.getUniformLocation = function (program, name) {
    return name === "uIsAliased" ? null : getUniformLocation.call(this, program, name);
  };
  return () => {
    Object.assign(HTMLCanvasElement.prototype, { getContext });
    Object.assign(WebGL2RenderingContext.prototype, {
      renderbufferStorageMultisample,
      getUniformLocation,
    });
  };
}

/** Each plays its first clip, and the peer keeps the file's own materials. */
async function character(plan) {
  const view = halflight.element(plan.size, { preset: "skin" });
  const { clips } = await view.loadModel(CHARACTER);
  view.set("animation.clip", clips[0].name);
  view.set("lights", skinLights(view.look, 2));
  view.set("camera", { ...FRONT, distance: 1, target: [0, 0.6, 0] });
  await view.ready;
  const scene = { size: plan.size, model: CHARACTER, look: view.look, shadowSize: SHADOW_SIZE };
  const viewers = [halflight.viewer(view), await threeLooks.openPlaying(scene)];
  const times = await timeFrames(plan, "character", viewers);
  return [CHARACTER, ...times.map((samples) => summary(samples, 2)), ratio(...times.map(median))];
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
