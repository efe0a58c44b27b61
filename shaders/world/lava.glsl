// Seas, lakes and rivers of lava. The night map holds their heat.
#include "world/land.glsl"
#include "world/slabs.glsl"
#include "world/volcanoes.glsl"

struct Crust {
  float seams;  // the heat that shows between its plates
  float rim;    // 1 at a plate's edge, where it is thin
  float tone;   // about -1 to 1, and even over each plate
};

// Plates that crack into smaller ones as `youth` goes from 0 to 1. Each cracks in its own pattern, so
// a small seam ends at a larger one.
Crust crustAt(vec3 p, float youth) {
  Crust sum = Crust(0.0, 0.0, 0.0);
  float needed = -0.3;
  int salt = 200;
  for (float size = 0.36; size > max(0.01, 4.0 * uTexel) && youth > needed; size *= 0.42) {
    // Plates have shouldered each other, and bent the seams between them.
    p = askew(stirred(p, 0.9 / size, 4.2 / size, 0.015, salt)).yzx;
    Slab slab = slabAt(p, size, salt);
    float open = ease(0.0, 0.75, youth - needed - 0.45 * slab.edge);
    float width = 0.0045 * sqrt(size) * open;
    sum.seams = max(sum.seams, sqrt(open * line(slab.toEdge, width, 0.6)) * (0.24 + 0.42 * youth * youth + 0.75 * size * youth));
    sum.rim = max(sum.rim, open * exp(-slab.toEdge / (0.09 * size)));
    sum.tone += ease(0.0, 0.4, youth - needed) * (slab.chance - 0.5);
    salt += 1 + int(8.0 * slab.chance);
    needed += 0.16;
  }
  return sum;
}

// Crust forms along a rift and cools as it spreads. It glows in stripes, one to each surge.
float seaHeat(Ground g, float youth, Crust crust, float ropes) {
  float thin = youth * (1.0 + 0.16 * crust.tone + 0.07 * ropes + 0.12 * crust.rim + 0.02 * g.grain);
  float glow = 0.26 * thin + 0.08 * crust.rim + 0.16 * square(ease(0.55, 1.25, thin)) + 0.5 * ease(0.93, 1.1, youth + 0.03 * crust.rim);
  return glow + crust.seams * (1.0 - glow);
}

// The light of the lava on the rock beside it, which reaches furthest up the valleys, and the rivers
// that run down them.
float landHeat(Place place, Ground g, float nearby) {
  float inland = max(g.shore, 0.0);
  float lit = nearby * (0.17 * exp(-inland / 0.5) + 0.17 * exp(-inland / 0.06)) * (0.85 - 0.28 * g.ridge + 0.04 * g.grain);
  float flow = ease(0.05, 0.14, place.stream);
  return max(lit + 0.15 * g.valley * flow, sqrt(g.river) * (0.35 + 0.45 * flow));
}

Texel withLava(vec3 up, vec3 at, Place place, Ground g, vec3 bare) {
  // The crust parts along a few winding rifts, which spread fastest over plumes.
  float across = fractal(at, 0.95, 22.0, 0.4, 43).w;
  float stirring = ease(-0.9, 0.9, upwelling(at) + 0.3 * traits(17).y + 0.1 * g.broad);
  float age = abs(across) / (0.07 + 0.33 * stirring * stirring);
  float ashore = ease(-0.015, 0.015, g.shore + 0.02 * g.ridge);
  // Under land, a rift narrows to a fissure.
  age *= 1.0 + 7.0 * ease(-0.06, 0.15, g.shore);
  float surf = exp(-abs(g.shore) / 0.025) * ease(-0.2, 1.1, stirring - 0.6 * g.broad + 0.15 * g.patches);
  float youth = max((0.76 + 0.18 * stirring) / (1.0 + age) + 0.1 * stirring, 0.85 * surf);
  Crust crust = crustAt(mix(up, at, 0.6), youth - 0.5 * ease(0.0, 0.15, g.shore));
  // It wrinkles into ropes along the rift that it came from.
  float ropes = fractal(vec3(2.4 * across + 0.02 * g.patches + 0.3 * crust.tone, 0.4 * at.xz), 9.0, 45.0, 0.8, 46).w * held(60.0);
  Volcanoes vents = volcanoes(up, at, g.patches + g.grain);
  float nearby = 0.6 + 0.2 * stirring + 0.3 * exp(-2.0 * abs(across));
  float heat = max(seaHeat(g, youth, crust, ropes) * mix(1.0, ease(0.1, 0.6, youth), ashore),
      max(landHeat(place, g, nearby) * mix(exp(min(g.shore, 0.0) / 0.06), 1.0, ashore), vents.heat));

  // Young crust is black, and weathers grey. Old floods have blackened the lowlands too.
  vec3 basalt = worldSea(0.8 - 2.6 * youth + 0.5 * crust.tone + 0.3 * ropes + 0.2 * g.grain + 0.3 * g.broad);
  vec3 color = mix(bare * (1.0 + 0.3 * g.ridge), worldGround(1.0), 0.7 * min(vents.ash, 1.0));
  float flooded = fade(-0.08, 0.22, g.shore + 0.09 * g.ridge + 0.07 * g.broad + 0.025 * g.patches + 0.1 * g.rugged);
  color = mix(color, basalt, max(flooded, 0.7 * g.valley));
  color = mix(color, worldSea(-1.0), max(0.5 * vents.flows, ease(0.25, 0.6, heat)));
  float afloat = 0.08 - 0.03 * crust.rim + 0.018 * crust.tone + 0.012 * ropes * (1.0 - ashore) + 0.016 * g.patches + 0.009 * g.grain - 0.03 * crust.seams;
  float height = g.height + vents.height * ease(-0.1, 0.05, g.shore) + afloat + (0.05 + 0.04 * g.ridge) * ease(-0.01, 0.06, g.shore);
  return Texel(color, height, 0.0, heat);
}
