// Skin in three.js, and the floor: the same mesh unlit.
import { MeshBasicMaterial, MeshPhysicalMaterial } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { applyMaterial, createView, fitted } from "./three-setup.js";

export function asSkin(scene, model) {
  const skin = ({ map, normalMap = null, normalScale }) =>
    new MeshPhysicalMaterial({
      ...(normalMap && { normalMap, normalScale }),
      map,
      roughness: 0.56,
      clearcoat: 0.25,
      clearcoatRoughness: 0.4,
      sheen: 0.3,
      sheenColor: "#ff9a80",
    });
  return createView(scene, applyMaterial(fitted(model), skin));
}

export async function open(scene) {
  return asSkin(scene, (await new GLTFLoader().loadAsync(scene.model)).scene);
}

export async function openFloor(scene) {
  const model = fitted((await new GLTFLoader().loadAsync(scene.model)).scene);
  const unlit = { ...scene, look: { ...scene.look, lights: [] } };
  return createView(
    unlit,
    applyMaterial(model, ({ map }) => new MeshBasicMaterial({ map })),
  );
}
