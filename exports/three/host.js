// The GLSL between Halflight's shading and three.js that both renderers use. It has no preprocessor
// lines, arrays or matrices, so that webgpu/wgsl.js can translate it.
import toneMap from './toneMap.js';

/** What the vertex stage writes, by name. Each renderer declares them. */
export const VARYINGS = {
  vModel: 'vec3',
  vWorld: 'vec3',
  vWorldNormal: 'vec4', // w: the bounce's last factor
  vWorldTangent: 'vec4',
  vAxisX: 'vec4', // w: a model unit's length in the world, negative if the model is mirrored
  vAxisY: 'vec3',
  vPaint: 'vec4',
  vUvAndBody: 'vec4',
  vMoreUvs: 'vec4',
  vBounce0: 'vec4',
  vBounce1: 'vec4',
};

export const vertexHost = /* glsl */ `
uniform float time;
uniform float rootScale;
bool isOnTop;

// own is the vertex in its geometry. The other points and directions are posed, and in the world.
void placeVertex(vec3 own, vec3 point, vec3 N, vec4 T, vec3 meshX, vec3 meshY, vec3 meshZ, vec3 camera, vec2 bakeUv) {
  hl_Tuning t = hl_tuning();
  hl_Baked baked = hl_bakedAt(bakeUv);
  hl_Axes axes = hl_modelAxes(baked, meshX, meshY, meshZ, N, T, t.part);
  float unitLength = t.part.meshUnit * (hl_IS_POSED ? rootScale : length(meshY));
  vec3 rest = hl_restPosition(baked, bakeUv, own, t.part);
  vec3 eye = rest + hl_intoModel(axes, (camera - point) / unitLength);
  isOnTop = hl_passIsOnTop(eye, t);
  vModel = hl_passPosition(rest, hl_intoModel(axes, N), eye, t);
  vWorld = point + unitLength * hl_vertexOffset(baked, axes, rest, vModel, time, t);
  vWorldNormal = vec4(N, baked.bounce2);
  vWorldTangent = T;
  vAxisX = vec4(axes.x, dot(cross(axes.x, axes.y), axes.z) < 0.0 ? -unitLength : unitLength);
  vAxisY = axes.y;
  vUvAndBody.z = baked.body.x;
  vUvAndBody.w = baked.body.y;
  vBounce0 = baked.bounce0;
  vBounce1 = baked.bounce1;
}

void paintVertex(vec4 paint, vec2 firstUv, vec2 secondUv, vec2 thirdUv) {
  vPaint = paint;
  vUvAndBody = vec4(hl_firstUvs(firstUv), vUvAndBody.zw);
  vMoreUvs = hl_moreUvs(secondUv, thirdUv);
}
`;

/** All that a pass for depth alone needs. */
export const coverageHost = /* glsl */ `
uniform float time;
hl_Fragment thisFragment;
hl_Tuning thisTuning;
float unitLength;

// backward is the way that an orthographic camera's back faces, and is zero for any other camera.
void findFragment(vec3 camera, vec3 backward, float pixelAngle, float facing) {
  bool isParallel = dot(backward, backward) > 0.0;
  unitLength = abs(vAxisX.w);
  hl_pixelPosition = vModel;
  hl_pixelWorldDx = dFdx(vWorld) / unitLength;
  hl_pixelWorldDy = dFdy(vWorld) / unitLength;
  hl_pixelToEye = (camera - vWorld) / unitLength;
  hl_pixelTime = time;
  hl_pixelUv = vUvAndBody.xy;
  hl_pixelUvDx = dFdx(hl_pixelUv);
  hl_pixelUvDy = dFdy(hl_pixelUv);
  hl_pixelMoreUvs = vMoreUvs;
  hl_pixelMoreUvsDx = dFdx(vMoreUvs);
  hl_pixelMoreUvsDy = dFdy(vMoreUvs);
  hl_Fragment f;
  f.axisX = hl_unit(vAxisX.xyz);
  f.axisY = hl_unit(vAxisY);
  f.axisZ = hl_unit(cross(vAxisX.xyz, vAxisY)) * sign(vAxisX.w);
  f.normal = vWorldNormal.xyz;
  f.tangent = vWorldTangent;
  f.V = isParallel ? backward : hl_unit(hl_pixelToEye);
  f.facing = facing;
  f.pixelAngle = isParallel ? pixelAngle / distance(camera, vWorld) : pixelAngle;
  f.color = vPaint;
  f.body = vUvAndBody.zw;
  f.bounce0 = vBounce0;
  f.bounce1 = vBounce1;
  f.bounce2 = vWorldNormal.w;
  thisFragment = f;
  thisTuning = hl_tuning();
}

float thisCoverage() {
  return hl_IS_CUT_OUT ? hl_cutOut(thisFragment, thisTuning.part) : 1.0;
}

// A shadow map has no samples, so noise stands in for sparse hair, and for a cut-out too fine to have an edge.
bool castsShadow(vec2 pixel) {
  float noise = 0.05 + 0.9 * hl_gradientNoise(pixel);
  if (hl_IS_ALPHA_BLENDED || !hl_HAS_USERS_ALPHA) {
    float least = hl_IS_VOLUME && hl_IS_ALPHA_BLENDED ? noise : thisTuning.part.alphaCutoff;
    return hl_paintOf(thisFragment, thisTuning.part).a >= least;
  }
  float coverage = thisCoverage();
  return coverage >= mix(noise, 0.5, hl_ease(0.02, 0.1, fwidth(coverage)));
}
`;

