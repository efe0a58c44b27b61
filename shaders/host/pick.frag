// What is under a point, as three pixels of fixed-point numbers: normal, position and colour.
#include "host/fragment.glsl"
#include "pass"

uniform int uDrawNumber;  // counted from 1

out ivec4 oAnswer;

void main() {
  Surface s = passBegin(thisFragment(), tuning()).surface;
  if (IS_CUT_OUT && cutOut(thisFragment(), uPart) < 0.5) {
    discard;
  }
  vec3 value = gl_FragCoord.x < 1.0 ? s.N : gl_FragCoord.x < 2.0 ? vWorld : s.albedo;
  oAnswer = ivec4(value * 1048576.0, uDrawNumber);
}
