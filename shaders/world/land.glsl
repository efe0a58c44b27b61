// What covers the land: rock and sand, plants, and snow.
#include "world/ground.glsl"

// What the maps hold at one texel.
struct Texel {
  vec3 color;
  float height;
  float water;
  float night;
};

// Rock on the heights, and sand in the basins. The seed leans the whole world one way along the ramp.
vec3 soil(vec3 at, Place place, Ground g) {
  float province = fractal(at, 1.1, 6.0, 0.5, 8).w;
  // Worn rock shows its strata, which follow the contours and the folds.
  float strata = simplex(vec3(26.0 * place.height + 40.0 * place.across + 1.5 * g.broad + 0.9 * g.ridge, 6.0 * at.xz), 14).w;
  float bedded = g.outcrop * (0.1 * strata + 0.07 * g.grain + 0.06 * g.patches - 0.8 - 0.3 * traits(16).y)
      + 0.12 * sin(2.4 * g.terrace) - 0.08 * g.terrace - 0.25 * g.scarp - 0.5 * ease(0.01, 0.12, -g.dent) * (1.0 - uWorld.craters);
  float sand = 0.55 - 0.3 * uWorld.craters + mix(0.65, 0.4, uWorld.craters) * (traits(16).x - 0.52) + 0.25 * province + 0.17 * g.streaks + 0.1 * g.dunes
      - 0.14 * g.ridge * (0.4 + g.rugged) + uWorld.craters * (0.13 * g.broad + 0.07 * g.patches) + bedded
      + 0.12 * g.valley * g.outcrop - 0.45 * ease(0.25, 0.8, g.rugged) * ease(0.1, 0.5, uWorld.rainfall);
  // A rift's walls show their beds, and dark sand drifts along its floor.
  sand = mix(sand, 0.15 - 0.8 * g.canyon + 0.12 * sin(14.0 * g.canyon) + 0.15 * g.patches + 0.3 * g.streaks, 0.5 * ease(0.0, 0.8, g.canyon));
  return worldGround(sand + 0.7 * g.ejecta * sqrt(uWorld.craters)) * (1.0 + 0.035 * g.grain + 0.015 * g.patches);
}

// Plants need more rain where it is hot. They follow rivers into a desert, and stop at a tree line.
vec3 overgrown(vec3 bare, Place place, Ground g) {
  float thirst = 0.3 + 0.012 * max(g.warmth, 0.0);
  float wet = place.rain / thirst * (0.65 + 4.5 * place.stream) + 0.3 * square(g.valley) * ease(0.08, 0.5, place.rain);
  wet *= exp(0.1 * g.patches + 0.07 * g.grain + 0.2 * g.broad - 0.3 * g.ridge * fade(0.0, 0.6, g.rugged) + 0.1 * g.ridge * g.rugged);
  float mild = ease(-9.0, 3.0, g.warmth + 1.5 * g.patches - 4.0 * g.ridge * g.rugged) * fade(45.0, 65.0, g.warmth);
  float forest = ease(0.93, 1.07, wet * mild);
  vec3 plants = worldPlants(-1.45 + 0.3 * traits(16).y + 0.7 * min(wet * mild, 2.2) + 0.6 * forest + 0.08 * g.grain + 0.08 * g.patches - 0.3 * g.ridge * (0.7 + g.rugged));
  // The conifers of the north are darker.
  plants *= 1.0 - 0.3 * forest * fade(0.0, 12.0, g.warmth);
  vec3 damp = mix(bare, 0.5 * (worldGround(-0.6) + worldPlants(-0.8)), 0.75 * ease(0.15, 0.8, wet));
  return mix(damp, plants, ease(0.25, 0.8, wet) * sqrt(mild));
}

float snowCover(Place place, Ground g) {
  float cold = -g.warmth - 6.0 + 2.0 * g.patches + 2.0 * g.grain + 3.0 * g.streaks + g.rugged * (9.0 * g.ridge + g.rugged);
  // Where little falls, the wind keeps crests and deserts bare however cold they are.
  float fallen = 3.0 * place.rain + 0.008 * cold - 1.1 * min(uWorld.rainfall, 0.6) * ease(0.0, 0.8, g.outcrop) * (1.0 + 0.8 * g.ridge)
      + 0.05 * g.patches + 0.05 * g.grain + 0.12 * g.streaks - g.rugged * (0.3 + 0.7 * g.ridge);
  // In mountains, a coarse texel holds both snowy ridges and dark valleys. Dry ones stay bare.
  float mixed = 1.0 + 900.0 * uTexel * g.rugged;
  float lasting = mix(1.0, ease(-0.05, 0.3, place.rain + 0.007 * cold - 0.14 - 0.35 * g.ridge), ease(0.2, 0.7, g.rugged));
  // In deep cold, frost settles on every slope. On a dry world it makes a cap, which the wind frays.
  float buried = ease(12.0, 28.0, -uWorld.temperature) * ease(0.0, 0.4, uWorld.rainfall) * (1.0 - 0.5 * ease(0.6, 1.2, g.ridge * g.rugged));
  float arid = fade(0.15, 0.45, uWorld.rainfall);
  float cap = ease(-2.0, 5.0, -g.warmth - 58.0 * max(g.height - 0.05, 0.0) - 5.0 + 3.5 * g.streaks + g.patches);
  float fresh = lasting * ease(-3.0, 2.0 + 3.0 * mixed, cold) * ease(-0.3 * mixed, 0.15 * mixed, fallen);
  return max(buried, mix(fresh, cap, arid) * ease(0.0, 0.05, uWorld.rainfall));
}

// Snow, which shows blue where glaciers drain it and in the hollows between crests.
vec3 snowColor(Place place, Ground g) {
  float glacier = 0.2 * ease(0.07, 0.16, place.stream + 0.012 * g.patches) + (0.25 + 0.55 * g.rugged) * fade(-0.8, 0.5, g.ridge + 0.4 * g.streaks);
  return mix(uWorld.ice * (0.97 + 0.01 * g.patches + 0.02 * g.broad + 0.02 * g.streaks), worldSea(1.0), glacier * (1.0 - g.sea));
}
