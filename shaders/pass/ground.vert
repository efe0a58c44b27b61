// A planet's terrain.
#include "pass/terrain.glsl"

vec3 passPosition(vec3 position, vec3 normal, vec3 eye, Tuning t) {
  return position + normal * (t.part.radius * terrainHeight(position, t.params));
}