// Soft shadows that harden toward contact, as in Halflight. three.js's maps say only whether a point is
// lit, so the renderer asks that of each of SHADOW_TAPS points, in four runs: to search for casters, to
// find by bisection how far off the first and the last of those are, to filter, and to see whether the
// light reaches where it would enter the body.
const shadows = /* glsl */ `
const int SEARCH_TAPS = 12;
const int BISECTIONS = 4;
const int FILTER_TAPS = 20;
const int ENTRY_TAPS = 8;
const int GAP_START = SEARCH_TAPS;
const int FILTER_START = GAP_START + 2 * BISECTIONS;
const int ENTRY_START = FILTER_START + FILTER_TAPS;
const int SHADOW_TAPS = ENTRY_START + ENTRY_TAPS;
// In model units. A penumbra stops widening once its caster is this far away.
const float FARTHEST_CASTER = 0.6;
// On a whole figure, a wider search would miss a thin caster at one pixel and find it at the next.
const float WIDEST_ON_FLESH_MM = 22.0;

vec3 tapOrigin;
vec3 tapNormal;
vec3 tapAcross;
vec3 tapAlong;
float tapTexel;
float narrowest;
float widest;
float entryDepth;
int casters;
int firstCaster;
int lastCaster;
vec2 gapRoots;  // of the two casters' distances, as shares of the farthest
float litHere;
float litEntry;

// texel is a texel's width in the world, and radius is the light's own blur in texels.
void beginShadow(float texel, float radius) {
  vec3 L = thisLight.L;
  // A sheet's normals may be bent, and its lit side is whichever faces the light.
  vec3 facet = hl_unit(cross(hl_pixelWorldDx, hl_pixelWorldDy));
  vec3 outward = hl_unit(vWorldNormal.xyz) * (hl_IS_TWO_SIDED ? thisFragment.facing : 1.0);
  tapNormal = hl_isSheet(thisShading) ? facet * sign(dot(facet, L)) : outward;
  vec3 level = normalize(cross(L, abs(L.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  float angle = 2.0 * hl_PI * hl_gradientNoise(thisPixel);
  tapAcross = cos(angle) * level + sin(angle) * cross(L, level);
  tapAlong = cross(L, tapAcross);
  hl_Light pinpoint = thisLight;
  pinpoint.radius = 0.0;
  float scatter = unitLength * hl_shadowBlur(thisShading, pinpoint, thisTuning);
  // Lifted most at the terminator, where the filter would otherwise find the surface's own bulge.
  tapOrigin = vWorld + tapNormal * (1.5 * texel + scatter * hl_square(1.0 - hl_clamp01(dot(tapNormal, L)))) + L * texel;
  tapTexel = texel;
  narrowest = texel * (radius + 0.5) + scatter;
  float limit = scatter > 0.0 ? max(WIDEST_ON_FLESH_MM / thisTuning.part.mmPerUnit, 0.02) : 1.0;
  widest = narrowest + min(unitLength * min(thisLight.radius * FARTHEST_CASTER, limit), 48.0 * texel);
  entryDepth = unitLength * hl_entryDepth(thisShading, L);
  casters = 0;
  gapRoots = vec2(0.5, 0.5);
  litHere = 0.0;
  litEntry = 0.0;
}

// When all of the search agrees, so would the filter.
bool needsShadowTap(int k) {
  float NoL = dot(tapNormal, thisLight.L);
  if (k >= ENTRY_START) {
    return casters > 0 && entryDepth > 0.0 && NoL < 0.4;
  }
  return k < SEARCH_TAPS || (casters > 0 && casters < SEARCH_TAPS);
}

// Turning by the golden angle spreads any number of taps evenly.
vec3 heading(int k) {
  return cos(2.399963 * float(k)) * tapAcross + sin(2.399963 * float(k)) * tapAlong;
}

// A tap follows the surface toward the light but never away, so a slope does not shade itself.
vec3 surfaceTap(vec3 aside) {
  return tapOrigin + aside + thisLight.L * max(-dot(aside, tapNormal), 0.0) / max(dot(tapNormal, thisLight.L), 0.2);
}

// They gather at the rim, and in the middle, where a small caster that touches would be missed.
vec3 searchTap(int k) {
  return surfaceTap(heading(k) * (1.3 * widest * hl_ease(0.0, float(SEARCH_TAPS), float(k + 1))));
}

// The entry taps lie ever deeper, since the body may be thicker than its bake says.
float entryReach(int k) {
  return entryDepth + min(entryDepth, 0.5 * unitLength) * (float(k - ENTRY_START) + 0.5) / float(ENTRY_TAPS);
}

vec3 shadowTap(int k) {
  vec2 gaps = gapRoots * gapRoots * FARTHEST_CASTER * unitLength;
  if (k < FILTER_START) {
    bool isOfFirst = k < GAP_START + BISECTIONS;
    vec3 place = searchTap(k < GAP_START ? k : isOfFirst ? firstCaster : lastCaster);
    return place + thisLight.L * (k < GAP_START ? 0.0 : min(isOfFirst ? gaps.x : gaps.y, 0.9 * lightDistance));
  }
  if (k < ENTRY_START) {
    int nth = k - FILTER_START;
    // Taps crowd toward the middle, which gives a penumbra soft ends.
    float radius = min(narrowest + thisLight.radius * 0.5 * (gaps.x + gaps.y), widest);
    return surfaceTap(heading(nth) * radius * pow((float(nth) + 0.5) / float(FILTER_TAPS), 0.65));
  }
  float spread = min(2.0 * tapTexel + 0.3 * entryDepth, 16.0 * tapTexel) * sqrt(fract(0.618 * float(k)));
  return vWorld + heading(k) * spread + thisLight.L * entryReach(k);
}

// Where a tap reads a flat map of this size. Halflight compares with one texel, and three.js blends
// four comparisons, which is kept where texels are large enough to see.
vec2 tapInMap(vec2 place, vec2 size) {
  float pixel = unitLength * max(length(hl_pixelWorldDx), length(hl_pixelWorldDy));
  return mix(place, (floor(place * size) + 0.5) / size, hl_ease(1.0, 2.0, pixel / tapTexel));
}

void addShadowTap(int k, float lit) {
  if (k < GAP_START) {
    if (lit < 0.75) {
      firstCaster = casters == 0 ? k : firstCaster;
      lastCaster = k;
      casters += 1;
    }
  } else if (k < FILTER_START) {
    float change = (lit < 0.5 ? 0.25 : -0.25) * exp2(-float((k - GAP_START) % BISECTIONS));
    gapRoots += k < GAP_START + BISECTIONS ? vec2(change, 0.0) : vec2(0.0, change);
  } else if (k < ENTRY_START) {
    litHere += lit / float(FILTER_TAPS);
  } else {
    // A tap that is past the lamp has found it inside the body.
    litEntry += (entryReach(k) >= lightDistance ? 1.0 : lit) / float(ENTRY_TAPS);
  }
}

void endShadow(float intensity) {
  float here = casters == 0 ? 1.0 : litHere;
  thisLight = hl_withShadow(thisShading, thisLight, mix(1.0, here, intensity), mix(1.0, litEntry, intensity));
}
`;

