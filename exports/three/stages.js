// The entry points that join Halflight's shading to three.js. Each takes a material's shared code.
import lights from './lights.js';
import toneMap from './toneMap.js';

const varyings = /* glsl */ `
varying vec3 vModel;
varying vec3 vWorld;
varying vec3 vWorldNormal;
varying vec4 vWorldTangent;
varying vec4 vPaint;
varying vec4 vUvAndBody;
varying vec4 vMoreUvs;
varying vec4 vBounce0;
varying vec4 vBounce1;
varying float vBounce2;
varying mat3 vAxes;  // a model unit along each of the model's axes, in the world
uniform float time;
`;

export const vertexShader = (shared) => /* glsl */ `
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
attribute vec4 color;
#ifndef USE_TANGENT
  attribute vec4 tangent;
#endif
attribute vec2 uv1, uv2, uv3, texcoord_4, texcoord_5, texcoord_6, texcoord_7;

// A pass for depth alone and the pass that then shades must agree to the bit.
invariant gl_Position;

void main() {
  hl_Tuning t = hl_tuning();
  #include <batching_vertex>
  #include <morphinstance_vertex>
  #include <beginnormal_vertex>
  #include <morphnormal_vertex>
  #include <begin_vertex>
  #include <morphtarget_vertex>
  vec3 restNormal = objectNormal;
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
  vWorld = (placed * vec4(transformed, 1.0)).xyz;
  vWorldNormal = normalize(restNormal * inverse(axes));
  vWorldTangent = vec4(hl_unit(axes * tangent.xyz), tangent.w * sign(determinant(axes)));
  float unitLength = part_meshUnit * (hl_IS_POSED ? 1.0 : length(axes[1]));
  hl_Baked b = hl_bakedAt(BAKE_UV);
  hl_Axes a = hl_modelAxes(b, axes[0], axes[1], axes[2], vWorldNormal, vWorldTangent, t.part);
  vAxes = mat3(a.x, a.y, a.z) * unitLength;
  vec3 rest = hl_restPosition(b, BAKE_UV, transformed, t.part);
  vec3 eye = rest + hl_intoModel(a, (cameraPosition - vWorld) / unitLength);
  vModel = hl_passPosition(rest, hl_intoModel(a, vWorldNormal), eye, t);
  vWorld += unitLength * hl_vertexOffset(b, a, rest, vModel, time, t);
  vPaint = color;
  vUvAndBody = vec4(hl_firstUvs(FIRST_UV), b.body);
  vMoreUvs = hl_moreUvs(SECOND_UV, THIRD_UV);
  vBounce0 = b.bounce0;
  vBounce1 = b.bounce1;
  vBounce2 = b.bounce2;
  vec4 mvPosition = viewMatrix * vec4(vWorld, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  #include <logdepthbuf_vertex>
  #include <clipping_planes_vertex>
  #include <fog_vertex>
  if (hl_passIsOnTop(eye, t)) {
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

const fragment = (shared) => /* glsl */ `
#include <common>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
${varyings}
${shared}
uniform float pixelAngle;

