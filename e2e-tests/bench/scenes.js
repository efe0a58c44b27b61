// What every viewer is asked to draw: a Look, a size, and a model.

export const HEAD = "head.glb";
export const CHARACTER = "character.glb";

export const FRONT = { azimuth: 0, elevation: 0, distance: 2.2, fov: 30, target: [0, 0, 0] };

const FILLS = [
  [-70, 10, "#ffe0c0"],
  [110, 25, "#c0d8ff"],
  [-130, 35, "#ffd0e0"],
  [0, -35, "#d0ffe0"],
  [-25, 60, "#ffffff"],
  [75, -10, "#ffe8a0"],
].map(([azimuth, elevation, color]) => ({ azimuth, elevation, color, intensity: 0.15 }));

/** The skin preset's lights, of which the first moves and casts a shadow, and any more. */
export function skinLights(look, count) {
  const lights = [...look.lights, ...FILLS].slice(0, count);
  return lights.map((light, i) => ({ ...light, shadow: i === 0 }));
}

/** Where a light stands, as a unit vector from its centre. */
export function lightDirection(light, seconds) {
  return direction(lightAzimuth(light, seconds), light.elevation);
}

export function lightAzimuth({ azimuth, orbit, swing }, seconds) {
  const travelled = orbit * seconds;
  return azimuth + (swing > 0 ? swing * Math.sin(travelled / swing) : travelled);
}

export function eye({ azimuth, elevation, distance, target }) {
  return direction(azimuth, elevation).map((x, i) => target[i] + distance * x);
}

function direction(azimuth, elevation) {
  const [a, e] = [azimuth, elevation].map((degrees) => (degrees * Math.PI) / 180);
  return [Math.sin(a) * Math.cos(e), Math.sin(e), Math.cos(a) * Math.cos(e)];
}

/** Returns once the GPU has finished what it was given. */
export function finish(canvas) {
  const gl = canvas.getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

export function newCanvas([width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return document.body.appendChild(canvas);
}

export function release(canvas) {
  canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  canvas.remove();
}
