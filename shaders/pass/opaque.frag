// A solid, cut-out or alpha-blended surface.
#include "pass/layered.glsl"

Shading passBegin(Fragment f, Tuning t) {
  return layeredShading(f, t);
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb + d.kept.rgb, 1.0);
}
