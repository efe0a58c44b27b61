// Halflight blends and averages its samples in linear light. WebGLRenderer's canvas does both with
// encoded colours, which darkens thin leaves and a planet's air by 10 to 25 levels in 255. This file
// makes up the difference from copies of the canvas. A render target, being linear, needs none of it.
import * as THREE from 'three';
import { usesLinearCanvas } from '../settings.js';

export const encodedForBlending = /* glsl */ `
uniform sampler2D canvasCopy;
uniform bool hasCanvasCopy;

vec3 encoded(vec3 light) {
  return linearToOutputTexel(vec4(light, 1.0)).rgb;
}

// The colour and opacity that blend on the canvas as this premultiplied light would in linear light.
// They are exact over what the copy shows, and over the layer's own colour, which is what one strand
// of hair finds over another.
vec4 encodedForBlending(vec4 light) {
  vec3 behind = hasCanvasCopy ? sRGBTransferEOTF(texelFetch(canvasCopy, ivec2(gl_FragCoord.xy), 0)).rgb : vec3(0.05);
  vec3 own = min(light.rgb / max(light.a, 1e-3), 1.0);
  // Two greys that are too alike would give no slope.
  vec3 other = abs(luminance(own - behind)) < 0.01 ? behind + 0.01 : own;
  vec3 before = encoded(behind);
  vec3 after = encoded(light.rgb + (1.0 - light.a) * behind);
  vec3 greys = vec3(luminance(behind), luminance(other), 0.0);
  vec3 greysBefore = encoded(greys);
  vec3 greysAfter = encoded(luminance(light.rgb) + (1.0 - light.a) * greys);
  float kept = (greysAfter.y - greysAfter.x) / (greysBefore.y - greysBefore.x);
  // The canvas takes no colour below zero.
  vec3 most = (after + 1e-4) / (before + 1e-4);
  kept = min(kept, min(most.r, min(most.g, most.b)));
  return vec4(after - kept * before, 1.0 - kept);
}
`;

const QUARTERS = 4;

const RECTANGLE = /* glsl */ `
uniform vec4 corners;

void main() {
  vec2 corner = vec2(0x32 >> gl_VertexID & 1, 0x2c >> gl_VertexID & 1);
  gl_Position = vec4(mix(corners.xy, corners.zw, corner), 0.0, 1.0);
}`;

const OVER_ALL = { vertexShader: RECTANGLE, depthTest: false, depthWrite: false, side: THREE.DoubleSide };

// Blacks out a share of each pixel's samples.
const ERASING = {
  ...OVER_ALL,
  alphaToCoverage: true,
  blending: THREE.CustomBlending,
  blendSrc: THREE.ZeroFactor,
  blendDst: THREE.ZeroFactor,
  fragmentShader: /* glsl */ `
    uniform float share;

    void main() {
      gl_FragColor = vec4(share);
    }`,
};

// Copy k is of the canvas with k quarters erased, so the step from one to the next is one sample.
const AVERAGING = {
  ...OVER_ALL,
  blending: THREE.NoBlending,
  fragmentShader: /* glsl */ `
    uniform sampler2D copies[4];

    vec3 light(vec4 quarter) {
      return sRGBTransferEOTF(max(4.0 * quarter, 0.0)).rgb;
    }

    void main() {
      ivec2 pixel = ivec2(gl_FragCoord.xy);
      mat4 left = mat4(texelFetch(copies[0], pixel, 0), texelFetch(copies[1], pixel, 0),
                       texelFetch(copies[2], pixel, 0), texelFetch(copies[3], pixel, 0));
      vec3 sum = light(left[0] - left[1]) + light(left[1] - left[2]) + light(left[2] - left[3]) + light(left[3]);
      // Alpha shows whether just those quarters went. They do not where the page shows through, or
      // on a GPU that keeps no samples once they are copied.
      bool isSound = distance(transpose(left)[3], vec4(1.0, 0.75, 0.5, 0.25)) < 0.02;
      gl_FragColor = isSound ? sRGBTransferOETF(vec4(0.25 * sum, 1.0)) : left[0];
    }`,
};

const NO_VERTICES = new THREE.BufferGeometry();
NO_VERTICES.setDrawRange(0, 0);
const TWO_TRIANGLES = new THREE.BufferGeometry();
TWO_TRIANGLES.setDrawRange(0, 6);

