// Puts the demo's ball in one scene after another, in a plain renderer, and gives the red of its middle.
async (isWebGpu) => {
  const THREE = await import(isWebGpu ? "three/webgpu" : "three");
  const { SunLight } = await import("three/addons/lights/SunLight.js");
  const { loadModel, dress } = await import(new URL("materials.js", location));
  const renderer = isWebGpu ? await new THREE.WebGPURenderer().init() : new THREE.WebGLRenderer();
  if (isWebGpu) {
    const { SunLightNode } = await import("three/addons/lights/SunLightNode.js");
    SunLight.registerNode(SunLightNode);
  }
  renderer.setSize(17, 17);
  renderer.shadowMap.enabled = true;
  const camera = new THREE.PerspectiveCamera(10, 1, 0.1, 10);
  camera.position.z = 2;
  const model = await loadModel(renderer);
  const ball = model.getObjectByProperty("isMesh", true);
  const scene = new THREE.Scene().add(model);
  const levels = {};
  const copy = new OffscreenCanvas(17, 17).getContext("2d", { willReadFrequently: true });
  const measure = async (name) => {
    // WebGPURenderer draws its shadow maps once in a frame.
    await new Promise(requestAnimationFrame);
    renderer.render(scene, camera);
    copy.clearRect(0, 0, 17, 17);
    copy.drawImage(renderer.domElement, 0, 0);
    levels[name] = copy.getImageData(8, 8, 1, 1).data[0];
  };

  // All four at once, so that they share a program. Each gives the ball an irradiance of about 3.
  const lights = {
    sun: new SunLight("white", 3),
    directional: new THREE.DirectionalLight("white", 3),
    point: new THREE.PointLight("white", 48),
    spot: new THREE.SpotLight("white", 48),
  };
  const screen = new THREE.Mesh(new THREE.BoxGeometry(0.6, 0.6, 0.6));
  screen.position.set(1, 0, 1);
  scene.add(screen);
  for (const light of Object.values(lights)) {
    light.position.set(2.9, 0, 2.9);
    light.castShadow = true;
    light.shadow.mapSize.setScalar(256);
    light.color.set("black");
    scene.add(light);
  }
  await measure("unlit");
  for (const [name, light] of Object.entries(lights)) {
    light.color.set("white");
    screen.castShadow = false;
    await measure(name);
    screen.castShadow = true;
    await measure(`${name} shadow`);
    light.color.set("black");
  }
  scene.remove(screen, ...Object.values(lights));

  const white = new THREE.DataTexture(new Uint8Array(4 * 64 * 32).fill(255), 64, 32);
  scene.environment = Object.assign(white, { needsUpdate: true });
  white.mapping = THREE.EquirectangularReflectionMapping;
  await measure("environment");
  scene.environment = null;
  scene.add(new THREE.AmbientLight("white", Math.PI));
  scene.fog = new THREE.Fog("red", 50, 60);
  await measure("ambient");

  const crowd = new THREE.InstancedMesh(ball.geometry, null, 1);
  crowd.position.x = -5;
  crowd.setMatrixAt(0, new THREE.Matrix4().makeTranslation(5, 0, 0).multiply(ball.matrixWorld));
  const clone = ball.material.clone();
  scene.remove(model).add(dress(crowd, [clone]));
  await measure("instanced clone");
  clone.uniforms.skin_melanin.value = 1;
  await measure("tuned");
  Object.assign(scene.fog, { near: 0, far: 1 });
  await measure("fog");
  return levels;
};
