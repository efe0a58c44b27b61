// A planet's clouds.
#include "pass/globe.glsl"

Shading passBegin(Fragment f, Tuning t) {
  Shading d = bareShading(f, t.part);
  float pixel = globePixel(d, t);
  vec3 drifted = planetDrifted(globeUp(f), timeOf(f), t.params);
  vec4 billows = planetBillows(drifted, pixel, t.params);
  // Seen edge-on, a sheet would stand off the outline as a hard ring.
  float faceOn = ease(0.0, sqrt(2.0 * t.params.cloudHeight), dot(d.surface.N, f.V));
  d.coverage = cloudCover(f, drifted, billows, pixel, t.params) * faceOn;
  if (d.coverage >= LEAST_OPACITY) {
    vec3 rise = 0.002 * gradient(MAP_CLOUDS, drifted, pixel) + 0.3 * billows.xyz;
    d.surface.bump = -alongSurface(d.surface, planetDrifted(rise, -timeOf(f), t.params));
  }
  d.overBody = 1.0;
  return d;
}

vec4 passLight(Shading d, Light light, Tuning t) {
  return vec4(planetCloud(d.surface, light, t.params), 0.0);
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return t.params.cloudColor * ambient.front;
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb, 1.0);
}
