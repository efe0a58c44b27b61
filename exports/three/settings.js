// What all the materials share, under either renderer.
import * as THREE from 'three';
import { look } from './scene.js';

/** The clock, in seconds, that drives wind, ripples and clouds. Set its `value` each frame. */
export const time = { value: 0 };

/**
 * Whether each material applies the Look's tone map and exposure itself. While its `value` is null, it
 * does so when it draws to the canvas and the renderer has no tone mapping.
 */
export const usesLookToneMap = { value: null };

/**
 * Whether the model's edges and blends are worked out in linear light on WebGLRenderer's canvas. That
 * takes a few copies of the canvas in each frame: see webgl/canvas.js.
 */
export const usesLinearCanvas = { value: true };

export function appliesToneMap(renderer) {
  const target = renderer.getRenderTarget();
  const isCanvas = target === null || target.isPostProcessingRenderTarget === true || target.isXRRenderTarget === true;
  return usesLookToneMap.value ?? (isCanvas && renderer.toneMapping === THREE.NoToneMapping);
}

const DEFAULT_LIGHT_SIZE = 2;
const LIGHT_KINDS = ['isSunLight', 'isDirectionalLight', 'isPointLight', 'isSpotLight'];

/** The index of a light's kind, in the order in which shaders list them; -1 if it has no direction. */
export const kindOf = (light) => LIGHT_KINDS.findIndex((kind) => light[kind]);

/** A light's width in degrees: its `userData.size`, or else that of the Look's light in the same place in the list. */
export function sizeOf(light, lights) {
  const older = lights.filter((each) => kindOf(each) >= 0 && each.id < light.id);
  return light.userData.size ?? look.lights[older.length]?.size ?? DEFAULT_LIGHT_SIZE;
}

/** The scale in the world of the scene that `applyLook` found this mesh in, or else of the mesh. */
export function rootScaleOf(mesh) {
  let root = mesh;
  while (root && !root.userData.isHalflightRoot) root = root.parent;
  return (root ?? mesh).matrixWorld.getMaxScaleOnAxis();
}
