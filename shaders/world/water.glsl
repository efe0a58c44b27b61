// Seas, lakes and rivers of water.
#include "world/ice.glsl"

// A shelf follows the coast, wide off a plain and narrow off a range, and ends in a steep slope.
vec3 seaColor(Place place, Ground g) {
  float width = 0.06 + 0.22 * ease(-0.7, 0.9, g.broad) * fade(0.0, 0.4, place.uplift);
  float depth = -mix(place.shore, g.shore, 0.5) / width + 0.06 * g.patches;
  float shallows = exp(min(g.shore, 0.0) / (0.2 * width)) * ease(-0.9, 0.9, g.broad + 0.6 * g.patches + 0.03 * g.warmth - 0.6);
  return worldSea(-0.9 + 0.08 * g.broad + 0.5 * fade(0.0, 3.0, depth) + 0.8 * fade(0.75, 1.15, depth) + 0.7 * shallows
      + (0.25 + 0.2 * g.patches) * exp(min(g.shore + 0.002 * g.grain, 0.0) / 0.008));
}

Texel withWater(vec3 up, vec3 at, Place place, Ground g, vec3 land) {
  vec3 lake = worldSea(0.45 + 0.2 * g.patches - 0.7 * ease(-0.005, 0.05, place.lake + 0.004 * g.patches));
  vec3 liquid = mix(lake, seaColor(place, g), g.sea);
  float shown = max(g.sea, max(g.lake, 0.35 * g.river));
  Texel texel = Texel(mix(land, liquid, shown), g.height, max(g.sea, max(g.lake, g.river)), 0.0);
  // Degrees below the warmth at which the sea is half frozen. Shallows freeze first.
  float frost = -g.warmth - 12.5 + 5.0 * exp(min(g.shore, 0.0) / 0.08);
  if (frost > -11.0 || shellShare() > 0.0) {
    texel = frozen(up, at, g, frost, land, texel);
  }
  return texel;
}
