// The entry points for WebGLRenderer. Each takes a material's shared code.
import { coverageHost, shadingHost, VARYINGS, vertexHost } from '../host.js';
import { encodedForBlending } from './canvas.js';
import lights from './lights.js';

const varyings = Object.entries(VARYINGS).map(([name, type]) => `varying ${type} ${name};`).join('\n');

/** three.js declares only the first of a geometry's UV sets. */
const moreUvSets = (uvSets) => [...new Set(Object.values(uvSets))].filter((name) => name !== 'uv');

export const vertexShader = (shared, uvSets) => /* glsl */ `
#include <common>
#include <batching_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
${varyings}
${shared}
${vertexHost}
attribute vec4 color;
#ifndef USE_TANGENT
  attribute vec4 tangent;
#endif
${moreUvSets(uvSets).map((name) => `attribute vec2 ${name};`).join('\n')}

// A pass for depth alone and the pass that then shades must agree to the bit.
invariant gl_Position;

void main() {
  #include <batching_vertex>
  #include <morphinstance_vertex>
  #include <beginnormal_vertex>
  #include <morphnormal_vertex>
  #include <begin_vertex>
  #include <morphtarget_vertex>
  vec3 morphedNormal = objectNormal;
  mat4 placed = modelMatrix;
  #ifdef USE_INSTANCING
    placed *= instanceMatrix;
  #endif
  #ifdef USE_BATCHING
    placed *= batchingMatrix;
  #endif
  #ifdef USE_SKINNING
    #include <skinbase_vertex>
    #include <skinnormal_vertex>
    placed *= skinMatrix;
  #endif
  mat3 axes = mat3(placed);
  placeVertex(position, (placed * vec4(transformed, 1.0)).xyz, hl_unit(morphedNormal * inverse(axes)),
      vec4(hl_unit(axes * tangent.xyz), tangent.w * sign(determinant(axes))),
      axes[0], axes[1], axes[2], cameraPosition, ${uvSets.bake});
  paintVertex(color, ${uvSets.first}, ${uvSets.second}, ${uvSets.third});
  vec4 mvPosition = viewMatrix * vec4(vWorld, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  #include <logdepthbuf_vertex>
  #include <clipping_planes_vertex>
  #include <fog_vertex>
  if (isOnTop) {
    #ifdef USE_REVERSED_DEPTH_BUFFER
      gl_Position.z = 0.999 * gl_Position.w;
    #else
      gl_Position.z = -0.999 * gl_Position.w;
    #endif
    #ifdef USE_LOGARITHMIC_DEPTH_BUFFER
      vFragDepth = 1.0;
    #endif
  }
}
`;

const declarations = (shared) => /* glsl */ `
#include <common>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
${varyings}
${shared}
uniform float pixelAngle;
`;

const beginning = /* glsl */ `
  vec4 diffuseColor = vec4(1.0);
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  #ifdef FLIP_SIDED
    float facing = -1.0;
  #else
    float facing = gl_FrontFacing ? 1.0 : -1.0;
  #endif
  findFragment(cameraPosition, vec3(0.0, 0.0, float(isOrthographic)) * mat3(viewMatrix), pixelAngle, facing);
`;

export const depthShader = (shared, isForShadows) => /* glsl */ `
${declarations(shared)}
${coverageHost}
void main() {
  ${beginning}
  if (hl_IS_CUT_OUT && ${isForShadows ? '!castsShadow(gl_FragCoord.xy)' : 'thisCoverage() < 0.5'}) discard;
  gl_FragColor = vec4(vec3(1.0 - gl_FragCoord.z), 1.0);
}
`;

export const fragmentShader = (shared) => /* glsl */ `
${declarations(shared)}
${shadingHost}
#include <fog_pars_fragment>
${lights}
${encodedForBlending}
uniform bool isToneMapped;
uniform bool isMultisampled;
uniform float leastCoverage;

void main() {
  ${beginning}
  if (isUnneeded(leastCoverage)) discard;
  beginShading(gl_FragCoord.xy);
  addLights();
  gl_FragColor = shadedColor(isToneMapped);
  #include <tonemapping_fragment>
  if (hl_IS_CUT_OUT && shadedCoverage() < leastCoverage) discard;
  #ifdef ALPHA_TO_COVERAGE
    gl_FragColor.a = isMultisampled ? coveredSamples() : 1.0;
  #else
    gl_FragColor *= hl_IS_CUT_OUT && !hl_IS_ALPHA_BLENDED ? 1.0 : shadedCoverage();
  #endif
  #ifdef IS_BLENDED
    gl_FragColor = encodedForBlending(gl_FragColor);
    #define fogColor (fogColor * gl_FragColor.a)
  #else
    #include <colorspace_fragment>
  #endif
  #include <fog_fragment>
}
`;
