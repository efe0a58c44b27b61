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
  float core = 0.55 + 0.34 * fresh + 0.14 * exp(-5.0 * abs(skin)) - 0.18 * ease(0.0, 0.9, abs(skin));
  return mix(0.22 + 0.26 * ease(0.1, 0.7, melt), core, clear) * (1.0 + 0.09 * g.patches + 0.06 * g.grain);
}

// The glow of the crust, which is thin and still red beside open lava.
float crustHeat(Ground g, float melt, Floes rafts, float ropes) {
  float edge = exp(-max(rafts.inside, 0.0) / 0.01);
  return ease(0.0, 0.8, melt) * (0.11 + 0.08 * rafts.tone + 0.025 * g.grain + 0.04 * ropes + 0.17 * edge)
      + ease(0.0, 0.3, melt) * (0.05 + 0.06 * edge);
}

// The glow of rivers, and of a shore: the crust breaks up against it, and lights what lies low beside it.
float landHeat(Place place, Ground g, float stirring) {
  float river = max(sqrt(g.river) * ease(0.1, 0.4, g.river), 0.6 * g.valley * ease(0.05, 0.12, place.stream));
  float shore = 0.75 * exp(-abs(g.shore) / 0.005) * ease(-0.5, 0.8, g.patches - g.broad)
      + 0.22 * exp(-abs(g.shore) / 0.06) * (1.0 - 0.5 * g.ridge);
  return max(river * (1.0 - g.sea) * (0.6 + 0.3 * stirring), shore * stirring);
}

Texel withLava(vec3 up, vec3 at, Place place, Ground g, vec3 bare) {
  // The crust parts along a few winding rifts, which are widest over plumes.
  float across = fractal(at, 0.95, 10.0, 0.38, 43).w;
  float stirring = ease(-0.8, 0.7, upwelling(at) + 0.3 * traits(17).y + 0.2);
  float rift = (0.42 + 0.2 * stirring) * exp(-abs(across) / (0.12 + 0.33 * stirring))
      + 0.14 * (1.0 + stirring) * exp(-abs(across) / 0.06);
  float melt = (rift + 0.17 * stirring + 0.03 + 0.06 * g.broad + 0.02 * g.patches) * fade(-0.09, 0.04, g.shore);
  Floes rafts = floes(mix(up, at, 0.6), melt, 0.25);
  // It wrinkles into ropes along the rift that it came from.
  float ropes = simplex(vec3(34.0 * across + 0.5 * g.patches + 3.0 * rafts.tone, 5.0 * at.xz), 46).w * held(60.0);
  float heat = crustHeat(g, melt, rafts, ropes);
  if (rafts.cover < 1.0) {
    heat = mix(meltHeat(at, g, melt, rafts), heat, rafts.cover);
  }
  Volcanoes vents = volcanoes(up, at, g.patches + g.grain);

  // Young crust is black, and weathers grey.
  vec3 crust = worldSea(1.0 - 2.0 * ease(0.0, 0.6, melt) + 0.6 * rafts.tone + 0.4 * ropes + 0.15 * g.grain);
  vec3 color = mix(bare * (1.0 + 0.3 * g.ridge), worldGround(1.0), 0.7 * min(vents.ash, 1.0));
  color = mix(color, crust, max(fade(-0.01, 0.03, g.shore + 0.03 * g.ridge), 0.7 * g.valley));
  color = mix(color, worldSea(-1.0), max(0.5 * vents.flows, 1.0 - rafts.cover));
  float afloat = 0.06 + 0.05 * ease(0.0, 0.02, rafts.inside) + 0.025 * rafts.tone + 0.022 * ropes
      + 0.014 * g.patches + 0.008 * g.grain;
  float height = g.height + vents.height * ease(-0.1, 0.05, g.shore) + afloat * rafts.cover
      + (0.07 + 0.04 * g.ridge) * ease(-0.01, 0.03, g.shore);
  return Texel(color, height, 0.0, max(heat, max(vents.heat, landHeat(place, g, stirring))));
}