const size = new THREE.Vector2();
const sphere = new THREE.Sphere();
const box = new THREE.Box3();
const WHOLE_VIEW = new THREE.Box3(new THREE.Vector3(-1, -1, -1), new THREE.Vector3(1, 1, 1));
const canvases = new WeakMap();

/** One renderer's canvas, and the copies of it. */
export class LinearCanvas {
  /** Null unless the renderer is drawing encoded colours straight to its canvas. */
  static of(renderer) {
    if (!usesLinearCanvas.value || renderer.getRenderTarget() !== null) return null;
    if (THREE.ColorManagement.getTransfer(renderer.outputColorSpace) !== THREE.SRGBTransfer) return null;
    if (!canvases.has(renderer)) canvases.set(renderer, new LinearCanvas(renderer));
    return canvases.get(renderer);
  }

  constructor(renderer) {
    this.renderer = renderer;
    this.attributes = renderer.getContextAttributes();
    this.copies = [];
    this.copiedFor = '';
    /** What the materials have drawn on since the last resolve, in clip space. */
    this.drawn = new THREE.Box3();
    this.uniforms = { corners: { value: new THREE.Vector4() }, share: { value: 0 }, copies: { value: this.copies } };
    this.erasing = new THREE.ShaderMaterial({ ...ERASING, uniforms: this.uniforms });
    this.averaging = new THREE.ShaderMaterial({ ...AVERAGING, uniforms: this.uniforms });
  }

  /** The canvas as it was before the first blend of this render order, which all of that order share. */
  behind(renderOrder) {
    const step = `${this.renderer.info.render.frame} ${renderOrder}`;
    if (this.copiedFor !== step) this.copy(0);
    this.copiedFor = step;
    return this.copies[0];
  }

  /** Notes where a mesh is drawn. The margin is for wind and poses. */
  cover(mesh, camera) {
    if (mesh.geometry.boundingSphere === null) mesh.geometry.computeBoundingSphere();
    sphere.copy(mesh.boundingSphere ?? mesh.geometry.boundingSphere).applyMatrix4(mesh.modelViewMatrix);
    sphere.radius *= 1.25;
    sphere.getBoundingBox(box);
    const isAhead = box.max.z < 0 && !camera.isArrayCamera;
    this.drawn.union(isAhead ? box.applyMatrix4(camera.projectionMatrix) : WHOLE_VIEW);
  }

  /**
   * Averages the samples of what was drawn, in linear light. A canvas gives only their mean, so they
   * are erased a quarter at a time, and found from how that changes.
   */
  resolve(camera, object) {
    if (this.drawn.isEmpty() || !this.attributes.antialias || !this.attributes.alpha) return;
    const { min, max } = this.drawn;
    this.uniforms.corners.value.set(min.x, min.y, max.x, max.y).clampScalar(-1, 1);
    this.drawn.makeEmpty();
    for (let quarter = 1; quarter <= QUARTERS; quarter++) {
      this.copy(quarter - 1);
      const material = quarter < QUARTERS ? this.erasing : this.averaging;
      this.uniforms.share.value = quarter / QUARTERS;
      material.uniformsNeedUpdate = true;
      this.renderer.renderBufferDirect(camera, null, TWO_TRIANGLES, material, object, null);
    }
  }

  copy(index) {
    const { width, height } = this.renderer.getDrawingBufferSize(size);
    const image = this.copies[index]?.image;
    if (image?.width !== width || image.height !== height) {
      this.copies[index]?.dispose();
      this.copies[index] = new THREE.FramebufferTexture(width, height);
      if (!this.attributes.alpha) this.copies[index].setValues({ format: THREE.RGBFormat, internalFormat: 'RGB8' });
    }
    this.renderer.copyFramebufferToTexture(this.copies[index]);
  }
}

const RESOLVING = new THREE.ShaderMaterial({ ...ERASING, transparent: true, uniforms: {}, allowOverride: false });
RESOLVING.onBeforeRender = (renderer, _scene, camera, _geometry, object) => LinearCanvas.of(renderer)?.resolve(camera, object);

/** An object with no vertices that is drawn last. The first of them in a frame resolves the canvas. */
export function createResolvePass() {
  return Object.assign(new THREE.Mesh(NO_VERTICES, RESOLVING), { renderOrder: Number.MAX_SAFE_INTEGER });
}
