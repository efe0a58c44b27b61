// Picks a planet's ground, whose maps lie by direction.
#include "passes/pick.glsl"
#include "passes/globe.glsl"

void main() {
  Surface s = bareSurface();
  Globe g = globeHere(s);
  if (HAS_OWN_COLOR) {
    answer(mappedSurface());
  } else {
    answer(globeSurface(s, g, planetGrit(g.up, g.pixel, uParams), uParams));
  }
}
