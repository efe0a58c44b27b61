// Depth alone: for shadow maps, and to find the nearest face before one is shaded.
#include "host/fragment.glsl"
#include "host/noise.glsl"
#include "pass/mapped.glsl"

uniform bool uIsAlphaToCoverage;

out vec4 oColor;

void main() {
  if (IS_CUT_OUT && uIsAlphaToCoverage) {
    float coverage = cutOut(thisFragment(), uPart);
    float covered = IS_ALPHA_BLENDED ? floor(coverage) : coverage;
    if (covered < LEAST_COVERAGE) {
      discard;
    }
    oColor = vec4(coveredSamples(covered, picturePixel()));
  } else if (IS_CUT_OUT && paintOf(thisFragment(), uPart).a < uPart.alphaCutoff) {
    discard;
  }
}
