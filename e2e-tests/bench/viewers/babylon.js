// Skin in Babylon.js.
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import { ImportMeshAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { eye, lightDirection, newCanvas, release } from "../scenes.js";

const linear = (hex) => Color3.FromHexString(hex).toLinearSpace();

export async function open({ size, look, model, shadowSize, isBare }) {
  const canvas = newCanvas(size);
  const engine = new Engine(canvas, true, { doNotHandleContextLost: true });
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem: true });
  scene.clearColor = Color3.FromHexString(look.backdrop.color).toColor4();
  Object.assign(scene.imageProcessingConfiguration, {
    toneMappingEnabled: true,
    toneMappingType: ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL,
  });
  const camera = new FreeCamera("camera", new Vector3(...eye(look.camera)), scene);
  Object.assign(camera, { fov: (look.camera.fov * Math.PI) / 180, minZ: 0.1, maxZ: 100 });
  camera.setTarget(new Vector3(...look.camera.target));
  Object.assign(new HemisphericLight("ambient", Vector3.Up(), scene), {
    diffuse: linear(look.environment.zenith),
    groundColor: linear(look.environment.ground),
    intensity: look.display.ambient,
  }).setEnabled(!isBare);
  const lamps = look.lights.map((light) =>
    Object.assign(new DirectionalLight("sun", Vector3.Down(), scene), {
      diffuse: linear(light.color),
      intensity: Math.PI * light.intensity,
      shadowMinZ: 0.9,
      shadowMaxZ: 3.1,
      shadowFrustumSize: 2.16,
    }),
  );
  await ImportMeshAsync(model, scene, { pluginExtension: ".glb" });
  const [root] = scene.meshes;
  const { min, max } = root.getHierarchyBoundingVectors();
  const scale = 2 / Vector3.Distance(min, max);
  root.scaling.scaleInPlace(scale);
  root.position = Vector3.Center(min, max).scale(-scale);
  for (const mesh of root.getChildMeshes().filter(({ material }) => material)) {
    mesh.receiveShadows = true;
    asSkin(mesh.material, lamps.length + 1);
  }
  for (const lamp of lamps.filter((_, i) => look.lights[i].shadow)) {
    const shadows = new ShadowGenerator(shadowSize, lamp).addShadowCaster(root);
    Object.assign(shadows, { usePercentageCloserFiltering: true, bias: 0.002, normalBias: 0.004 });
  }
  const draw = (seconds) => {
    for (const [i, lamp] of lamps.entries()) {
      lamp.position = new Vector3(...lightDirection(look.lights[i], seconds)).scale(2);
      lamp.direction = lamp.position.scale(-0.5);
    }
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  };
  await scene.whenReadyAsync(true);
  const close = () => {
    engine.dispose();
    release(canvas);
  };
  return { canvas, draw, close };
}

function asSkin(material, lightCount) {
  Object.assign(material, { roughness: 0.56, metallic: 0, maxSimultaneousLights: lightCount });
  Object.assign(material.clearCoat, { isEnabled: true, intensity: 0.25, roughness: 0.4 });
  Object.assign(material.sheen, { isEnabled: true, intensity: 0.3, color: linear("#ff9a80") });
}
