// Where a planet's shell of air is, for an eye that is measured from its centre.
#include "pass/tuning.glsl"

// Near a ball's shell, its front faces are cut by the near plane or are behind the eye. There the
// back faces are drawn over everything instead, and stand for the rays that reach them.
bool isAtShell(vec3 eye, float radius, Planet p) {
  return IS_BALL && length(eye) < radius * p.shellScale + 0.05;
}

// Soft air is worked out for a ball. Other meshes curve some four times as tightly as their bounds.
Planet asBall(Planet given) {
  Planet p = given;
  p.shellScale = IS_BALL ? p.shellScale : 4.0 * p.shellScale - 3.0;
  return p;
}

// For an eye at the shell, where its ray along -V is first in the air.
vec3 airEntry(vec3 eye, vec3 V, float radius, Planet p) {
  return eye - V * max(dot(eye, V) - halfChord(radius * p.shellScale, length(cross(eye, V))), 0.0);
}

// The radius, as a multiple of the ground's, at which rays start in the air.
float airStart(vec3 eye, float radius, Planet p) {
  return isAtShell(eye, radius, p) ? clamp(length(eye) / radius, 1.0, p.shellScale) : asBall(p).shellScale;
}
