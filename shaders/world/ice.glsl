// Frozen seas: pack ice where they barely freeze, and in deep cold a shell like Europa's.
#include "world/land.glsl"
#include "world/lineae.glsl"
#include "world/slabs.glsl"

// The wind sweeps some ice bare and blue. Where it is `salty`, warm ice has risen and mottled it.
vec3 iceColor(Ground g, float swept, float salty, Lineae cracks) {
  vec3 ice = mix(uWorld.ice, worldSea(1.0), swept * fade(0.1, 0.9, salty));
  float mottled = 0.55 * g.broad + 0.3 * g.patches + 0.3 * g.grain - 0.25 * cracks.grooves + 1.5 * cracks.halo + 1.2 * salty - 1.0;
  ice = mix(ice, worldGround(1.0 - 0.42 * ease(0.2, 1.6, mottled)), 0.85 * ease(0.1, 0.7, salty) * ease(-1.2, 1.0, mottled));
  return ice * (0.95 + 0.015 * g.grain + 0.02 * g.patches + 0.06 * cracks.grooves);
}

// Fractures show clean, blue ice, or the salts that have come up through them. Frost has hidden parts of each.
vec3 fractured(vec3 ice, Ground g, float salty, Lineae cracks) {
  float stained = ease(0.15, 0.4, salty);
  float bare = ease(-1.2, 1.2, 0.6 * g.patches + 0.4 * g.grain + 0.6 * g.broad - 0.6 * cracks.grooves);
  vec3 color = mix(ice, mix(worldSea(0.95), worldGround(0.8), stained), bare * min(1.3 * cracks.halo, 0.8));
  return mix(color, mix(worldSea(0.7), worldGround(0.5), stained), cracks.band * (0.25 + 0.65 * bare));
}

// 0 where the cold makes only pack ice, and 1 on a world whose seas have frozen to a shell.
float shellShare() {
  return fade(-30.0, -12.0, uWorld.temperature);
}

struct Shell {
  float heat;   // as upwelling
  float melt;   // as floes takes it
  float salty;  // 1 where salts from below have stained it
};

// Some worlds keep a belt of open sea, which wanders about the equator. Elsewhere, plumes only crack the shell.
Shell shellAt(vec3 up, vec3 at, Ground g) {
  float heat = upwelling(mix(up, at, 0.5));
  float chance = traits(17).y;
  float thaw = step(0.55, chance) * ease(-65.0, -45.0, uWorld.temperature);
  float latitude = dot(up, unit(vec3(0.0, 1.0, 0.0) + 0.8 * (traits(43) - 0.5))) + 0.24 * heat + 0.05 * g.broad;
  float belt = thaw * exp(-square(latitude / (0.1 + 0.32 * chance))) * (0.95 + 0.16 * g.broad + 0.07 * g.streaks);
  float melt = max(1.18 * belt - 0.12, 0.42 * ease(0.2, 1.0, heat + 0.3 * g.broad) - 0.02) * fade(-0.1, 0.02, g.shore);
  // Salts gather on one side of the world, and young ice is free of them.
  float salts = 0.85 * dot(up, unit(traits(42) - 0.5)) + 0.55 * traits(41).x + 0.05 - 0.7 * thaw - 1.3 * belt - 0.25 * heat;
  return Shell(heat, shellShare() * melt, shellShare() * ease(-0.5, 0.9, salts));
}

// Lays ice over the water of `thawed`, and over the lowlands beside a shell.
Texel frozen(vec3 up, vec3 at, Ground g, float frost, vec3 land, Texel thawed) {
  float shell = shellShare();
  Shell here = Shell(0.0, 0.0, 0.0);
  if (shell > 0.0) {
    here = shellAt(up, at, g);
  }
  float melt = max(0.5 - (frost + 1.2 * g.patches) / 16.0, here.melt);
  Floes pack = floes(mix(up, at, 0.4), thawed.water > 0.0 ? melt : 0.0);
  // Tides flex the shell wherever no mountains pin it.
  float flexed = shell * fade(0.15, 0.55, g.rugged * (1.0 - g.sea)) * fade(0.3, 0.9, melt) * pack.cover;
  Lineae cracks = Lineae(0.0, 0.0, 0.0, 0.0, 0.0);
  if (flexed > 0.0) {
    // Each raft has drifted with its piece of every ridge.
    cracks = lineae(mix(up, at, 0.4) + 0.02 * pack.tone, g.patches + 0.5 * g.grain, flexed);
  }

  float swept = ease(-1.0, 1.1, 0.4 * here.heat - 0.4 * g.broad + 0.15 * g.streaks + 0.1 * g.patches + 0.1 * g.grain - 0.2 * cracks.grooves + 1.2 * pack.tone + 0.5 * here.melt);
  swept *= fade(0.3, 1.2, melt) * mix(0.6, 1.0, fade(-0.15, 0.25, g.shore + 0.1 * g.ridge)) * mix(0.6, 1.0, shell);
  vec3 ice = iceColor(g, swept, here.salty, cracks);
  float upland = max(ease(-0.02, 0.2, g.shore), ease(0.1, 0.5, g.rugged) * (1.0 - g.sea));
  // The shell's ice runs on up the valleys, and leaves the crests to the snow.
  float snowy = upland * ease(-0.5, 0.7, g.ridge + 0.4 * g.broad + g.rugged - 0.5);
  ice = mix(land, ice, max(ease(0.0, 0.6, max(g.sea, g.lake)), shell * (1.0 - snowy)));
  // The wind strips the highest crests to the rock.
  float stripped = shell * (1.0 - g.sea) * ease(0.55, 1.0, 0.75 * g.ridge + 0.9 * min(g.rugged, 0.6) + 0.1 * g.patches + 0.12 * g.grain - 0.1);
  ice = mix(ice, worldGround(-0.1 + 0.4 * g.broad + 0.2 * g.patches), 0.8 * stripped * ease(0.1, 0.35, g.rugged));
  ice = fractured(ice, g, here.salty, cracks);

  // Narrow leads freeze over at once, and slush trails off into open water.
  float thin = melt + 0.09 * g.streaks + 0.05 * g.grain + 4.0 * min(-pack.inside, 0.03);
  float slush = fade(0.5, 1.3, thin) * mix(0.5, 1.0, shell);
  vec3 refrozen = mix(worldSea(1.2 - 0.75 * thin), worldGround(0.7), ease(0.22, 0.38, here.salty));
  vec3 young = mix(ice, refrozen, ease(-0.05, 0.6, thin));
  vec3 lead = mix(thawed.color, young, slush * thawed.water);
  float height = shell * (0.035 + 0.05 * pack.cover + 0.015 * pack.tone + pack.cover * (0.006 * g.patches + 0.004 * g.grain))
      + shell * 0.012 * g.ridge * ease(0.0, 0.2, g.shore)
      + 16.0 * cracks.height + 0.012 * cracks.grooves;
  // The viewer draws a faint line in the water map as a sharp one: see planetRiver.
  float water = mix(thawed.water * fade(0.62, 0.68, slush), 0.22 * cracks.lead * ease(0.0, 0.15, here.melt), pack.cover);
  return Texel(mix(lead, ice, pack.cover), thawed.height + height, water, 0.0);
}
