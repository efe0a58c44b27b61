// A planet's rings. The ball is pressed flat and widened: one half of it then faces up and the other
// down, so just one layer is drawn from either side.
#include "lib/rings.glsl"
#include "pass/tuning.glsl"

bool passIsOnTop(vec3 eye, Tuning t) {
  return false;
}

vec3 passPosition(vec3 position, vec3 normal, vec3 eye, Tuning t) {
  return IS_BALL && SHOWS_RINGS ? vec3(position.x, 0.0, position.z) * RING_REACH : splat(0.0);
}
