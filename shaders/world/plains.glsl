// Seas of rock: old floods of lava or salt.
#include "world/land.glsl"

Texel withPlains(Place place, Ground g, vec3 land, float snow) {
  float flooded = max(fade(-0.012, 0.012, g.shore + 0.004 * g.grain), 0.3 * g.lake + 0.15 * g.river);
  // Each flood has its own tone.
  float flood = ease(-0.05, 0.05, g.broad + 0.15 * g.patches) + ease(0.45, 0.55, g.broad - 0.15 * g.patches);
  // A sea that has dried up leaves its old shorelines, and sand drifts in over them.
  float windy = 1.0 - uWorld.craters;
  float depth = -g.shore + 0.012 * g.patches + 0.03 * g.broad;
  float strands = windy * sin(140.0 * depth + 2.0 * sin(53.0 * depth)) * fade(0.05, 0.25, depth) * held(60.0);
  float drifted = windy * ease(-0.5, 0.7, 0.15 * g.patches + 0.45 * g.streaks + 0.6 * g.dunes - 0.5 * g.broad - 5.0 * depth + 0.7);
  vec3 plain = worldSea(1.0 - 2.0 * ease(-0.05, 0.3, depth) + 0.25 * strands + 0.25 * (flood - 1.0)) * (1.0 + 0.03 * g.patches + 0.03 * g.grain);
  plain = mix(plain, land, clamp01(0.55 * g.ejecta + drifted));
  return Texel(mix(land, plain, flooded * (1.0 - snow)), g.height, 0.0, 0.0);
}
