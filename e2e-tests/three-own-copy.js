// Replaces the demo's model with a stand-in for the user's own copy of it, and puts the Look on that.
// The copy has the vertices in another order and none of what the export added.
async () => {
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { applyLook } = await import(new URL("materials.js", location));
  const { model, renderer } = await import(new URL("demo.js", location));
  const { AnimationMixer } = await import("three");
  const { deinterleaveGeometry } = await import("three/addons/utils/BufferGeometryUtils.js");
  const reversed = (original) => {
    const geometry = original.clone();
    deinterleaveGeometry(geometry);
    const { attributes, morphAttributes, index } = geometry;
    for (const { array, itemSize } of [attributes, morphAttributes].flatMap(Object.values).flat()) {
      array.reverse();
      for (let at = 0; at < array.length; at += itemSize)
        array.subarray(at, at + itemSize).reverse();
    }
    index.array.set(index.array.map((vertex) => attributes.position.count - 1 - vertex));
    return geometry;
  };
  const { scene, animations } = await new GLTFLoader().loadAsync("model.glb");
  for (const mesh of scene.getObjectsByProperty("isMesh", true)) {
    mesh.material.userData = {};
    mesh.geometry = reversed(mesh.geometry);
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
