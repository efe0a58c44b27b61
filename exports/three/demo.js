// An ordinary three.js scene round the model, set up as the Look is. Add ?time=SECONDS to the address
// to stop the clock.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GUI } from 'three/addons/libs/lil-gui.module.min.js';
import { loadModel, time, usesLookToneMap } from './materials.js';
import { look, surroundings, unit } from './scene.js';
import toneMap from './toneMap.js';

const radians = THREE.MathUtils.degToRad;
const point = (xyz) => new THREE.Vector3(...xyz).multiplyScalar(unit);
const toward = (azimuth, elevation, distance) =>
  new THREE.Vector3().setFromSphericalCoords(distance * unit, radians(90 - elevation), radians(azimuth));

// As Halflight draws: each surface is tone-mapped, and then blended in linear light.
export const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true, alpha: true, outputBufferType: THREE.HalfFloatType });
renderer.toneMapping = THREE.LinearToneMapping;
usesLookToneMap.value = true;
renderer.shadowMap.enabled = true;

export const scene = new THREE.Scene();
export const camera = new THREE.PerspectiveCamera();
camera.position.copy(point(look.camera.target)).add(toward(look.camera.azimuth, look.camera.elevation, look.camera.distance));
const controls = new OrbitControls(camera, renderer.domElement);
controls.target.copy(point(look.camera.target));
controls.update();

export const model = await loadModel();
model.rotation.set(...look.placement.rotation.map(radians), 'ZYX');
model.position.sub(new THREE.Vector3({{center}}).applyEuler(model.rotation));
const stand = new THREE.Group().add(model);
stand.rotation.set(0, 0, radians(look.placement.tilt), 'ZYX');
scene.add(stand);

const lights = look.lights.map(addLight);
const sun = lights.find((light) => light.isDirectionalLight);
const sky = {
  toSun: { value: new THREE.Vector3(0, 1, 0) },
  sunColor: { value: sun ? sun.color.clone().multiplyScalar(sun.intensity / Math.PI) : new THREE.Color(0) },
  sunRadius: { value: Math.sin(radians(sun?.userData.size ?? 0) / 2) },
  corner: { value: new THREE.Vector2() },
};
const stoppedAt = new URLSearchParams(location.search).get('time');
move(Number(stoppedAt));
addSurroundings();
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
    const reach = 1.1 * unit;
    Object.assign(light.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach, far: 8 * unit });
  }
  if (type === 'spot') scene.add(light.target.translateOnAxis(point(center), 1));
  scene.add(light);
  return light;
}

function move(seconds) {
  time.value = seconds;
  stand.rotation.y = radians(look.placement.spin * seconds);
  for (const [index, { type, azimuth, elevation, orbit, swing, distance, center }] of look.lights.entries()) {
    const turned = azimuth + (swing > 0 ? swing * Math.sin((orbit * seconds) / swing) : orbit * seconds);
    const isSun = type === 'directional';
    lights[index].position.copy(toward(turned, elevation, isSun ? 2 : distance)).add(point(isSun ? [0, 0, 0] : center));
  }
  if (sun) sky.toSun.value.copy(sun.position).normalize();
}

/** A triangle that fills the view, behind all else. */
function surroundingsMesh(isBackdrop) {
  const material = new THREE.ShaderMaterial({
    uniforms: sky,
    depthWrite: false,
    side: THREE.DoubleSide,
    vertexShader: /* glsl */ `
      varying vec2 vScreen;
      varying vec3 vDirection;
      void main() {
        vScreen = position.xy;
        vDirection = vec3(vScreen.x / projectionMatrix[0].x, vScreen.y / projectionMatrix[1].y, -1.0) * mat3(viewMatrix);
        gl_Position = vec4(vScreen, 1.0, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      #include <common>
      ${surroundings}
      ${toneMap}
      uniform vec2 corner;
      varying vec2 vScreen;
      varying vec3 vDirection;
      void main() {
        vec3 light = hl_surroundings(normalize(vDirection), vScreen * corner, length(dFdy(vDirection)), ${isBackdrop});
        if (${isBackdrop && look.backdrop.type === 'environment'}) light = tone_shown(light);
        // About one step of the canvas's eight bits, which hides a gradient's bands.
        if (${isBackdrop && look.backdrop.type !== 'color'}) light += 0.008 * sqrt(light) * (rand(0.01 * gl_FragCoord.xy) - 0.5);
        gl_FragColor = vec4(light, 1.0);
      }`,
  });
  const corners = [[-1, -1], [3, -1], [-1, 3]].map((xy) => new THREE.Vector2(...xy));
  const mesh = new THREE.Mesh(new THREE.BufferGeometry().setFromPoints(corners), material);
  return Object.assign(mesh, { frustumCulled: false, renderOrder: -1 });
}

function addSurroundings() {
  if (look.display.ambient > 0) {
    const room = new THREE.Scene().add(surroundingsMesh(false));
    scene.environment = new THREE.PMREMGenerator(renderer).fromScene(room).texture;
    scene.environmentIntensity = look.display.ambient;
  }
  if (look.backdrop.type !== 'transparent') scene.add(surroundingsMesh(true));
  if (look.backdrop.floor > 0) {
    const shade = new THREE.ShadowMaterial({ opacity: look.backdrop.floor, depthWrite: false });
    const floor = new THREE.Mesh(new THREE.CircleGeometry(4 * unit).rotateX(-Math.PI / 2), shade);
    floor.position.y = new THREE.Box3().setFromObject(stand, true).min.y;
    scene.add(Object.assign(floor, { receiveShadow: true, renderOrder: -1 }));
  }
}

function addPanel() {
  const panel = new GUI({ title: 'Uniforms', closeFolders: true }).close();
  if (stoppedAt !== null) panel.onChange(draw);
  for (const { name, material } of model.getObjectsByProperty('isMesh', true).filter((mesh) => mesh.material.pass?.isSurface)) {
    const folder = panel.addFolder(name);
    for (const [key, uniform] of Object.entries(material.uniforms).filter(([, each]) => each.help)) {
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
