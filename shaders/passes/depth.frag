// Depth alone: for shadow maps, and to find the nearest face before one is shaded.
#include "passes/maps.glsl"
#include "passes/grain.glsl"

uniform int uNumber;  // 1 if alpha becomes the samples that are covered

out vec4 oColor;

void main() {
  if (IS_CUT_OUT && uNumber == 1) {
    float covered = IS_BLENDED ? floor(coverage()) : coverage();
    if (covered < LEAST_COVERAGE) {
      discard;
    }
    oColor = vec4(coveredSamples(covered, picturePixel()));
  } else if (IS_CUT_OUT && paint().a < uAlphaCutoff) {
    discard;
  }
}
