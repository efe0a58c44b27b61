import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { asSkin } from "./three.js";

export async function open(scene) {
  return asSkin(scene, await new OBJLoader().loadAsync(scene.model));
}
