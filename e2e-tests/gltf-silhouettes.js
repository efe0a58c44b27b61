// Plays a GLB with three.js's own loader and mixer, and gives a clear picture of each pose. The camera
// looks at the box of the file's own pose, from so many of its half diagonals.
async ({ url, side, poses }) => {
  const THREE = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { scene, animations } = await new GLTFLoader().loadAsync(url);
  scene.updateMatrixWorld();
  scene.traverse((each) => {
    each.frustumCulled = false;
  });
  const box = new THREE.Box3().setFromObject(scene, true);
  const center = box.getCenter(new THREE.Vector3());
  const unit = box.getSize(new THREE.Vector3()).length() / 2;
  const { degToRad } = THREE.MathUtils;
  const camera = new THREE.PerspectiveCamera(30, 1, 0.05 * unit, 200 * unit);
  camera.position.setFromSphericalCoords(4.5 * unit, degToRad(90 - 15), degToRad(35)).add(center);
  camera.lookAt(center);
  window.renderer ??= new THREE.WebGLRenderer({ antialias: true, alpha: true });
  window.renderer.setSize(2 * side, 2 * side);
  const small = Object.assign(document.createElement("canvas"), {
    width: side,
    height: side,
  }).getContext("2d");
  const mixer = new THREE.AnimationMixer(scene);
  return poses.map(({ clip, seconds }) => {
    mixer.stopAllAction();
    if (clip >= 0) {
      mixer.clipAction(animations[clip]).play();
      mixer.setTime(seconds);
    }
    window.renderer.render(scene, camera);
    small.clearRect(0, 0, side, side);
    small.drawImage(window.renderer.domElement, 0, 0, side, side);
    return small.canvas.toDataURL().split(",")[1];
  });
};
