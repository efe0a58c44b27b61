// The other formats, each as three.js's own examples show it.
import { Mesh, MeshStandardMaterial } from "three";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { PLYLoader } from "three/addons/loaders/PLYLoader.js";
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { asSkin } from "./three.js";

const LOADERS = { fbx: FBXLoader, obj: OBJLoader, ply: PLYLoader, stl: STLLoader };

export async function open(scene, extension) {
  const loaded = await new LOADERS[extension]().loadAsync(scene.model);
  if (!loaded.isBufferGeometry) return asSkin(scene, loaded);
  if (!loaded.attributes.normal) loaded.computeVertexNormals();
  return asSkin(scene, new Mesh(loaded, new MeshStandardMaterial()));
}
