// A planet's air.
#include "pass/globe.glsl"
#include "pass/air.glsl"

float airStartOf(Shading d, Tuning t) {
  return airStart(eyeOf(d.fragment), t.part.radius, t.params);
}

Shading passBegin(Fragment f, Tuning t) {
  Shading d = bareShading(f, t.part);
  if (isAtShell(eyeOf(f), t.part.radius, t.params)) {
    vec3 entry = airEntry(eyeOf(f), f.V, t.part.radius, t.params);
    d.surface.N = unit(entry);
    d.litNearer = dot(entry, f.V) - dot(positionOf(f), toModel(f, f.V));
  }
  d.overBody = ease(0.0, 0.02, 1.0 - closestApproach(airStartOf(d, t), dot(d.surface.N, f.V)));
  return d;
}

vec4 passLight(Shading d, Light light, Tuning t) {
  vec3 densest = toModel(d.fragment, densestPoint(d.surface.N, d.surface.V, airStartOf(d, t)));
  // At the limb, a ray gathers light from a long stretch of air.
  float lit = underRings(d, densest, 0.2 * (1.0 - d.overBody), light, t);
  return vec4(planetAir(d.surface, airStartOf(d, t), light, asBall(t.params)) * lit, 0.0);
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return splat(0.0);
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb, planetAirOpacity(d.surface, airStartOf(d, t), sum.rgb, asBall(t.params)));
}
