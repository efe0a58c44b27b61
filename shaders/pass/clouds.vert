// A planet's cloud layer. With nothing to show, its triangles collapse.
#include "pass/terrain.glsl"

vec3 passPosition(vec3 position, vec3 normal, vec3 eye, Tuning t) {
  float height = terrainHeight(position, t.params) + t.params.cloudHeight;
  return SHOWS_CLOUDS ? position + normal * (t.part.radius * height) : splat(0.0);
}
