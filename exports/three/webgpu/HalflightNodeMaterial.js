import { interleaveAttributes } from 'three/addons/utils/BufferGeometryUtils.js';
import * as TSL from 'three/tsl';
import * as THREE from 'three/webgpu';
import { copyOfUniforms, drawState, LEAST_COVERAGE } from '../dress.js';
import { coverageHost, shadingHost, VARYINGS, vertexHost } from '../host.js';
import { appliesToneMap, rootScaleOf, time } from '../settings.js';
import { following, GlslLibrary } from './GlslLibrary.js';
import { HalflightLightingModel } from './HalflightLightingModel.js';

const { attribute, expression, Fn, float, mat3, uniform, vec2, vec3, vec4 } = TSL;

/** WebGPU's default limit. An attribute that is not interleaved takes one. */
const MAX_VERTEX_BUFFERS = 8;

// In the GLSL a varying is a global. The node system's own varyings carry each between the stages.
const entries = Object.entries(VARYINGS);
const varyings = Object.fromEntries(entries.map(([name, type]) => [name, TSL.varyingProperty(type, `hl_${name}`)]));
const globals = entries.map(([name, type]) => `${type} ${name};`).join('\n');
const receiver = /* glsl */ `
${globals}
void receiveVaryings(${entries.map(([name, type]) => `${type} ${name}Given`).join(', ')}) {
  ${entries.map(([name]) => `${name} = ${name}Given;`).join('\n')}
}`;

const isToneMapped = uniform(0).onObjectUpdate(({ renderer }) => Number(appliesToneMap(renderer)));
const rootScale = uniform(1).onObjectUpdate(({ object }) => rootScaleOf(object));

/** The same as HalflightMaterial, for WebGPURenderer. */
export class HalflightNodeMaterial extends THREE.NodeMaterial {
  static get type() {
    return 'HalflightNodeMaterial';
  }

  /** @param definition `{binding, uvSets, uniforms, shared, pass}`, as materials.js gives it */
  constructor(definition) {
    super();
    const { binding, uvSets, uniforms, shared, pass } = definition;
    this.setValues({ ...drawState(pass), name: binding.exportedName, lights: !pass.isDepthOnly });
    Object.assign(this, { definition, uniforms, pass });
    const nodes = { rootScale, time: following(time, 'float') };
    const nodeOf = (uniformName, type) => (nodes[uniformName] ??= following(uniforms[uniformName], type));
    const vertex = new GlslLibrary(shared, globals + vertexHost, nodeOf);
    this.positionNode = Fn((builder) => placedVertex(vertex, uvSets, builder))();
    // The shadow nodes ask for a normal, for their normalBias.
    this.normalNode = TSL.cameraViewMatrix.transformDirection(varyings.vWorldNormal.xyz);
    if (pass.isCutOut) {
      const coverage = new GlslLibrary(shared, receiver + coverageHost, nodeOf);
      this[pass.isDepthOnly ? 'maskNode' : 'maskShadowNode'] = Fn((builder) => {
        findFragment(coverage, builder);
        return pass.isDepthOnly ? coverage.call('thisCoverage').greaterThanEqual(0.5) : coverage.call('castsShadow', TSL.screenCoordinate);
      })();
    }
    // The underscore keeps it from being taken for one of the material's inputs.
    this._shading = pass.isDepthOnly ? null : new GlslLibrary(shared, receiver + shadingHost, nodeOf);
  }

  /** Its uniforms are its own. */
  clone() {
    const clone = new this.constructor({ ...this.definition, uniforms: copyOfUniforms(this.uniforms) });
    return THREE.Material.prototype.copy.call(clone, this);
  }

  /** Another way to draw this pass, which follows its tuning. */
  createVariant(changes) {
    return new this.constructor({ ...this.definition, pass: { ...this.pass, ...changes } });
  }

  /** A material that draws only this one's depth, wind and cut-outs included, and follows its tuning. */
  createDepthMaterial() {
    return this.createVariant({ isDepthOnly: true });
  }

  /** Gives a mesh what it needs besides its materials. */
  prepare({ geometry, isInstancedMesh }) {
    const { attributes } = geometry;
    const buffers = new Set(Object.values(attributes).map((each) => each.data ?? each));
    if (buffers.size + (isInstancedMesh ? 2 : 0) <= MAX_VERTEX_BUFFERS) return;
    const names = Object.keys(attributes).filter((name) => /^(uv|texcoord_|color|tangent)/.test(name) && attributes[name].array instanceof Float32Array);
    if (names.length < 2) return;
    for (const [index, interleaved] of interleaveAttributes(names.map((name) => attributes[name])).entries()) {
      geometry.setAttribute(names[index], interleaved);
    }
  }

  setup(builder) {
    // A pass for depth alone and the pass that then shades must agree to the bit.
    builder.context.invariant = true;
    super.setup(builder);
  }