/** The steps of shading a pixel, in order. Directions are in the world, and colours in three.js's units. */
export const shadingHost = /* glsl */ `
${coverageHost}
${toneMap}
hl_Shading thisShading;
hl_Light thisLight;
float lightDistance;
vec2 thisPixel;
vec4 lightSum;

// Most of a blend's fragments are clear, or are for its other draw. They can end at once, unless one of
// the same four pixels needs them for its derivatives. A clear cornea has no map, and still glints.
bool isUnneeded(float leastCoverage) {
  if (!hl_IS_ALPHA_BLENDED || (!hl_HAS_COLOR_MAP && leastCoverage < 1.0)) {
    return false;
  }
  float needed = step(leastCoverage, thisCoverage());
  needed += fwidth(needed);
  return needed + fwidth(needed) == 0.0;
}

void beginShading(vec2 pixel) {
  thisPixel = pixel;
  thisShading = hl_passBegin(thisFragment, thisTuning);
  thisShading.surface.normalVariance = hl_normalSpread(dFdx(thisShading.surface.glossN), dFdy(thisShading.surface.glossN));
  lightSum = vec4(0.0, 0.0, 0.0, 0.0);
}

void beginSun(vec3 L, vec3 radiance, float size) {
  thisLight = hl_sunLight(L, radiance / hl_PI, size);
  lightDistance = 1e30;
}

// Far off, it is as bright as on any other material. Within a model unit, it levels out.
void beginLamp(vec3 toLamp, vec3 intensity, float size, float range, float decay, float cone) {
  vec3 offset = toLamp / unitLength;
  float scale = pow(1.0 + dot(offset, offset), 1.0 - 0.5 * decay) / (hl_PI * pow(unitLength, decay));
  thisLight = hl_lampLight(thisShading, offset, intensity * scale, size, range > 0.0 ? range / unitLength : 1e6, cone);
  lightDistance = length(toLamp);
}

float spotBeam(vec3 toLamp, vec3 backward, float outerCosine, float innerCosine) {
  return hl_coneFalloff(dot(hl_unit(toLamp), backward), outerCosine, innerCosine);
}
${shadows}
void addLight() {
  lightSum += hl_passLight(thisShading, thisLight, thisTuning);
}

vec3 shadingNormal() {
  return thisShading.surface.N;
}

// Where the surface, or its clear coat, mirrors the eye, and in w how roughly.
vec4 mirrored(bool isCoat) {
  hl_Surface s = thisShading.surface;
  if (isCoat) {
    s = hl_coatOf(thisShading);
  }
  return vec4(reflect(-s.V, s.glossN), sqrt(sqrt(hl_square(hl_square(s.roughness)) + s.normalVariance)));
}

// front and back are what white Lambert would show, facing along shadingNormal and against it.
void addAmbient(vec3 front, vec3 back, vec3 reflection, vec3 coatReflection) {
  hl_Ambient ambient;
  ambient.front = front;
  ambient.back = back;
  ambient.reflection = reflection;
  vec3 coat = hl_HAS_CLEARCOAT ? thisShading.coatReflectance * coatReflection : hl_splat(0.0);
  lightSum += vec4(hl_passAmbient(thisShading, ambient, thisTuning) + coat, 0.0);
}

// Premultiplied, but not yet by its coverage.
vec4 shadedColor(bool isToneMapped) {
  vec4 shaded = hl_passEnd(thisShading, lightSum, thisTuning);
  return vec4(isToneMapped ? tone_shown(shaded.rgb) : shaded.rgb, shaded.a);
}

float shadedCoverage() {
  return thisShading.coverage;
}

float coveredSamples() {
  return hl_coveredSamples(thisShading.coverage, thisPixel);
}
`;
