// The volcanoes of a world whose seas are lava.
#include "lib/noise.glsl"
#include "world/fractal.glsl"

struct Volcanoes {
  float height;
  float heat;
  float flows;  // 1 under dark, young lava
  float ash;    // 1 where a plume falls
};

// Shields with calderas, one to a cell of a lattice. Their flows follow `at`, and so wander.
Volcanoes volcanoes(vec3 up, vec3 at, float grain) {
  Volcanoes sum = Volcanoes(0.0, 0.0, 0.0, 0.0);
  vec3 p = mix(up, at, 0.5);
  int layer = 300;
  for (float size = 0.75; size > 0.3; size *= 0.8) {
    p = askew(p).yzx;
    vec3 cell = floor(p / size);
    vec3 chance = random3(cellKey(cell, layer++));
    vec3 centre = (cell + 0.42 + 0.16 * random3(cellKey(cell, layer++))) * size;
    float reach = sqrt(max(square(0.41 * size) - square(length(centre) - 1.0), 0.0));
    vec3 outward = p - unit(centre);
    if (length(outward) < reach && reach > 0.09 && chance.x < 0.4 * uWorld.mountains) {
      float away = length(outward) / reach;
      float lobes = fractal(unit(outward) * 0.06 + 0.5 * p, 9.0, 100.0, 0.5, layer).w;
      float caldera = fade(0.06, 0.08, away + 0.015 * lobes);
      // Most of the lava leaves by one side.
      float downhill = dot(unit(outward), unit(chance - 0.5));
      float flow = 0.3 + 0.5 * downhill + 0.2 * lobes + 0.04 * grain - 0.7 * away;
      sum.height += 1.3 * reach * (square(fade(-0.5, 1.0, away)) - 0.2 * caldera);
      sum.flows = max(sum.flows, ease(0.0, 0.08, flow) * fade(0.7, 1.0, away));
      float channels = exp(-9.0 * abs(lobes)) * ease(0.1, 0.6, flow);
      float lake = caldera * (0.45 + 0.4 * ease(0.02, 0.07, away) + 0.12 * grain);
      sum.heat = max(sum.heat, (0.5 + 0.5 * chance.y) * max(lake, 0.55 * channels + 0.25 * fade(0.0, 0.45, away)));
      sum.ash += ease(0.5, 0.9, chance.z) * ease(0.04, 0.12, reach) * fade(0.1, 1.0, away + 0.25 * away * downhill) * (0.8 + 0.2 * grain);
    }
  }
  return sum;
}