  setupModelViewProjection(builder) {
    const { renderer } = builder;
    const clip = super.setupModelViewProjection(builder).toVar();
    // With no stencil, every triangle of a pass that needs one is drawn as a point.
    if (this.pass.needsStencil && !(renderer.getRenderTarget()?.stencilBuffer ?? renderer.stencil)) return vec4(0, 0, 0, clip.w);
    const nearest = renderer.reversedDepthBuffer ? 0.9995 : renderer.coordinateSystem === THREE.WebGPUCoordinateSystem ? 0.0005 : -0.999;
    return vec4(clip.xy, expression('isOnTop', 'bool').select(clip.w.mul(nearest), clip.z), clip.w);
  }

  setupDiffuseColor(builder) {
    super.setupDiffuseColor(builder);
    if (!this._shading) return;
    findFragment(this._shading, builder);
    this._shading.call('isUnneeded', float(this.leastCoverage(builder))).discard();
    // The backend's own pixel, so that the noise keeps its place among that backend's samples.
    const { x, y } = TSL.screenCoordinate;
    this._shading.call('beginShading', vec2(x, builder.isFlipY() ? TSL.screenSize.y.sub(y) : y));
  }

  setupLightingModel() {
    return new HalflightLightingModel(this._shading, varyings.vWorld);
  }

  /** The lights add to the GLSL's own sum, so they are built here, ahead of what reads it. */
  setupLighting(builder) {
    if (this._shading) super.setupLighting(builder).toStack();
    return vec3(0);
  }

  setupOutput(builder, unshaded) {
    if (!this._shading) return unshaded;
    const { pass } = this;
    const shaded = this._shading.call('shadedColor', isToneMapped.greaterThan(0));
    const coverage = this._shading.call('shadedCoverage');
    if (pass.isCutOut) coverage.lessThan(this.leastCoverage(builder)).discard();
    if (this.alphaToCoverage) {
      const alpha = builder.renderer.currentSamples > 0 ? this._shading.call('coveredSamples') : 1;
      return super.setupOutput(builder, vec4(shaded.rgb, alpha));
    }
    const premultiplied = pass.isCutOut && !pass.isAlphaBlended ? shaded : shaded.mul(coverage);
    // Fog is for straight colours. The floor lets a glow with no opacity through.
    const opacity = premultiplied.a.max(1e-3);
    const fogged = super.setupOutput(builder, vec4(premultiplied.rgb.div(opacity), premultiplied.a));
    return vec4(fogged.rgb.mul(opacity), fogged.a);
  }

  leastCoverage({ renderer }) {
    const isSoft = this.pass.isAlphaBlended || (this.alphaToCoverage && renderer.currentSamples > 0);
    return this.pass.isOpaqueTexels ? 1 : isSoft ? LEAST_COVERAGE : 0.5;
  }
}

/** three.js has by now morphed, skinned and instanced the local position, normal and tangent. */
function placedVertex(library, uvSets, { geometry, object }) {
  const uv = (name) => (geometry.hasAttribute(name) ? attribute(name, 'vec2') : vec2());
  const placed = mat3(TSL.modelWorldMatrix).toVar();
  const axes = object.isInstancedMesh ? placed.mul(mat3(TSL.referenceAttribute('instanceMatrix', 'mat4'))).toVar() : placed;
  const point = TSL.modelWorldMatrix.mul(vec4(TSL.positionLocal, 1)).xyz.toVar();
  const normal = TSL.modelNormalMatrix.mul(TSL.normalLocal).normalize();
  const tangent = geometry.hasAttribute('tangent')
    ? vec4(placed.mul(TSL.tangentLocal).normalize(), TSL.tangentGeometry.w.mul(axes.determinant().sign()))
    : vec4(0, 0, 0, 1);
  const paint = geometry.hasAttribute('color') ? vec4(attribute('color')) : vec4(1);
  library.call('placeVertex', TSL.positionGeometry, point, normal, tangent, axes[0], axes[1], axes[2], TSL.cameraPosition, uv(uvSets.bake));
  library.call('paintVertex', paint, uv(uvSets.first), uv(uvSets.second), uv(uvSets.third));
  for (const [name, type] of entries) varyings[name].assign(expression(name, type));
  const offset = expression('vWorld', 'vec3').sub(point);
  return TSL.positionLocal.add(TSL.modelWorldMatrixInverse.mul(vec4(offset, 0)).xyz);
}

function findFragment(library, { camera }) {
  const backward = camera.isOrthographicCamera ? TSL.cameraWorldMatrix[2].xyz.normalize() : vec3(0);
  const pixelAngle = float(2).div(TSL.cameraProjectionMatrix[1].y.abs().mul(TSL.viewportSize.y));
  library.call('receiveVaryings', ...Object.values(varyings));
  library.call('findFragment', TSL.cameraPosition, backward, pixelAngle, TSL.faceDirection);
}
