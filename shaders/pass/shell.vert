// A planet's shell of air: the mesh pushed out along its normals, which scales a sphere.
#include "pass/air.glsl"

bool passIsOnTop(vec3 eye, Tuning t) {
  return isAtShell(eye, t.part.radius, t.params);
}

// Mirrored through its centre, a ball is the same ball turned inside out.
vec3 passPosition(vec3 position, vec3 normal, vec3 eye, Tuning t) {
  vec3 pushed = position + normal * (t.part.radius * (t.params.shellScale - 1.0));
  return SHOWS_AIR ? (passIsOnTop(eye, t) ? -1.0 : 1.0) * pushed : splat(0.0);
}
