// depth.frag for a part that is cut out or blended.
#include "host/fragment.glsl"
#include "host/noise.glsl"
#include "pass/mapped.glsl"
#include "layers"

// Fainter texels take no layer of their own, since their order hardly shows.
const float LEAST_PEELED = 0.06;

uniform bool uIsAlphaToCoverage;

out vec4 oColor;

void main() {
  float coverage = cutOut(thisFragment(), uPart);
  // A shadow map has no samples, so noise stands in where a cut-out is partly covered but has no edge.
  float noise = 0.05 + 0.9 * gradientNoise(gl_FragCoord.xy);
  float least = mix(noise, 0.5, ease(0.02, 0.1, fwidth(coverage)));
  if (uIsAlphaToCoverage) {
    coverage = IS_ALPHA_BLENDED ? floor(coverage) : coverage;
    least = LEAST_COVERAGE;
    oColor = vec4(coveredSamples(coverage, picturePixel()));
  } else if (IS_ALPHA_BLENDED || !HAS_USERS_ALPHA) {
    coverage = paintOf(thisFragment(), uPart).a;
    // Sparse hair lets its share of the light by, once the shadow's filter has evened out the noise.
    least = IS_PEELING ? LEAST_PEELED : IS_VOLUME && IS_ALPHA_BLENDED ? noise : uPart.alphaCutoff;
  }
  if (!IS_IN_LAYER || coverage < least) {
    discard;
  }
}
