// How a part's passes are drawn and put on a mesh, under either renderer.
import * as THREE from 'three';

/** Below this coverage a cut-out or a blend is not drawn. */
export const LEAST_COVERAGE = 0.02;

/** The stencil's bit that marks where a far side is seen. */
const FAR_BIT = 0x80;
const FAR_STENCIL = { stencilWrite: true, stencilRef: FAR_BIT, stencilFuncMask: FAR_BIT, stencilWriteMask: FAR_BIT };

/** The settings of a pass's material. Its shader writes premultiplied colour. */
export function drawState(pass) {
  const isBlended = pass.isBlended === true || (pass.isAlphaBlended === true && !pass.isOpaqueTexels);
  return {
    side: pass.isFarSide ? THREE.BackSide : pass.isTwoSided ? THREE.DoubleSide : THREE.FrontSide,
    // The side that the light meets: a glow is shaded by what lies beyond it.
    shadowSide: THREE.DoubleSide,
    forceSinglePass: false,
    transparent: isBlended,
    depthWrite: !isBlended,
    // What the opaque texels have drawn is not drawn again.
    depthFunc: pass.isAlphaBlended && isBlended ? THREE.LessDepth : THREE.LessEqualDepth,
    alphaToCoverage: pass.isCutOut === true && !pass.isBlended && !pass.isAlphaBlended,
    blending: isBlended || pass.isCutOut ? THREE.CustomBlending : THREE.NormalBlending,
    blendSrc: THREE.OneFactor,
    blendDst: isBlended ? THREE.OneMinusSrcAlphaFactor : THREE.ZeroFactor,
    // Coverage is also written as alpha, which would let the page show through a leaf's edge.
    ...(isBlended ? {} : { blendEquationAlpha: THREE.MaxEquation, blendSrcAlpha: THREE.OneFactor, blendDstAlpha: THREE.OneFactor }),
  };
}

/** A copy of each uniform and its range. Images are shared. */
export function copyOfUniforms(uniforms) {
  const copy = (uniform) => ({ ...uniform, value: uniform.value?.isColor ? uniform.value.clone() : uniform.value });
  return Object.fromEntries(Object.entries(uniforms).map(([name, uniform]) => [name, copy(uniform)]));
}

/**
 * What a pass is drawn as, in order. See-through skin needs no sorting: it is whatever faces the eye
 * beyond the nearest far side, then that far side, then the nearest near side.
 */
function layersOf(material) {
  const { pass } = material;
  if (!material.transparent || pass.isOverlay) return [material];
  // The opaque texels of hair or lashes are solids, so only the others can be drawn out of order.
  if (pass.isAlphaBlended) return [material.createVariant({ isOpaqueTexels: true }), material];
  const depth = material.createDepthMaterial();
  depth.setValues({ transparent: true, depthWrite: true, colorWrite: false });
  if (!pass.isFarSide) return [depth, material];
  depth.setValues({ ...FAR_STENCIL, stencilZPass: THREE.ReplaceStencilOp });
  const beyond = material.createVariant({ isFarSide: false, needsStencil: true });
  beyond.setValues({ ...FAR_STENCIL, depthFunc: THREE.GreaterDepth, stencilFunc: THREE.EqualStencilFunc });
  return [depth, beyond, material];
}

/**
 * Shades a mesh with one part's materials. Further passes, such as clouds, become its children. They
 * share its geometry, and its skeleton, morphs or instances.
 */
export function dress(mesh, materials) {
  const surface = materials.find((material) => material.pass.isSurface);
  removePasses(mesh);
  if (!mesh.geometry.hasAttribute('normal')) mesh.geometry.computeVertexNormals();
  mesh.material = surface;
  for (const [order, material] of materials.flatMap(layersOf).entries()) {
    const layer = material === surface ? mesh : addPass(mesh, mesh.clone(false));
    Object.assign(layer, { material, renderOrder: order, receiveShadow: !material.pass?.isOverlay });
  }
  mesh.castShadow = true;
  surface.prepare(mesh);
  return mesh;
}

export function removePasses(mesh) {
  mesh.remove(...mesh.children.filter((child) => child.userData.isHalflightPass));
}

/** Makes an object a further pass of a mesh. */
export function addPass(mesh, layer) {
  layer.position.set(0, 0, 0);
  layer.quaternion.identity();
  layer.scale.set(1, 1, 1);
  layer.updateMatrix();
  // A shell reaches beyond the geometry's bounds.
  Object.assign(layer, { name: '', visible: true, frustumCulled: false, userData: { isHalflightPass: true }, raycast() {} });
  // The mesh casts the shadow, even after a page has set castShadow on everything in its model.
  Object.defineProperty(layer, 'castShadow', { get: () => false, set() {} });
  for (const shared of ['layers', 'instanceMatrix', 'count', 'morphTargetInfluences']) {
    if (shared in layer) Object.defineProperty(layer, shared, { get: () => mesh[shared], set() {} });
  }
  mesh.add(layer);
  return layer;
}
