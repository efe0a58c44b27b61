// An eye. Its iris is found in the colour map, as what is darker than a ring round it. So it needs
// no centre, and may lie anywhere in a map, as may a second one.
#include "pass/layered.glsl"

const int RING_TAPS = 8;

// Under a half, so that a host which can only cut out, as for its shadows, leaves a cornea out.
const float CORNEA_COVERAGE = 0.49;

// The root of the map's brightness, blurred over `texels`. What is clear shows the white behind it.
float lightnessAt(vec2 uv, float texels) {
  vec4 texel = mapLevel(MAP_COLOR, uv, log2(max(texels, 1.0)));
  return sqrt(mix(0.6, dot(texel.rgb, vec3(0.5, 0.4, 0.1)), texel.a));
}

// The ring's mean lightness in z, and in xy how it leans toward +u and +v.
vec3 ringAt(vec2 uv, float radius) {
  vec3 sum = splat(0.0);
  for (int i = 0; i < RING_TAPS; i++) {
    float angle = 2.0 * PI * float(i) / float(RING_TAPS);
    vec2 heading = vec2(cos(angle), sin(angle));
    sum += vec3(heading, 1.0) * lightnessAt(uv + 1.2 * radius * heading / mapSize(MAP_COLOR), 0.6 * radius);
  }
  return sum / float(RING_TAPS);
}

Surface withIris(Shading d, Tuning t) {
  Surface s = d.surface;
  Fragment f = d.fragment;
  vec2 uv = uvOf(f, MAP_COLOR);
  vec3 alongU = alongUvOf(f, MAP_COLOR, vec2(1.0, 0.0));
  vec3 alongV = alongUvOf(f, MAP_COLOR, vec2(0.0, 1.0));
  // In texels.
  float radius = 0.5 * t.params.irisSize * mapSize(MAP_COLOR).x;
  vec3 ring = ringAt(uv, radius);
  float iris = eyeIris(lightnessAt(uv, 0.45 * radius), ring.z) * (1.0 - d.plainShare);
  vec2 outward = 3.5 * ring.xy / (ring.z + 1e-3);
  float depth = t.params.irisDepth * radius * iris * (1.0 - 0.6 * min(dot(outward, outward), 1.0));
  vec3 parallax = eyeParallax(s) * depth;
  vec2 seen = uv + vec2(dot(parallax, alongU), dot(parallax, alongV)) / mapSize(MAP_COLOR);
  vec3 albedo = max(barePaintOf(f, t.part).rgb, splat(0.0)) * mapAt(MAP_COLOR, seen).rgb;
  s = eyeWithIris(s, albedo, iris, outward.x * alongU + outward.y * alongV, t.params);
  s.albedo = mix(s.albedo, d.surface.albedo, d.plainShare);
  return s;
}

Shading passBegin(Fragment f, Tuning t) {
  Shading d = layeredShading(f, t);
  if (HAS_COLOR_MAP) {
    d.surface = withIris(d, t);
  } else if (IS_ALPHA_BLENDED) {
    // A clear cornea keeps its glint. kept.w is the share of its coverage that hides nothing.
    float coverage = max(d.coverage, CORNEA_COVERAGE);
    d.kept.w = 1.0 - d.coverage / coverage;
    d.surface.albedo *= 1.0 - d.kept.w;
    d.coverage = coverage;
  }
  return d;
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb + d.kept.rgb * (1.0 - d.kept.w), 1.0 - d.kept.w);
}
