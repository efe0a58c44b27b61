// An ordinary three.js scene round the model, set up as the Look is. In the address, ?time=SECONDS stops
// the clock, and ?renderer=webgpu or ?renderer=webgpu-fallback draws with WebGPURenderer.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GUI } from 'three/addons/libs/lil-gui.module.min.js';
import { setMorphs } from './dressScene.js';
import { loadModel, time } from './materials.js';
import { clipName, look, unit } from './scene.js';
import { addSurroundings, sky } from './surroundings.js';

const radians = THREE.MathUtils.degToRad;
const point = (xyz) => new THREE.Vector3(...xyz).multiplyScalar(unit);
const toward = (azimuth, elevation, distance) =>
  new THREE.Vector3().setFromSphericalCoords(distance * unit, radians(90 - elevation), radians(azimuth));

const RENDERERS = { WebGLRenderer: 'webgl', WebGPURenderer: 'webgpu', 'WebGPURenderer on WebGL2': 'webgpu-fallback' };
const query = new URLSearchParams(location.search);
const choices = { renderer: query.get('renderer') ?? 'webgl', clip: clipName };

const options = { antialias: true, stencil: true, alpha: true };
export const renderer = choices.renderer === 'webgl'
  ? new THREE.WebGLRenderer(options)
  : await new (await import('three/webgpu')).WebGPURenderer({ ...options, forceWebGL: choices.renderer !== 'webgpu' }).init();
renderer.shadowMap.enabled = true;

export const scene = new THREE.Scene();
export const camera = new THREE.PerspectiveCamera();
camera.position.copy(point(look.camera.target)).add(toward(look.camera.azimuth, look.camera.elevation, look.camera.distance));
const controls = new OrbitControls(camera, renderer.domElement);
controls.target.copy(point(look.camera.target));
controls.update();

export const model = await loadModel(renderer);
model.rotation.set(...look.placement.rotation.map(radians), 'ZYX');
const stand = new THREE.Group().add(model);
stand.rotation.set(0, 0, radians(look.placement.tilt), 'ZYX');
scene.add(stand);

const reach = shadowReach();
const lights = look.lights.map(addLight);
const sun = lights.find((light) => light.isDirectionalLight);
if (sun) {
  sky.sunColor.value.copy(sun.color).multiplyScalar(sun.intensity / Math.PI);
  sky.sunRadius.value = Math.sin(radians(sun.userData.size) / 2);
}
addFloor();
const mixer = new THREE.AnimationMixer(model);
play();
const stoppedAt = query.get('time');
move(Number(stoppedAt));
await addSurroundings(scene, renderer);
addPanel();
document.querySelector('p').replaceWith(renderer.domElement);
resize();
addEventListener('resize', resize);
if (stoppedAt === null) {
  renderer.setAnimationLoop((milliseconds) => {
    move(milliseconds / 1000);
    draw();
  });
} else {
  controls.addEventListener('change', draw);
}

function addLight({ type, color, intensity, range, cone, coneSoftness, center, shadow, size }) {
  // Halflight's intensity of 1 is three.js's π, and a lamp's is measured a model unit away.
  const candela = Math.PI * intensity * unit ** 2;
  const light = {
    directional: () => new THREE.DirectionalLight(color, Math.PI * intensity),
    point: () => new THREE.PointLight(color, candela, range * unit),
    spot: () => new THREE.SpotLight(color, candela, range * unit, radians(cone) / 2, coneSoftness),
  }[type]();
  light.userData.size = size;
  light.castShadow = shadow;
  light.shadow.mapSize.setScalar(type === 'point' ? 1024 : 2048);
  light.shadow.camera.near = 0.02 * unit;
  if (type === 'directional') {
    Object.assign(light.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach, far: 8 * unit });
  }
  if (type === 'spot') scene.add(light.target.translateOnAxis(point(center), 1));
  scene.add(light);
  return light;
}

