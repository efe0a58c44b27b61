import * as THREE from 'three';
import { depthShader, fragmentShader, vertexShader } from './stages.js';

/** The clock, in seconds, that drives wind, ripples and clouds. Set its `value` each frame. */
export const time = { value: 0 };

/** Set its `value` to have each material apply the Look's tone map itself, before it is blended. */
export const usesLookToneMap = { value: false };

/** A light's width in degrees, unless its `userData.size` says otherwise. */
const LIGHT_SIZE = 2;
const LIGHT_KINDS = ['isSunLight', 'isDirectionalLight', 'isPointLight', 'isSpotLight'];

/** For a mesh that Halflight has not baked: thick, open to the sky, and still. */
const UNBAKED = {
  color: [1, 1, 1, 1],
  tangent: [0, 0, 0, 1],
  ...Object.fromEntries(
    ['uv', 'uv1', 'uv2', 'uv3', 'texcoord_4', 'texcoord_5', 'texcoord_6', 'texcoord_7'].map((name) => [name, [0, 0]]),
  ),
};

const frames = new WeakMap();
const filtered = new WeakMap();

/** The sizes of the scene's lights, in the order in which the renderer lists them. */
function lightSizes(renderer, scene, camera) {
  const { frame } = renderer.info.render;
  if (frames.get(renderer)?.frame !== frame) {
    const lights = [];
    scene.traverseVisible((each) => each.isLight && each.layers.test(camera.layers) && lights.push(each));
    const rank = (light) => (light.castShadow ? 2 : 0) + (light.map ? 1 : 0);
    lights.sort((a, b) => rank(b) - rank(a));
    const sizes = LIGHT_KINDS.flatMap((kind) => lights.filter((light) => light[kind])).map(
      (light) => light.userData.size ?? LIGHT_SIZE,
    );
    frames.set(renderer, { frame, sizes: [...sizes, 0] });
  }
  return frames.get(renderer).sizes;
}

/** The renderer prefilters `scene.environment` only for its own materials. */
function prefiltered(renderer, environment) {
  if (!environment || environment.isPMREMTexture) return environment ?? null;
  const images = [environment.image].flat();
  if (!filtered.has(environment) && images.length > 0 && images.every((image) => image?.height || image?.image)) {
    const generator = new THREE.PMREMGenerator(renderer);
    const target = environment.isCubeTexture
      ? generator.fromCubemap(environment)
      : generator.fromEquirectangular(environment);
    generator.dispose();
    filtered.set(environment, target.texture);
    environment.addEventListener('dispose', () => {
      filtered.delete(environment);
      target.dispose();
    });
  }
  return filtered.get(environment) ?? null;
}

/**
 * One pass over one part. It takes the scene's lights, shadows, environment and fog. Tune it by its
 * `uniforms`, each of which also holds its `help`, and its `min` and `max` or its `options`.
 */
export class HalflightMaterial extends THREE.ShaderMaterial {
  constructor({ name = '', shared = '', uniforms = {}, pass = {} } = {}) {
    const isBlended = pass.isBlended === true || pass.isAlphaBlended === true;
    super({
      name,
      vertexShader: vertexShader(shared),
      fragmentShader: fragmentShader(shared),
      uniforms: {
        ...THREE.UniformsUtils.merge([THREE.UniformsLib.lights, THREE.UniformsLib.fog]),
        envMap: { value: null },
        envMapIntensity: { value: 1 },
        envMapRotation: { value: new THREE.Matrix3() },
        lightSizes: { value: [0] },
        pixelAngle: { value: 0.001 },
        isMultisampled: { value: false },
        time,
        usesLookToneMap,
        ...uniforms,
      },
      lights: true,
      fog: true,
      // A ShaderMaterial would draw both sides of something see-through at once.
      forceSinglePass: false,
      clipping: true,
      side: pass.isFarSide ? THREE.BackSide : pass.isTwoSided ? THREE.DoubleSide : THREE.FrontSide,
      // The side that the light meets: a glow is shaded by what lies beyond it.
      shadowSide: THREE.DoubleSide,
      transparent: isBlended,
      depthWrite: !isBlended,
      alphaToCoverage: pass.isCutOut === true && !isBlended,
      blending: isBlended || pass.isCutOut ? THREE.CustomBlending : THREE.NormalBlending,
      blendSrc: THREE.OneFactor,
      blendDst: isBlended ? THREE.OneMinusSrcAlphaFactor : THREE.ZeroFactor,
      // Coverage is also written as alpha, which would let the page show through a leaf's edge.
      blendEquationAlpha: isBlended ? THREE.AddEquation : THREE.MaxEquation,
    });
    Object.assign(this, { shared, pass, envMap: null, defaultAttributeValues: UNBAKED });
  }

