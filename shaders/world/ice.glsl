// Frozen seas: pack ice where they barely freeze, and in deep cold a shell like Europa's.
#include "world/land.glsl"

struct Lineae {
  float trough;  // the share of the texel that their middles cover
  float band;    // the same for the ridges on either side
  float halo;    // how much they have stained the ice round them
  float height;
};

// Long fractures that tides open in a shell. Each family follows circles about its own axis, one
// fracture to a lane, and a younger one cuts through what it crosses. `noise` frays their edges.
Lineae lineae(vec3 p, float noise) {
  Lineae sum = Lineae(0.0, 0.0, 0.0, 0.0);
  float spacing = 0.03;
  for (int i = 0; i < 20; i++) {
    vec3 axis = unit(traits(400 + i) - 0.5);
    float latitude = dot(p, axis);
    float across = latitude / spacing + 0.37 * float(i);
    uint key = cellKey(vec3(floor(across), 0.0, 0.0), 430 + i);
    vec3 chance = random3(key);
    vec3 heading = random3(key + 1u) - 0.5;
    float along = dot(cross(p, axis), heading) / sqrt(spacing);
    // Some advance by one arc with each tide.
    float cycloid = step(0.8, chance.z) * 0.07 * abs(sin(9.0 * along));
    float away = abs(fract(across) - 0.5 - 0.24 * sin(1.7 * along + 6.0 * chance.y) - cycloid) * spacing;
    float alive = ease(-0.1, 0.9, sin(2.6 * along + 2.0 * PI * chance.x)) * fade(0.55, 0.8, abs(latitude));
    float width = (0.0005 + 0.02 * spacing * chance.y * chance.y) * sqrt(alive) * exp(0.25 * noise);
    float band = line(away, 1.7 * width, 0.7) * (0.25 + 0.6 * chance.z) * (1.0 + 0.15 * noise);
    float trough = line(away, 0.45 * width, 0.6);
    sum.trough = max(sum.trough * (1.0 - band), trough * ease(0.1, 0.5, spacing));
    sum.band += band * (1.0 - sum.band);
    sum.halo += alive * chance.y * sqrt(spacing) * square(fade(-0.05, 0.17, away * (1.0 + 0.3 * noise) / spacing));
    sum.height += width * (line(away, 2.0 * width, 1.4) - 1.2 * line(away, 0.7 * width, 0.8));
    spacing *= 1.2;
  }
  return sum;
}

// Lays ice over the water of `thawed`, and carries a shell's fractures on through the land.
Texel frozen(vec3 up, vec3 at, Ground g, float frost, vec3 land, Texel thawed) {
  vec3 chance = traits(41);
  float shell = fade(-30.0, -12.0, uWorld.temperature);
  float heat = upwelling(mix(up, at, 0.5));
  float afloat = fade(-0.1, 0.0, g.shore);
  // Along a rift the shell breaks into rafts, and over a plume the sea lies open between them.
  float plume = 0.0;
  if (shell > 0.0) {
    float warm = ease(-0.7, 0.8, heat + 0.7 * traits(17).y - 0.3);
    plume = (1.12 * exp(-square(spreading(0.6 * at) / (0.1 + 0.2 * warm))) * sqrt(warm) - 0.15 + 0.09 * g.broad) * afloat * shell * fade(30.0, 100.0, frost);
  }
  float melt = max(0.5 - (frost + 1.2 * g.patches) / 16.0, plume + 0.03 * g.patches);
  Floes pack = floes(mix(up, at, 0.4), melt * ease(0.0, 0.5, thawed.water), 0.11);
  Lineae cracks = Lineae(0.0, 0.0, 0.0, 0.0);
  if (shell > 0.0) {
    // Each raft has drifted with its piece of every ridge.
    cracks = lineae(mix(up, at, 0.22) + 0.02 * pack.tone, g.patches + 0.5 * g.grain);
  }

  // The wind sweeps some ice bare and blue, and salts from below stain one side of the world.
  float salty = shell * ease(-0.5, 0.9, 0.5 * dot(up, unit(traits(42) - 0.5)) - 0.7 * heat + 1.9 * chance.x - 0.95);
  float swept = ease(-0.9, 1.2, 0.5 * heat - 0.3 * g.broad + 0.25 * g.streaks + 0.1 * g.grain + 0.7 * pack.tone) * fade(0.2, 0.9, salty);
  vec3 ice = mix(uWorld.ice, worldSea(1.0), (0.12 + 0.85 * swept) * fade(-0.08, 0.02, g.shore) * mix(0.4, 1.0, shell));
  // Warm ice rises through the stained side, and mottles it.
  float mottled = 0.8 * g.broad + 0.4 * g.patches + 0.3 * g.grain + cracks.halo;
  ice = mix(ice, worldGround(1.0 - 0.3 * ease(0.7, 1.2, mottled)), 0.8 * ease(0.2, 0.9, salty) * afloat * ease(-1.3, 1.1, mottled));
  // Floes are thinner than the ice that they broke from.
  ice = mix(ice, worldSea(0.95), ease(0.1, 0.8, melt) * clamp01(0.35 + 0.6 * pack.tone) * (1.0 - salty));
  ice *= 1.0 + shell * (0.035 * g.grain + 0.03 * g.patches);
  ice = mix(land, ice, ease(0.0, 0.6, max(g.sea, g.lake)));
  float marked = shell * mix(0.3, 1.0, fade(-0.05, 0.2, g.shore)) * fade(0.3, 0.9, melt) * fade(0.2, 0.7, g.rugged * (1.0 - g.sea));
  vec3 stain = mix(worldSea(0.7), worldGround(0.45), ease(0.1, 0.5, salty));
  vec3 halo = mix(worldSea(0.95), worldGround(0.75), ease(0.1, 0.5, salty));
  ice = mix(ice, halo, marked * min(0.9 * cracks.halo, 0.8));
  ice = mix(ice, stain, 0.9 * marked * cracks.band);
  ice = mix(ice, mix(worldSea(0.0), uWorld.ice, 0.7 * salty), 0.7 * marked * cracks.trough);

  // Narrow leads freeze over at once, and stained ones do so always. Slush trails off into open water.
  float thin = melt + 0.09 * g.streaks + 0.05 * g.grain + 4.0 * min(-pack.inside, 0.03);
  float slush = max(fade(0.55, 1.0, thin), ease(0.5, 0.8, salty));
  vec3 young = mix(mix(ice, worldSea(1.25 - 0.95 * thin), ease(0.0, 0.6, thin)),
                   mix(ice, worldGround(0.8 - 0.2 * thin + 0.12 * g.grain + 0.08 * g.patches), 0.85 * ease(0.0, 0.6, thin)), ease(0.5, 0.8, salty));
  vec3 lead = mix(thawed.color, young, slush * thawed.water);
  float height = shell * (0.035 + 0.025 * pack.cover * ease(0.1, 0.5, melt) + 0.015 * pack.tone + 0.02 * ease(-0.03, 0.06, g.shore) + 0.007 * g.patches + 0.005 * g.grain)
      + 13.0 * marked * cracks.height * pack.cover;
  return Texel(mix(lead, ice, pack.cover), thawed.height + height, thawed.water * (1.0 - pack.cover) * fade(0.3, 0.9, slush), 0.0);
}
