// A solid, cut-out or blended surface. depth.frag has already chosen the samples that a cut-out covers.
#include "passes/shading.glsl"
#include "passes/output.glsl"

void main() {
  Shade shade = findShade();
  Surface s = dressed(mappedSurface());
  // Its clear parts may lie in the very plane of another surface.
  if (IS_CUT_OUT && coverage() < LEAST_COVERAGE) {
    discard;
  }
  float opacity = IS_BLENDED ? coverage() : 1.0;
  show(shaded(s, shade), 1.0);
  oColor *= opacity;
}
