// Alien skin, which lets what is behind it through its windows.
#include "passes/shading.glsl"
#include "passes/output.glsl"

void main() {
  Shade shade = findShade();
  Surface s = dressed(mappedSurface());
  vec3 color = shaded(s, shade);
  // With no windows it is a solid, and must fill every sample that depth.frag chose.
  if (IS_CUT_OUT && coverage() < (IS_BLENDED || uParams.threshold < 1.0 ? 0.5 : LEAST_COVERAGE)) {
    discard;
  }
  show(color, SHOWS_WINDOWS ? 1.0 - alienWindow(s, uParams) : 1.0);
}
