// A Look's camera and lights in three.js.
import * as THREE from "three";
import { eye, lightDirection, newCanvas, release } from "../scenes.js";

/** `chooseDraw` may put passes between the scene and the canvas. */
export function createView({ size, look, shadowSize, isBare }, model, chooseDraw) {
  const canvas = newCanvas(size);
  const hasPasses = Boolean(chooseDraw);
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: !hasPasses });
  renderer.toneMapping = THREE.NeutralToneMapping;
  renderer.shadowMap.enabled = true;
  const scene = new THREE.Scene();
  scene.background = new THREE.Color(look.backdrop.color);
  const { zenith, ground } = look.environment;
  scene.add(model);
  if (!isBare) scene.add(new THREE.HemisphereLight(zenith, ground, Math.PI * look.display.ambient));
  const camera = new THREE.PerspectiveCamera(look.camera.fov, size[0] / size[1], 0.1, 100);
  camera.position.set(...eye(look.camera));
  camera.lookAt(...look.camera.target);
  const lamps = look.lights.map((light) => lamp(light, shadowSize));
  for (const made of lamps) scene.add(made);
  const render = chooseDraw?.(renderer, scene, camera) ?? (() => renderer.render(scene, camera));
  return {
    canvas,
    scene,
    draw(seconds) {
      for (const [i, light] of look.lights.entries()) {
        const isSun = light.type === "directional";
        lamps[i].position.set(...lightDirection(light, seconds));
        lamps[i].position.multiplyScalar(isSun ? 2 : light.distance);
        if (!isSun) lamps[i].position.add(new THREE.Vector3(...light.center));
      }
      model.rotation.y = THREE.MathUtils.degToRad(look.placement.spin * seconds);
      render();
    },
    close() {
      renderer.dispose();
      release(canvas);
    },
  };
}

function lamp(light, shadowSize) {
  const intensity = Math.PI * light.intensity;
  const made =
    light.type === "directional"
      ? new THREE.DirectionalLight(light.color, intensity)
      : new THREE.PointLight(light.color, intensity, light.range);
  made.castShadow = light.shadow;
  // A point light has six faces, which share the texels of one map.
  made.shadow.mapSize.setScalar(made.isPointLight ? shadowSize / 2 : shadowSize);
  Object.assign(made.shadow, { normalBias: 0.004, radius: 4 });
  Object.assign(made.shadow.camera, { left: -1.08, right: 1.08, top: 1.08, bottom: -1.08, far: 4 });
  return made;
}

/** Centres a model, and makes half its box's diagonal 1. */
export function fitted(model) {
  const box = new THREE.Box3().setFromObject(model);
  model.position.sub(box.getCenter(new THREE.Vector3()));
  const holder = new THREE.Group().add(model);
  holder.scale.setScalar(2 / box.getSize(new THREE.Vector3()).length());
  return holder;
}

export function applyMaterial(model, material) {
  model.traverse((mesh) => {
    if (mesh.isMesh) {
      Object.assign(mesh, { material: material(mesh.material), castShadow: true });
      mesh.receiveShadow = true;
    }
  });
  return model;
}