hl_Fragment thisFragment() {
  hl_Fragment f;
  vec3 toEye = cameraPosition - vWorld;
  float unitLength = length(vAxes[1]);
  hl_pixelPosition = vModel;
  hl_pixelWorldDx = dFdx(vWorld) / unitLength;
  hl_pixelWorldDy = dFdy(vWorld) / unitLength;
  hl_pixelToEye = toEye / unitLength;
  hl_pixelTime = time;
  hl_pixelUv = vUvAndBody.xy;
  hl_pixelUvDx = dFdx(hl_pixelUv);
  hl_pixelUvDy = dFdy(hl_pixelUv);
  hl_pixelMoreUvs = vMoreUvs;
  hl_pixelMoreUvsDx = dFdx(hl_pixelMoreUvs);
  hl_pixelMoreUvsDy = dFdy(hl_pixelMoreUvs);
  f.pixelAngle = isOrthographic ? pixelAngle / length(toEye) : pixelAngle;
  f.axisX = normalize(vAxes[0]);
  f.axisY = normalize(vAxes[1]);
  f.axisZ = normalize(vAxes[2]);
  f.normal = vWorldNormal;
  f.tangent = vWorldTangent;
  f.V = isOrthographic ? vec3(0.0, 0.0, 1.0) * mat3(viewMatrix) : normalize(toEye);
  #ifdef FLIP_SIDED
    f.facing = -1.0;
  #else
    f.facing = gl_FrontFacing ? 1.0 : -1.0;
  #endif
  f.color = vPaint;
  f.body = vUvAndBody.zw;
  f.bounce0 = vBounce0;
  f.bounce1 = vBounce1;
  f.bounce2 = vBounce2;
  return f;
}
`;

export const depthShader = (shared) => /* glsl */ `
${fragment(shared)}
void main() {
  vec4 diffuseColor = vec4(1.0);
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  if (hl_IS_CUT_OUT && hl_cutOut(thisFragment(), hl_tuning().part) < LEAST_COVERAGE) discard;
  gl_FragColor = vec4(vec3(1.0 - gl_FragCoord.z), 1.0);
}
`;

export const fragmentShader = (shared) => /* glsl */ `
${fragment(shared)}
#include <fog_pars_fragment>
${lights}
${toneMap}
uniform bool usesLookToneMap;
uniform bool isMultisampled;

// Encodes premultiplied light. A plain canvas blends colours that are already encoded, where Halflight
// blends light; this colour and opacity give the same result over two greys. In a linear target they
// are the light's own.
vec4 encodedForBlending(vec4 light, float dark) {
  vec2 greys = vec2(min(dark, 0.2), 0.45);
  vec2 before = linearToOutputTexel(vec4(greys, 0.0, 1.0)).xy;
  vec2 after = linearToOutputTexel(vec4(luminance(light.rgb) + (1.0 - light.a) * greys, 0.0, 1.0)).xy;
  float kept = (after.y - after.x) / (before.y - before.x);
  vec3 overDark = linearToOutputTexel(vec4(light.rgb + (1.0 - light.a) * greys.x, 1.0)).rgb;
  return vec4(overDark - kept * before.x, 1.0 - kept);
}

void main() {
  vec4 diffuseColor = vec4(1.0);
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  hl_Tuning t = hl_tuning();
  hl_Shading d = hl_passBegin(thisFragment(), t);
  d.surface.normalVariance = hl_normalSpread(dFdx(d.surface.glossN), dFdy(d.surface.glossN));
  vec4 sum = directLight(d, t);
  sum.rgb += hl_passAmbient(d, ambientAround(d.surface), t);
  if (hl_HAS_CLEARCOAT) sum.rgb += d.coatReflectance * ambientAround(hl_coatOf(d)).reflection;
  gl_FragColor = hl_passEnd(d, sum, t);
  if (usesLookToneMap) gl_FragColor.rgb = tone_shown(gl_FragColor.rgb);
  #include <tonemapping_fragment>
  #ifdef ALPHA_TO_COVERAGE
    if (d.coverage < (isMultisampled ? 0.02 : 0.5)) discard;
    gl_FragColor.a = isMultisampled ? hl_coveredSamples(d.coverage, gl_FragCoord.xy) : 1.0;
    #include <colorspace_fragment>
  #else
    if (hl_IS_CUT_OUT && d.coverage < (hl_IS_ALPHA_BLENDED ? 0.02 : 0.5)) discard;
    gl_FragColor *= hl_IS_CUT_OUT && !hl_IS_ALPHA_BLENDED ? 1.0 : d.coverage;
    gl_FragColor = encodedForBlending(gl_FragColor, d.overBody * luminance(gl_FragColor.rgb));
  #endif
  #if defined(USE_FOG) && !defined(ALPHA_TO_COVERAGE)
    #define fogColor (fogColor * gl_FragColor.a)
  #endif
  #include <fog_fragment>
}
`;