  copy(source) {
    super.copy(source);
    for (const [name, uniform] of Object.entries(source.uniforms)) {
      // three.js would clone each image, and drop each range.
      const value = uniform.value?.isTexture ? uniform.value : this.uniforms[name].value;
      this.uniforms[name] = [time, usesLookToneMap].includes(uniform) ? uniform : { ...uniform, value };
    }
    return Object.assign(this, { shared: source.shared, pass: source.pass });
  }

  /** A material that draws only this one's depth, wind and cut-outs included, and follows its tuning. */
  createDepthMaterial(parameters = {}) {
    const material = new THREE.ShaderMaterial({
      vertexShader: this.vertexShader,
      fragmentShader: depthShader(this.shared),
      uniforms: { ...this.uniforms },
      defines: { LEAST_COVERAGE: '0.5' },
      clipping: true,
      side: this.side,
      ...parameters,
    });
    return Object.assign(material, { defaultAttributeValues: UNBAKED });
  }

  onBeforeRender(renderer, scene, camera) {
    const { uniforms } = this;
    const target = renderer.getRenderTarget();
    const { antialias, stencil } = renderer.getContextAttributes();
    uniforms.lightSizes.value = lightSizes(renderer, scene, camera);
    uniforms.isMultisampled.value = target ? target.samples > 0 : antialias;
    uniforms.pixelAngle.value = 2 / (camera.projectionMatrix.elements[5] * renderer.getCurrentViewport(viewport).w);
    this.envMap = uniforms.envMap.value = prefiltered(renderer, scene.environment);
    if (this.envMap) {
      uniforms.envMapIntensity.value = scene.environmentIntensity;
      uniforms.envMapRotation.value.setFromMatrix4(turn.makeRotationFromEuler(scene.environmentRotation)).transpose();
    }
    if (this.stencilFunc === THREE.EqualStencilFunc && this.depthFunc === THREE.GreaterDepth) {
      this.colorWrite = target ? target.stencilBuffer : stencil;
    }
  }
}

const viewport = new THREE.Vector4();
const turn = new THREE.Matrix4();

/** The stencil's bit that marks where a far side is seen. */
const FAR_BIT = 0x80;
const FAR_STENCIL = { stencilWrite: true, stencilRef: FAR_BIT, stencilFuncMask: FAR_BIT, stencilWriteMask: FAR_BIT };

/**
 * What a blended material is drawn as, in order. See-through skin needs no sorting: it is whatever
 * faces the eye beyond the nearest far side, then that far side, then the nearest near side.
 */
function layersOf(material) {
  if (material.pass.isOverlay) return [material];
  const depth = { transparent: true, colorWrite: false };
  // The opaque texels of hair or lashes write depth first, so only the transparent ones can be
  // drawn out of order.
  if (material.pass.isAlphaBlended) return [material.createDepthMaterial({ ...depth, defines: { LEAST_COVERAGE: '1.0' } }), material];
  if (!material.pass.isFarSide) return [material.createDepthMaterial(depth), material];
  const beyond = material.clone();
  beyond.uniforms = material.uniforms;
  beyond.setValues({ ...FAR_STENCIL, side: THREE.FrontSide, depthFunc: THREE.GreaterDepth, stencilFunc: THREE.EqualStencilFunc });
  return [material.createDepthMaterial({ ...depth, ...FAR_STENCIL, stencilZPass: THREE.ReplaceStencilOp }), beyond, material];
}

/**
 * Shades a mesh with one part's materials. Further passes, such as clouds, become its children. They
 * share its geometry, and its skeleton or its instances.
 */
export function dress(mesh, materials) {
  const surface = materials.find((material) => material.pass.isSurface);
  mesh.remove(...mesh.children.filter((child) => child.userData.isHalflightPass));
  const layers = materials.flatMap((material) => (material.transparent ? layersOf(material) : [material]));
  for (const [order, material] of layers.entries()) {
    const layer = material === surface ? mesh : furtherPass(mesh);
    Object.assign(layer, { material, renderOrder: order, castShadow: material === surface });
    layer.receiveShadow = !material.pass?.isOverlay;
  }
  mesh.customDepthMaterial = mesh.customDistanceMaterial = surface.createDepthMaterial();
  return mesh;
}

function furtherPass(mesh) {
  const layer = mesh.clone(false);
  layer.position.set(0, 0, 0);
  layer.quaternion.identity();
  layer.scale.set(1, 1, 1);
  layer.updateMatrix();
  // A shell reaches beyond the geometry's bounds.
  Object.assign(layer, { name: '', frustumCulled: false, userData: { isHalflightPass: true }, raycast() {} });
  for (const shared of ['instanceMatrix', 'morphTargetInfluences']) {
    if (mesh[shared]) layer[shared] = mesh[shared];
  }
  mesh.add(layer);
  return layer;
}
