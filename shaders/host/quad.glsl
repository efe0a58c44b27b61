// Sharing among the four pixels that are shaded together. All four must make each call.
#include "lib/math.glsl"

vec2 toMiddle() {
  return 0.5 - vec2(ivec2(gl_FragCoord.xy) & 1);
}

// The mean of a value that is never negative, over a row and a column of the four. Some GPUs give
// each pixel its own row and column, and others give all the same ones; either will do.
float quadMean(float value) {
  return fwidth(toMiddle().x * toMiddle().y * value);
}

// Smooths a shadow's noise, as several times the taps would. A true edge is left sharp.
float quadSmoothed(float shadow) {
  float rise = dFdx(shadow);
  float across = shadow + toMiddle().x * rise * (1.0 - ease(0.2, 0.5, abs(rise)));
  rise = dFdy(across);
  return clamp01(across + toMiddle().y * rise * (1.0 - ease(0.2, 0.5, abs(rise))));
}
