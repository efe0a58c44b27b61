// The mesh as it is.
#include "pass/tuning.glsl"

vec3 passPosition(vec3 position, vec3 normal, vec3 eye, Tuning t) {
  return position;
}

bool passIsOnTop(vec3 eye, Tuning t) {
  return false;
}
