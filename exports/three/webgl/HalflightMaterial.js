import * as THREE from 'three';
import { addPass, copyOfUniforms, drawState, LEAST_COVERAGE } from '../dress.js';
import { appliesToneMap, kindOf, rootScaleOf, sizeOf, time } from '../settings.js';
import { createResolvePass, LinearCanvas } from './canvas.js';
import { depthShader, fragmentShader, vertexShader } from './stages.js';

const frames = new WeakMap();
const filtered = new WeakMap();
const viewport = new THREE.Vector4();
const turn = new THREE.Matrix4();

/** The sizes of the scene's lights, in the order in which the renderer lists them. */
function lightSizes(renderer, scene, camera) {
  const { frame } = renderer.info.render;
  if (frames.get(renderer)?.frame !== frame) {
    const lights = [];
    scene.traverseVisible((each) => kindOf(each) >= 0 && each.layers.test(camera.layers) && lights.push(each));
    const rank = (light) => (light.castShadow ? 2 : 0) + (light.map ? 1 : 0);
    lights.sort((a, b) => kindOf(a) - kindOf(b) || rank(b) - rank(a));
    frames.set(renderer, { frame, sizes: [...lights.map((light) => sizeOf(light, lights)), 0] });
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
 * One pass over one part, for WebGLRenderer. It takes the scene's lights, shadows, environment and fog.
 * Tune it by its `uniforms`, each of which also holds its `help`, and its `min` and `max` or its `options`.
 */
export class HalflightMaterial extends THREE.ShaderMaterial {
  /** @param definition `{binding, uvSets, uniforms, shared, pass}`, as materials.js gives it */
  constructor(definition) {
    const { binding, uvSets, uniforms, shared, pass } = definition;
    const state = drawState(pass);
    super({
      ...state,
      name: binding.exportedName,
      vertexShader: vertexShader(shared, uvSets),
      fragmentShader: fragmentShader(shared),
      defines: { IS_BLENDED: state.transparent },
      uniforms: {
        ...THREE.UniformsUtils.merge([THREE.UniformsLib.lights, THREE.UniformsLib.fog]),
        envMap: { value: null },
        envMapIntensity: { value: 1 },
        envMapRotation: { value: new THREE.Matrix3() },
        lightSizes: { value: [0] },
        rootScale: { value: 1 },
        pixelAngle: { value: 0.001 },
        isMultisampled: { value: false },
        isToneMapped: { value: false },
        leastCoverage: { value: 0.5 },
        canvasCopy: { value: null },
        hasCanvasCopy: { value: false },
        time,
        ...uniforms,
      },
      lights: true,
      fog: true,
      clipping: true,
    });
    // With no bake, a mesh is thick, open to the sky, and still.
    const noUvs = Object.fromEntries(Object.values(uvSets).map((set) => [set, [0, 0]]));
    const defaultAttributeValues = { color: [1, 1, 1, 1], tangent: [0, 0, 0, 1], ...noUvs };
    Object.assign(this, { definition, pass, envMap: null, defaultAttributeValues });
  }

  /** Its uniforms are its own. */
  clone() {
    const clone = new this.constructor({ ...this.definition, uniforms: copyOfUniforms(this.definition.uniforms) });
    return THREE.Material.prototype.copy.call(clone, this);
  }

  /** Another way to draw this pass, which follows its tuning. */
  createVariant(changes) {
    return new this.constructor({ ...this.definition, pass: { ...this.pass, ...changes } });
  }

  /**
   * A material that draws only this one's depth, wind and cut-outs included, and follows its tuning.
   *
   * @param caster the mesh, if it is for that mesh's shadow
   */
  createDepthMaterial(caster) {
    // A shadow's material gets no onBeforeRender.
    const rootScale = caster ? { get value() { return rootScaleOf(caster); } } : { value: 1 };
    const material = new THREE.ShaderMaterial({
      vertexShader: this.vertexShader,
      fragmentShader: depthShader(this.definition.shared, caster !== undefined),
      uniforms: { ...this.uniforms, rootScale },
      clipping: true,
      side: this.side,
    });
    material.onBeforeRender = (_renderer, _scene, _camera, _geometry, mesh) => followScale(material, mesh);
    return Object.assign(material, { defaultAttributeValues: this.defaultAttributeValues });
  }

  /** Gives a mesh what it needs besides its materials. */
  prepare(mesh) {
    mesh.customDepthMaterial = mesh.customDistanceMaterial = this.createDepthMaterial(mesh);
    addPass(mesh, createResolvePass());
  }

  onBeforeRender(renderer, scene, camera, _geometry, mesh) {
    const { uniforms, pass } = this;
    const target = renderer.getRenderTarget();
    const canvas = LinearCanvas.of(renderer);
    const { antialias, stencil } = renderer.getContextAttributes();
    const isMultisampled = target ? target.samples > 0 : antialias;
    const isSoft = pass.isAlphaBlended || (this.alphaToCoverage && isMultisampled);
    uniforms.lightSizes.value = lightSizes(renderer, scene, camera);
    uniforms.isMultisampled.value = isMultisampled;
    uniforms.leastCoverage.value = pass.isOpaqueTexels ? 1 : isSoft ? LEAST_COVERAGE : 0.5;
    uniforms.isToneMapped.value = appliesToneMap(renderer);
    uniforms.pixelAngle.value = 2 / (camera.projectionMatrix.elements[5] * renderer.getCurrentViewport(viewport).w);
    followScale(this, mesh);
    this.envMap = uniforms.envMap.value = prefiltered(renderer, scene.environment);
    if (this.envMap) {
      uniforms.envMapIntensity.value = scene.environmentIntensity;
      uniforms.envMapRotation.value.setFromMatrix4(turn.makeRotationFromEuler(scene.environmentRotation)).transpose();
    }
    if (pass.needsStencil) this.depthFunc = (target ? target.stencilBuffer : stencil) ? THREE.GreaterDepth : THREE.NeverDepth;
    if (pass.isSurface) canvas?.cover(mesh, camera);
    uniforms.canvasCopy.value = canvas && this.transparent && this.depthFunc !== THREE.NeverDepth ? canvas.behind(mesh.renderOrder) : null;
    uniforms.hasCanvasCopy.value = uniforms.canvasCopy.value !== null;
    // A copy unbinds a texture, which the renderer would not bind again for a second mesh of one material.
    this.uniformsNeedUpdate ||= uniforms.hasCanvasCopy.value;
  }
}

/** Meshes of several models may share a material. */
function followScale(material, mesh) {
  const scale = rootScaleOf(mesh);
  material.uniformsNeedUpdate ||= scale !== material.uniforms.rootScale.value;
  material.uniforms.rootScale.value = scale;
}