// A sun's shadow map just holds the model, with room for wind and terrain. A clip may move it further.
function shadowReach() {
  if (model.animations.length > 0) return 1.1 * unit;
  const vertex = new THREE.Vector3();
  let farthest = 0;
  stand.updateMatrixWorld();
  model.traverse((mesh) => {
    const count = mesh.geometry?.attributes.position?.count ?? 0;
    for (let i = 0; i < count; i++) {
      farthest = Math.max(farthest, mesh.getVertexPosition(i, vertex).applyMatrix4(mesh.matrixWorld).length());
    }
  });
  return farthest + 0.08 * unit;
}

function play() {
  mixer.stopAllAction();
  const clip = model.animations.find(({ name }) => name === choices.clip);
  if (clip) mixer.clipAction(clip).play();
}

function move(seconds) {
  time.value = seconds;
  mixer.setTime(seconds * look.animation.speed);
  // The Look's weights win over the clip's.
  setMorphs(model);
  stand.rotation.y = radians(look.placement.spin * seconds);
  for (const [index, { type, azimuth, elevation, orbit, swing, distance, center }] of look.lights.entries()) {
    const turned = azimuth + (swing > 0 ? swing * Math.sin((orbit * seconds) / swing) : orbit * seconds);
    const isSun = type === 'directional';
    lights[index].position.copy(toward(turned, elevation, isSun ? 2 : distance)).add(point(isSun ? [0, 0, 0] : center));
  }
  if (sun) sky.toSun.value.copy(sun.position).normalize();
}

function addFloor() {
  if (look.backdrop.floor === 0) return;
  // The floor is not one of the Look's materials, so on a plain canvas it darkens encoded colours.
  const opacity = renderer.isWebGLRenderer ? 1 - (1 - look.backdrop.floor) ** (1 / 2.2) : look.backdrop.floor;
  const shade = new THREE.ShadowMaterial({ opacity, depthWrite: false });
  const floor = new THREE.Mesh(new THREE.CircleGeometry(4 * unit).rotateX(-Math.PI / 2), shade);
  stand.updateMatrixWorld();
  floor.position.y = new THREE.Box3().setFromObject(stand, true).min.y;
  scene.add(Object.assign(floor, { receiveShadow: true, renderOrder: -1 }));
}

function addPanel() {
  // The panel takes its labels as HTML.
  const asHtml = (text) => new Option(text).innerHTML;
  const panel = new GUI({ title: 'Settings', closeFolders: true }).close();
  panel.add(choices, 'renderer', RENDERERS).onChange(() => {
    query.set('renderer', choices.renderer);
    location.search = query;
  });
  const clips = Object.fromEntries([['None', ''], ...model.animations.map(({ name }) => [asHtml(name), name])]);
  if (model.animations.length > 0) panel.add(choices, 'clip', clips).onChange(play);
  panel.onChange(() => {
    move(time.value);
    draw();
  });
  const parts = new Map();
  model.traverse(({ material }) => material?.definition && parts.set(material.name, material.definition.uniforms));
  for (const [name, uniforms] of parts) {
    const folder = panel.addFolder(asHtml(name));
    for (const [key, uniform] of Object.entries(uniforms).filter(([, each]) => each.help)) {
      const options = uniform.options && Object.fromEntries(uniform.options.map((option, index) => [option, index]));
      const control = uniform.value.isColor
        ? folder.addColor({ get value() { return uniform.value.getHex(); }, set value(hex) { uniform.value.setHex(hex); } }, 'value')
        : folder.add(uniform, 'value', options ?? uniform.min, uniform.max);
      control.name(key).domElement.title = uniform.help;
    }
  }
}

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight, false);
  sky.corner.value.set(innerWidth, innerHeight).normalize();
  camera.aspect = innerWidth / innerHeight;
  // The Look's angle spans the shorter side.
  camera.fov = 2 * THREE.MathUtils.radToDeg(Math.atan(Math.tan(radians(look.camera.fov) / 2) / Math.min(camera.aspect, 1)));
  draw();
}

export function draw() {
  camera.near = Math.max(0.004 * unit, 0.1 * (camera.position.length() - 1.2 * unit));
  camera.far = camera.position.length() + 20 * unit;
  camera.updateProjectionMatrix();
  renderer.render(scene, camera);
}
