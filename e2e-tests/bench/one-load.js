// One file from disk to a small picture, by either viewer. LargeModels runs it in a new page.
import { finished, timed } from "./stopwatch.js";

const SIDE = 128;

async function halflight() {
  await import("../../halflight.js");
  const view = document.createElement("half-light");
  view.style = `width: ${SIDE}px; height: ${SIDE}px`;
  view.paused = true;
  view.setAttribute("look", "small.look.json");
  document.body.append(view);
  await view.ready;
  return { show: (file) => view.loadModel(file).then(() => view.canvas), settle: () => view.ready };
}

async function three() {
  const T = await import("three");
  const loaders = {};
  for (const format of ["GLTF", "OBJ", "FBX", "PLY", "STL"]) {
    const module = await import(`three/examples/jsm/loaders/${format}Loader.js`);
    loaders[format] = module[`${format}Loader`];
  }
  const renderer = new T.WebGLRenderer({ antialias: true });
  renderer.setSize(SIDE, SIDE);
  const camera = new T.PerspectiveCamera().translateZ(5);
  const material = new T.MeshPhysicalMaterial({ clearcoat: 0.25, sheen: 0.3 });
  const draw = (model) => {
    model.traverse((object) => Object.assign(object, object.isMesh && { material }));
    renderer.render(new T.Scene().add(model, new T.DirectionalLight()), camera);
    return renderer.domElement;
  };
  draw(new T.Mesh(new T.SphereGeometry()));
  const show = async (file) => {
    const loader = new (loaders[file.name.slice(-3).toUpperCase()] ?? loaders.GLTF)();
    const loaded = await loader.loadAsync(URL.createObjectURL(file));
    if (loaded.isBufferGeometry && !loaded.attributes.normal) loaded.computeVertexNormals();
    return draw(loaded.isBufferGeometry ? new T.Mesh(loaded) : (loaded.scene ?? loaded));
  };
  return { show, settle: async () => {} };
}

export async function open(name) {
  // Draws are skipped: software rendering would take seconds, and hide the load time being
  // measured.
  Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} });
  const viewer = await { halflight, three }[name]();
  return {
    show: (file) => timed(() => viewer.show(file).then(finished)),
    settle: () => timed(viewer.settle),
  };
}
