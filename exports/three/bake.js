// The user's own copy of a mesh may lack the UV set that finds its bake, or tangents. They are copied
// from the exported mesh, vertex by vertex.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** As shares of a mesh's box. Compression moves a vertex by far less than the tolerance. */
const TOLERANCE = 1 / 2048;
const CELLS = 512;

const missingOf = (geometry, { binding, uvSets }) =>
  [uvSets.bake, ...(binding.needsTangents ? ['tangent'] : [])].filter((name) => !geometry.hasAttribute(name));

export const lacksData = (geometry, definition) => missingOf(geometry, definition).length > 0;

export async function loadExportedMeshes(url) {
  const withoutImages = () => ({ name: 'HALFLIGHT_no_images', loadTexture: () => Promise.resolve(null) });
  const { scene } = await new GLTFLoader().register(withoutImages).loadAsync(url);
  return scene.getObjectsByProperty('isMesh', true);
}

/** A vertex that has no twin is left unbaked. */
export function copyMissingData({ geometry, name: meshName }, twin, definition) {
  const missing = missingOf(geometry, definition).filter((name) => twin.geometry.hasAttribute(name));
  if (missing.length === 0) return;
  const twins = twinVertices(geometry, twin.geometry);
  for (const name of missing) {
    const source = twin.geometry.getAttribute(name);
    const copy = new THREE.BufferAttribute(new Float32Array(twins.length * source.itemSize), source.itemSize);
    for (const [vertex, from] of twins.entries()) {
      for (let k = 0; from >= 0 && k < source.itemSize; k++) copy.setComponent(vertex, k, source.getComponent(from, k));
    }
    geometry.setAttribute(name, copy);
  }
  const lost = twins.filter((from) => from < 0).length;
  if (lost > 0) console.warn(`Halflight: ${lost} of the ${twins.length} vertices of "${meshName}" are not in the exported model, so they have no bake.`);
}

/** For each vertex, the nearest of the other geometry's, or -1. Normals and UVs tell apart those at a seam. */
function twinVertices(geometry, other) {
  const [points, others] = [geometry, other].map(pointsInBox);
  const cellOf = (coordinate) => Math.floor(coordinate * CELLS) + 1;
  const keyOf = (x, y, z) => (x * (CELLS + 3) + y) * (CELLS + 3) + z;
  const grid = Map.groupBy(others.keys(), (vertex) => keyOf(...others[vertex].toArray().map(cellOf)));
  const shared = ['normal', 'uv'].filter((name) => geometry.hasAttribute(name) && other.hasAttribute(name));
  return Int32Array.from(points, (point, vertex) => {
    const [xs, ys, zs] = point.toArray().map((each) => [...new Set([cellOf(each - TOLERANCE), cellOf(each + TOLERANCE)])]);
    let [best, least] = [-1, Infinity];
    for (const near of xs.flatMap((x) => ys.flatMap((y) => zs.flatMap((z) => grid.get(keyOf(x, y, z)) ?? [])))) {
      let cost = point.distanceTo(others[near]) / TOLERANCE;
      if (cost > 1) continue;
      for (const name of shared) cost += 0.1 * difference(geometry.getAttribute(name), vertex, other.getAttribute(name), near);
      if (cost < least) [best, least] = [near, cost];
    }
    return best;
  });
}

/** From 0 to 1 along the box's longest side, which undoes any quantization. */
function pointsInBox({ attributes: { position } }) {
  const box = new THREE.Box3().setFromBufferAttribute(position);
  const side = Math.max(...box.getSize(new THREE.Vector3())) || 1;
  return Array.from({ length: position.count }, (_, vertex) => new THREE.Vector3().fromBufferAttribute(position, vertex).sub(box.min).divideScalar(side));
}

function difference(attribute, vertex, otherAttribute, otherVertex) {
  let sum = 0;
  for (let k = 0; k < attribute.itemSize; k++) sum += Math.abs(attribute.getComponent(vertex, k) - otherAttribute.getComponent(otherVertex, k));
  return sum;
}
