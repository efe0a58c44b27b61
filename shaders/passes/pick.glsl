// What is under a point, as three pixels of fixed-point numbers: normal, position and colour.
#include "passes/maps.glsl"

uniform int uNumber;  // of the part, counted from 1

out ivec4 oAnswer;

void answer(Surface bare) {
  Surface s = dress(bare, uParams);
  if (IS_CUT_OUT && coverage() < 0.5) {
    discard;
  }
  vec3 value = gl_FragCoord.x < 1.0 ? s.N : gl_FragCoord.x < 2.0 ? vWorld : s.albedo;
  oAnswer = ivec4(value * 1048576.0, uNumber);
}
