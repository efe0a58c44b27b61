// For the demo alone: the Look's backdrop, and its studio or sky as the scene's environment.
import * as THREE from 'three';
import { look } from './scene.js';
import shared from './sky.js';
import toneMap from './toneMap.js';

/** `corner` is the direction of the view's top right corner from its middle. */
export const sky = {
  toSun: { value: new THREE.Vector3(0, 1, 0) },
  sunColor: { value: new THREE.Color(0) },
  sunRadius: { value: 0 },
  corner: { value: new THREE.Vector2() },
};

const host = (isBackdrop) => /* glsl */ `
${toneMap}
uniform vec2 corner;

// screen runs from -1 to 1 each way.
vec4 lightToward(vec3 toward, vec2 screen) {
  vec3 direction = normalize(toward);
  vec3 light = sky_surroundings(direction, screen * corner, length(dFdy(direction)), ${isBackdrop});
  ${isBackdrop && look.backdrop.type === 'environment' ? 'light = tone_shown(light);' : ''}
  // About one step of the canvas's eight bits, which hides a gradient's bands.
  float noise = fract(43758.5453 * sin(dot(screen, vec2(12.9898, 78.233)))) - 0.5;
  return vec4(light + ${isBackdrop && look.backdrop.type !== 'color' ? '0.008' : '0.0'} * sqrt(light) * noise, 1.0);
}`;

const BEHIND_ALL = { depthWrite: false, depthTest: false, side: THREE.DoubleSide };

function shaderMaterial(isBackdrop) {
  return new THREE.ShaderMaterial({
    ...BEHIND_ALL,
    uniforms: sky,
    vertexShader: /* glsl */ `
      varying vec2 vScreen;
      varying vec3 vDirection;
      void main() {
        vScreen = position.xy;
        vDirection = vec3(vScreen.x / projectionMatrix[0].x, vScreen.y / projectionMatrix[1].y, -1.0) * mat3(viewMatrix);
        gl_Position = vec4(vScreen, 0.5, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      ${shared}
      ${host(isBackdrop)}
      varying vec2 vScreen;
      varying vec3 vDirection;
      void main() {
        gl_FragColor = lightToward(vDirection, vScreen);
        #include <colorspace_fragment>
      }`,
  });
}

async function nodeMaterial(isBackdrop) {
  const [{ NodeMaterial, TSL }, { following, GlslLibrary }] = await Promise.all([import('three/webgpu'), import('./webgpu/GlslLibrary.js')]);
  const library = new GlslLibrary(shared, host(isBackdrop), (name, type) => following(sky[name], type));
  const screen = TSL.positionGeometry.xy;
  const inView = TSL.vec4(screen.x.div(TSL.cameraProjectionMatrix[0].x), screen.y.div(TSL.cameraProjectionMatrix[1].y), -1, 0);
  return Object.assign(new NodeMaterial(), {
    ...BEHIND_ALL,
    vertexNode: TSL.vec4(screen, 0.5, 1),
    fragmentNode: TSL.Fn(() => library.call('lightToward', TSL.cameraWorldMatrix.mul(inView).xyz, screen))(),
  });
}

/** A triangle that fills the view, behind all else. */
async function createMesh(renderer, isBackdrop) {
  const corners = [[-1, -1], [3, -1], [-1, 3]].map((xy) => new THREE.Vector2(...xy));
  const material = renderer.isWebGLRenderer ? shaderMaterial(isBackdrop) : await nodeMaterial(isBackdrop);
  const mesh = new THREE.Mesh(new THREE.BufferGeometry().setFromPoints(corners), material);
  return Object.assign(mesh, { frustumCulled: false, renderOrder: -2 });
}

export async function addSurroundings(scene, renderer) {
  if (look.display.ambient > 0) {
    const { PMREMGenerator } = renderer.isWebGLRenderer ? THREE : await import('three/webgpu');
    const room = new THREE.Scene().add(await createMesh(renderer, false));
    scene.environment = new PMREMGenerator(renderer).fromScene(room).texture;
    scene.environmentIntensity = look.display.ambient;
  }
  if (look.backdrop.type !== 'transparent') scene.add(await createMesh(renderer, true));
}
