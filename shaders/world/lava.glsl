// Seas, lakes and rivers of lava. The night map holds their heat.
#include "world/land.glsl"
#include "world/slabs.glsl"
#include "world/volcanoes.glsl"

// The heat of open lava. Its skin is drawn out along the current, and cools against the rafts.
float meltHeat(vec3 at, Ground g, float melt, Floes rafts) {
  vec3 drawn = stirred(at, 3.0, 7.0, 0.1, 44);
  float skin = fractal(drawn * vec3(1.0, 2.6, 1.0), 4.0, 45.0, 0.6, 45).w;
  float clear = 1.0 - exp(min(rafts.inside, 0.0) / 0.006);
  float fresh = ease(0.62, 1.05, melt + 0.05 * skin);
  float core = 0.55 + 0.42 * fresh + 0.14 * exp(-5.0 * abs(skin)) - 0.18 * ease(0.0, 0.9, abs(skin));
  return mix(0.33 + 0.17 * melt, core, clear) * (1.0 + 0.09 * g.patches + 0.06 * g.grain);
}

Texel withLava(vec3 up, vec3 at, Place place, Ground g, vec3 bare) {
  float offshore = fade(-0.09, 0.04, g.shore);
  // The crust parts along a few winding rifts, and founders over plumes.
  float heat = upwelling(at);
  float across = fractal(at, 1.15, 6.0, 0.42, 43).w;
  float stirring = ease(-0.9, 0.7, heat + 0.5 * traits(17).y - 0.1);
  float rift = exp(-abs(across) / (0.12 + 0.33 * stirring));
  float melt = (0.58 * rift + 0.3 * exp(-abs(across) / 0.05) + 0.1 * stirring + 0.11 + 0.06 * g.broad + 0.02 * g.patches) * offshore;
  Floes rafts = floes(mix(up, at, 0.6), melt, 0.25);
  float open = 1.0 - rafts.cover;
  // Crust is thin and still red beside open lava. It wrinkles into ropes along the rift that it came from.
  float ropes = simplex(vec3(34.0 * across + 0.5 * g.patches + 3.0 * rafts.tone, 5.0 * at.xz), 46).w * held(60.0);
  float thin = ease(0.0, 0.8, melt) * (0.09 + 0.08 * rafts.tone + 0.025 * g.grain + 0.04 * ropes + 0.14 * exp(-max(rafts.inside, 0.0) / 0.008))
      + (0.06 + 0.1 * exp(-max(rafts.inside, 0.0) / 0.012)) * ease(-0.12, 0.25, melt) * offshore;
  float glow = open > 0.0 ? mix(thin, meltHeat(at, g, melt, rafts), open) : thin;

  Volcanoes vents = volcanoes(up, at, g.patches + g.grain);
  float river = max(sqrt(g.river) * ease(0.1, 0.4, g.river), 0.6 * g.valley * ease(0.05, 0.12, place.stream)) * (1.0 - g.sea) * (0.4 + 0.4 * stirring);
  // The crust breaks up against a shore, and the light falls on what lies low beside it.
  float surf = stirring * (0.75 * exp(-abs(g.shore) / 0.005) * ease(-0.5, 0.8, g.patches - g.broad)
      + 0.22 * exp(-abs(g.shore) / 0.06) * (1.0 - 0.5 * g.ridge));
  glow = max(max(glow, surf), max(vents.heat, river));

  // Young crust is black, and weathers grey.
  float age = fade(0.0, 0.6, melt);
  vec3 crust = worldSea(2.0 * age - 1.0 + 0.6 * rafts.tone + 0.4 * ropes + 0.15 * g.grain);
  vec3 color = mix(bare * (1.0 + 0.3 * g.ridge), worldGround(1.0), 0.7 * min(vents.ash, 1.0));
  float flooded = max(fade(-0.01, 0.03, g.shore + 0.03 * g.ridge), 0.7 * g.valley);
  color = mix(mix(color, crust, flooded), worldSea(-1.0), max(0.5 * vents.flows, open));
  float afloat = rafts.cover * (0.06 + 0.05 * ease(0.0, 0.02, rafts.inside) + 0.025 * rafts.tone + 0.022 * ropes + 0.014 * g.patches + 0.012 * g.grain);
  float height = g.height + vents.height * ease(-0.1, 0.05, g.shore) + afloat + ease(-0.01, 0.03, g.shore) * (0.07 + 0.03 * g.ridge + 0.012 * g.patches);
  return Texel(color, height, 0.0, glow);
}
