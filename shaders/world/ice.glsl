// Frozen seas: pack ice where they barely freeze, and in deep cold a shell like Europa's.
#include "world/land.glsl"
#include "world/slabs.glsl"

struct Lineae {
  float trough;   // the share of the texel that their middles cover
  float band;     // the same for the ridges on either side
  float crevasse; // 1 along the very middle of one, and blurred over a few texels
  float halo;     // how much they have stained the ice round them
  float ridges;   // -1 to 1
  float height;
};

// Long fractures that tides open in a shell. Each family follows circles about its own axis, one
// fracture to a lane, and a younger one cuts through what it crosses. `noise` frays their edges.
Lineae lineae(vec3 p, float noise) {
  Lineae sum = Lineae(0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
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
    float width = min(0.0005 + 0.02 * spacing * chance.y * chance.y, 0.008) * sqrt(alive) * exp(0.16 * noise);
    // A wide band has sharp edges.
    float band = mix(line(away, 1.7 * width, 0.7), fade(1.6 * width, 2.0 * width + uTexel, away), ease(0.5, 2.0, width / uTexel));
    band *= (0.2 + 0.6 * chance.z) * (1.0 + 0.2 * noise) * ease(0.0, 0.2, alive);
    float trough = line(away, 0.45 * width, 0.6);
    sum.trough = max(sum.trough * (1.0 - band), trough * ease(0.1, 0.5, spacing));
    sum.band += band * (1.0 - sum.band);
    sum.crevasse = max(sum.crevasse, line(away, 0.0012 * alive, 1.1));
    float beside = alive * fade(-0.05, 0.2, away * (1.0 + 0.3 * noise) / spacing);
    sum.halo += chance.y * sqrt(spacing) * beside * beside;
    // A fracture that has opened many times lies between parallel ridges.
    sum.ridges = mix(sum.ridges, cos(away * mix(330.0, 560.0, chance.x)), ease(0.0, 0.3, beside) * ease(0.06, 0.12, spacing));
    sum.height += min(width, 0.005) * (line(away, 2.0 * width, 1.4) - 1.2 * line(away, 0.7 * width, 0.8));
    spacing *= 1.2;
  }
  sum.ridges *= held(130.0);
  return sum;
}

// The wind sweeps some ice bare and blue. Where it is `salty`, warm ice has risen and mottled it.
vec3 iceColor(Ground g, float swept, float salty, Lineae cracks) {
  vec3 ice = mix(uWorld.ice, worldSea(1.0), swept * fade(0.1, 0.8, salty));
  float mottled = 0.8 * g.broad + 0.4 * g.patches + 0.3 * g.grain + cracks.halo;
  ice = mix(ice, worldGround(1.0 - 0.3 * ease(0.6, 1.3, mottled)), 0.75 * ease(0.25, 0.9, salty) * ease(-0.9, 1.3, mottled));
  return ice * (1.0 + 0.03 * g.grain + 0.025 * g.patches + 0.04 * cracks.ridges);
}

// Fractures show clean, blue ice, or the salts that have come up through them.
vec3 fractured(vec3 ice, float salty, Lineae cracks, float strength) {
  float stained = ease(0.22, 0.38, salty);
  vec3 color = mix(ice, mix(worldSea(0.95), worldGround(0.75), stained), strength * min(0.9 * cracks.halo, 0.8));
  color = mix(color, mix(worldSea(0.7), worldGround(0.45), stained), 0.9 * strength * cracks.band);
  return mix(color, mix(worldSea(0.0), uWorld.ice, 0.7 * salty), 0.7 * strength * cracks.trough);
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
  float belt = thaw * exp(-square(latitude / (0.08 + 0.32 * chance))) * (0.95 + 0.16 * g.broad + 0.07 * g.streaks);
  float melt = max(1.08 * belt - 0.12, 0.42 * ease(0.2, 1.0, heat + 0.3 * g.broad) - 0.02) * fade(-0.1, 0.02, g.shore);
  // Salts gather on one side of the world, and young ice is free of them.
  float salts = 0.85 * dot(up, unit(traits(42) - 0.5)) + 0.8 * traits(41).x - 0.2 - 0.5 * thaw - 1.3 * belt - 0.25 * heat;
  return Shell(heat, shellShare() * melt, shellShare() * ease(-0.5, 0.9, salts));
}

// Lays ice over the water of `thawed`, and carries a shell's fractures on through the land.
Texel frozen(vec3 up, vec3 at, Ground g, float frost, vec3 land, Texel thawed) {
  float shell = shellShare();
  Shell here = Shell(0.0, 0.0, 0.0);
  if (shell > 0.0) {
    here = shellAt(up, at, g);
  }
  float melt = max(0.5 - (frost + 1.2 * g.patches) / 16.0, here.melt);
  Floes pack = floes(mix(up, at, 0.4), thawed.water > 0.0 ? melt : 0.0, 0.13);
  Lineae cracks = Lineae(0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
  if (shell > 0.0 && pack.cover > 0.0) {
    // Each raft has drifted with its piece of every ridge.
    cracks = lineae(mix(up, at, 0.33) + 0.02 * pack.tone, g.patches + 0.5 * g.grain);
  }

  float swept = ease(-1.0, 1.1, 0.4 * here.heat - 0.4 * g.broad + 0.25 * g.streaks + 0.14 * g.grain + 0.9 * pack.tone + 1.5 * here.melt);
  swept *= fade(0.3, 1.2, melt) * mix(0.35, 1.0, fade(-0.1, 0.08, g.shore)) * mix(0.6, 1.0, shell);
  vec3 ice = iceColor(g, swept, here.salty, cracks);
  float upland = max(ease(-0.02, 0.2, g.shore), ease(0.1, 0.5, g.rugged) * (1.0 - g.sea));
  ice = mix(land, ice, max(ease(0.0, 0.6, max(g.sea, g.lake)), shell * (1.0 - 0.7 * upland)));
  float marked = shell * (1.0 - 0.4 * upland) * fade(0.3, 0.9, melt);
  ice = fractured(ice, here.salty, cracks, marked);

  // Narrow leads freeze over at once, and slush trails off into open water.
  float thin = melt + 0.09 * g.streaks + 0.05 * g.grain + 4.0 * min(-pack.inside, 0.03);
  float slush = fade(0.5, 1.3, thin) * mix(0.5, 1.0, shell);
  vec3 refrozen = mix(worldSea(1.2 - 0.75 * thin), worldGround(0.7), ease(0.22, 0.38, here.salty));
  vec3 young = mix(ice, refrozen, ease(-0.05, 0.6, thin));
  vec3 lead = mix(thawed.color, young, slush * thawed.water);
  float height = shell * (0.035 + 0.025 * pack.cover + 0.015 * pack.tone + pack.cover * (0.007 * g.patches + 0.005 * g.grain))
      + shell * 0.03 * g.ridge * ease(0.0, 0.08, g.shore)
      + marked * (10.0 * cracks.height + 0.009 * cracks.ridges) * pack.cover;
  // The viewer draws a faint line in the water map as a sharp one: see planetRiver.
  float water = mix(thawed.water * fade(0.5, 0.95, slush), 0.3 * marked * cracks.crevasse, pack.cover);
  return Texel(mix(lead, ice, pack.cover), thawed.height + height, water, 0.0);
}
