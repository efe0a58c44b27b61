// Alien skin, which lets what is behind it through its windows.
#include "passes/shading.glsl"
#include "passes/output.glsl"

void main() {
  Shade shade = findShade();
  Surface s = dressed(mappedSurface());
  vec3 color = shaded(s, shade);
  if (IS_CUT_OUT && coverage() < 0.5) {
    discard;
  }
  show(color, SHOWS_WINDOWS ? 1.0 - alienWindow(s, uParams) : 1.0);
}
