// Finds each mesh's part in a loaded glTF scene, by the name of its material.
import * as THREE from 'three';
import { copyMissingData, lacksData, loadExportedMeshes } from './bake.js';
import { dress, removePasses } from './dress.js';
import { center, look, sceneUnit } from './scene.js';

const HIDDEN = new THREE.MeshBasicMaterial({ visible: false });

const definitionOf = (part) => part[0].definition;

/**
 * @param materials each part's list of materials
 * @param exportedUrl of the exported model, which is loaded only if the scene lacks something
 */
export async function dressScene(root, materials, hiddenNames, exportedUrl) {
  const meshes = [];
  root.traverse((each) => each.isMesh && !each.userData.isHalflightPass && meshes.push(each));
  const candidates = new Map(meshes.map((mesh) => [mesh, partsNamedBy(mesh, Object.values(materials))]));
  const matched = meshes.filter((mesh) => candidates.get(mesh).length > 0);
  if (matched.length === 0) {
    const wanted = Object.values(materials).map((part) => definitionOf(part).binding.exportedName);
    const found = new Set(meshes.map((mesh) => originalOf(mesh).name));
    throw new Error(`Halflight: this Look is for the materials ${JSON.stringify(wanted)}, but the scene has ${JSON.stringify([...found])}. For another model, use dress().`);
  }
  const needsTwin = (mesh) => candidates.get(mesh).length > 1 || lacksData(mesh.geometry, definitionOf(candidates.get(mesh)[0]));
  const exported = matched.some(needsTwin) ? await loadExportedMeshes(exportedUrl) : [];
  root.userData.isHalflightRoot = true;
  root.updateWorldMatrix(true, true);
  for (const mesh of meshes) {
    const original = (mesh.userData.halflightOriginal = originalOf(mesh));
    const parts = candidates.get(mesh);
    if (parts.length === 0) {
      if (hiddenNames.includes(original.name)) hide(mesh);
      continue;
    }
    const twin = needsTwin(mesh) ? twinOf(mesh, parts, exported) : undefined;
    const part = parts.find((each) => definitionOf(each).binding.exportedName === twin?.material.name) ?? parts[0];
    if (twin) copyMissingData(mesh, twin, definitionOf(part));
    if (!original.isExported) followPlacement(definitionOf(part), mesh, root);
    dress(mesh, part);
  }
  setMorphs(root);
}

/** By its material, since the mesh may have children that show. */
function hide(mesh) {
  removePasses(mesh);
  mesh.material = HIDDEN;
}

/** Gives the morph targets the Look's weights. */
export function setMorphs(root) {
  root.traverse(({ morphTargetDictionary = {}, morphTargetInfluences }) => {
    for (const [name, weight] of Object.entries(look.morphs)) {
      if (Object.hasOwn(morphTargetDictionary, name)) morphTargetInfluences[morphTargetDictionary[name]] = weight;
    }
  });
}

/** What the mesh's own material was. It is kept, so that a scene or its clone can be dressed again. */
function originalOf({ material, userData }) {
  return userData.halflightOriginal ?? { name: material.name ?? '', isExported: material.userData?.halflight !== undefined };
}

/** Several, if the user's file gave several materials one name, or none. */
function partsNamedBy(mesh, parts) {
  const { name, isExported } = originalOf(mesh);
  const having = (key) => parts.filter((part) => definitionOf(part).binding[key] === name);
  if (Array.isArray(mesh.material)) return [];
  return isExported || having('originalName').length === 0 ? having('exportedName') : having('originalName');
}

/** The exported mesh of one of these parts that is most like this one, by its size and then its name. */
function twinOf(mesh, parts, exported) {
  const cornersOf = ({ geometry }) => (geometry.index ?? geometry.attributes.position).count;
  const unlikeness = (other) => Math.abs(cornersOf(other) - cornersOf(mesh)) + (other.name === mesh.name ? 0 : 0.5);
  const names = parts.map((part) => definitionOf(part).binding.exportedName);
  return exported.filter(({ material }) => names.includes(material.name)).sort((a, b) => unlikeness(a) - unlikeness(b))[0];
}

/** A copy that a tool has quantized, or whose transforms it has applied, has its vertices in a space of its own. */
function followPlacement({ binding, uniforms }, mesh, root) {
  const toScene = root.matrixWorld.clone().invert().multiply(mesh.matrixWorld);
  if (binding.isPosed || mesh.isInstancedMesh || !(toScene.determinant() > 0)) return;
  const [turn, scale] = [new THREE.Quaternion(), new THREE.Vector3()];
  toScene.decompose(new THREE.Vector3(), turn, scale);
  const middle = new THREE.Vector3(...center).applyMatrix4(toScene.invert());
  for (const axis of 'xyz') uniforms[`part_center${axis.toUpperCase()}`].value = middle[axis];
  for (const axis of 'xyzw') uniforms[`part_turn${axis.toUpperCase()}`].value = turn[axis];
  uniforms.part_meshUnit.value = sceneUnit / scale.y;
}
