// Seas of rock: the maria of a battered world, and the dry sea beds of one with weather.
#include "world/land.glsl"

// Lava floods by height: it fills the craters along a shore, and leaves their rims standing.
vec3 maria(Ground g, vec3 land) {
  float level = g.shore + 0.9 * g.dent + 0.006 * g.grain + 0.012 * g.patches;
  // Each flood has its own tone, and the last lie round the edge.
  float flood = ease(-0.05, 0.05, g.broad + 0.15 * g.patches) + ease(0.45, 0.55, g.broad - 0.15 * g.patches);
  vec3 basalt = worldSea(-0.9 + 0.6 * flood + 0.5 * fade(-0.3, -0.05, g.shore) + 0.9 * ease(-0.07, 0.02, level)
      + 0.16 * g.patches + 0.12 * g.grain);
  // Impacts have mixed the two kinds of rock for some way inland.
  float share = max(fade(-0.04, 0.02, level), 0.55 * fade(-0.08, 0.26, level + 0.04 * g.patches));
  return mix(land, basalt, share * (1.0 - clamp01(0.6 * g.ejecta)));
}

// Sand gathers in a dry sea bed. Salt shows between its dunes, and along the old shorelines.
vec3 seaBed(Ground g, vec3 land) {
  float depth = -g.shore + 0.01 * g.patches + 0.02 * g.broad;
  float strand = sin(90.0 * depth + 2.0 * sin(37.0 * depth)) * fade(0.0, 0.14, depth) * held(45.0);
  float salt = ease(0.3, 1.3, 0.1 * g.patches + 0.1 * g.grain + 0.4 * g.broad + 0.25 * strand
      - 0.2 * g.streaks - 0.08 * g.dunes + 2.0 * min(depth, 0.2));
  vec3 bed = worldSea(mix(0.15 - 0.2 * g.streaks + 0.2 * g.broad + 0.12 * g.patches - 0.3 * g.dunes + 0.2 * strand, -1.0, salt));
  return mix(land, bed, max(0.7 * ease(-0.04, 0.08, depth + 0.04 * g.streaks), 0.3 * g.lake * (1.0 - g.outcrop) + 0.15 * g.river));
}

// Each world's dust has its own minerals, from rust to ochre and from vivid to ashen. They change only
// a colour's difference from grey, so that frost stays white.
vec3 weathered(vec3 color, Ground g) {
  vec3 chance = traits(21);
  float rust = chance.x - 0.4 + 0.25 * g.broad;
  float grey = dot(color, vec3(0.3, 0.55, 0.15));
  vec3 turned = color + (color.r - color.b) * rust * vec3(0.06, -0.11, 0.0);
  return mix(splat(grey), turned, mix(0.55, 1.05, sqrt(chance.y)));
}

Texel withPlains(Ground g, vec3 land, float snow) {
  float battered = ease(0.25, 0.7, uWorld.craters);
  vec3 color = mix(mix(seaBed(g, land), maria(g, land), battered), land, max(snow, ease(0.0, 0.4, g.canyon)));
  return Texel(mix(weathered(color, g), color, battered), g.height, 0.0, 0.0);
}
