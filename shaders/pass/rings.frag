// A planet's rings. Shading.kept holds their colour and their opacity.
#include "lib/srgb.glsl"
#include "pass/globe.glsl"

Shading passBegin(Fragment f, Tuning t) {
  Shading d = bareShading(f, t.part);
  vec3 point = positionOf(f) / t.part.radius;
  vec3 V = toModel(f, f.V);
  vec3 outward = unit(point);
  float pixel = length(vec2(dot(toModel(f, worldDxOf(f)), outward), dot(toModel(f, worldDyOf(f)), outward)));
  pixel /= t.part.radius;
  vec4 mapped = ringsAt(length(point), pixel);
  // At a slant, a gap that is averaged with its banks would be as opaque as they are.
  float clear = 0.0;
  for (int i = 0; i < 4; i++) {
    float radius = length(point) + 0.3 * pixel * (float(i) - 1.5);
    clear += 0.25 * ringTransmittance(ringsAt(radius, 0.3 * pixel).a, V);
  }
  d.kept = vec4(decodeSrgb(mapped.rgb), mapped.a);
  d.coverage = (1.0 - clear) * planetClearness(point, V, t.params);
  return d;
}

vec4 passLight(Shading d, Light light, Tuning t) {
  vec3 point = positionOf(d.fragment) / t.part.radius;
  vec3 L = toModel(d.fragment, light.L);
  float lit = planetRingLight(point, d.kept.a, L, toModel(d.fragment, d.fragment.V), light.radius);
  return vec4(d.kept.rgb * light.color * (light.falloff * lit), 0.0);
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return d.kept.rgb * 0.5 * (ambient.front + ambient.back);
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb, 1.0);
}
