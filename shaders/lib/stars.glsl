// Generated stars.
#include "lib/noise.glsl"

// At most one star to a cell of a lattice, kept clear of the cell's walls so that none is cut.
vec3 starlight(vec3 direction, float pixelAngle) {
  vec3 cell = floor(direction * 160.0);
  float cellRandom = cellValue(cell);
  if (cellRandom < 0.7) {
    return splat(0.0);
  }
  vec3 place = fract(cellRandom * vec3(61.0, 173.0, 419.0));
  vec3 star = unit(cell + 0.25 + 0.5 * place);
  vec3 inCell = abs(star * 160.0 - cell - 0.5);
  // A star is about a pixel wide at any size of picture, so that it does not twinkle as it moves.
  float width = min(0.7 * pixelAngle, 0.0005);
  float spot = exp(-square(length(direction - star) / width)) * step(largest(inCell), 0.32);
  float brightness = 0.03 + raise((cellRandom - 0.7) / 0.3, 14.0);
  return mix(vec3(1.0, 0.8, 0.62), vec3(0.7, 0.82, 1.0), place.x) * (spot * brightness);
}
