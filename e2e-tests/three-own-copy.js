// Replaces the demo's model with a stand-in for the user's own copy of it, and puts the Look on that.
// The copy has the vertices in another order and none of what the export added.
async () => {
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { applyLook } = await import(new URL("materials.js", location));
  const { model, renderer } = await import(new URL("demo.js", location));
  const { AnimationMixer } = await import("three");
  const { scene, animations } = await new GLTFLoader().loadAsync("model.glb");
  for (const mesh of scene.getObjectsByProperty("isMesh", true)) {
    mesh.material.userData = {};
    mesh.geometry = mesh.geometry.toNonIndexed();
    for (const name of Object.keys(mesh.geometry.attributes)) {
      if (/^(uv\d|tangent)$/.test(name)) mesh.geometry.deleteAttribute(name);
    }
  }
  const [exported] = model.children;
  scene.position.copy(exported.position);
  scene.scale.copy(exported.scale);
  // A second call must leave what one does.
  await applyLook(scene, renderer);
  await applyLook(scene, renderer);
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).play();
  mixer.setTime(Number(new URLSearchParams(location.search).get("time")));
  model.clear().add(scene);
};
