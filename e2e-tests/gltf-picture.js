// Draws a GLB with three.js's own loader and materials, head-on under a white light from the camera.
async ({ url, side, fov, distance, isMatte }) => {
  const THREE = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { scene } = await new GLTFLoader().loadAsync(url);
  for (const mesh of isMatte ? scene.children : []) {
    mesh.material = new THREE.MeshLambertMaterial({ map: mesh.material.map });
  }
  const box = new THREE.Box3().setFromObject(scene);
  scene.position.sub(box.getCenter(new THREE.Vector3()));
  const unit = box.getSize(new THREE.Vector3()).length() / 2;
  const camera = new THREE.PerspectiveCamera(fov, 1, 0.1 * unit, 100 * unit);
  const light = new THREE.DirectionalLight(0xffffff, Math.PI);
  camera.position.z = distance * unit;
  light.position.set(0, 0, 1);
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(side, side);
  renderer.render(new THREE.Scene().add(scene, light), camera);
  return renderer.domElement.toDataURL().split(",")[1];
};
