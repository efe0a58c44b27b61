// Alien skin, which lets what is behind it through its windows.
#include "pass/layered.glsl"

Shading passBegin(Fragment f, Tuning t) {
  Shading d = layeredShading(f, t);
  // Where windows may open, alpha is theirs, so a cut-out has a hard edge.
  if (IS_CUT_OUT && (IS_ALPHA_BLENDED || t.params.threshold < 1.0)) {
    d.coverage = step(0.5, d.coverage);
  }
  return d;
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb + d.kept.rgb, SHOWS_WINDOWS ? 1.0 - (1.0 - d.plainShare) * alienWindow(d.surface, t.params) : 1.0);
}
