// What marks a crust of ice or of lava.
#include "lib/noise.glsl"
#include "world/fractal.glsl"

// Families of long cracks, each finer than the last and at its own angle, so that they cross. x covers
// the texel, and y is the band of young crust beside them. `bend` is how far they wander, and
// `crazing` how open the finer ones are.
vec2 cracks(vec3 p, float bend, float crazing) {
  vec2 sum = vec2(0.0);
  float width = 0.0017;
  int salt = 200;
  for (float spacing = 0.5; spacing > 0.015 && spacing > 3.0 * uTexel; spacing *= 0.78) {
    vec3 axis = unit(traits(salt++) - 0.5);
    vec4 wander = simplex(p * (0.45 / spacing), salt);
    float phase = dot(p, axis) / spacing + bend * wander.w;
    vec3 rise = (axis + 0.45 * bend * wander.xyz) / spacing;
    // The floor is for the middle of a ring of cracks.
    float past = (phase - round(phase)) / max(length(cross(p, rise)), 0.3 / spacing);
    float open = ease(-0.05, 0.7, simplex(p * (0.2 / spacing + 0.3) + 7.0 * round(phase), salt).w + 0.6 * spacing);
    open *= spacing > 0.2 ? 1.0 : crazing;
    float band = 0.55 * exp(-abs(past) / (spacing * (past > 0.0 ? 0.06 : 0.025))) * fade(0.3, 0.5, abs(phase - round(phase)))
        + 0.5 * fade(-0.6 * uTexel, 0.6 * uTexel, abs(past) - 0.022 * spacing * open);
    sum = vec2(max(sum.x, line(abs(past), width * open, 0.8)), sum.y + open * band * width / 0.0017);
    width *= 0.88;
  }
  return sum;
}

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
  for (float size = 0.6; size > 0.1; size *= 0.72) {
    p = askew(p).yzx;
    vec3 cell = floor(p / size);
    vec3 chance = random3(cellKey(cell, layer++));
    vec3 centre = (cell + 0.42 + 0.16 * random3(cellKey(cell, layer++))) * size;
    float reach = sqrt(max(square(0.41 * size) - square(length(centre) - 1.0), 0.0));
    vec3 outward = p - unit(centre);
    if (length(outward) < reach && chance.x < 0.3 * uWorld.mountains) {
      float away = length(outward) / reach;
      float lobes = fractal(unit(outward) * 0.06 + 0.5 * p, 12.0, 200.0, 0.6, layer).w;
      float caldera = fade(0.06, 0.08, away + 0.015 * lobes);
      // Most of the lava leaves by one side.
      float downhill = dot(unit(outward), unit(chance - 0.5));
      float flow = 0.3 + 0.5 * downhill + 0.2 * lobes + 0.04 * grain - 0.7 * away;
      sum.height += 1.3 * reach * (square(fade(-0.5, 1.0, away)) - 0.2 * caldera);
      sum.flows = max(sum.flows, ease(0.0, 0.08, flow) * fade(0.7, 1.0, away));
      sum.heat = max(sum.heat, chance.y * max(caldera, 1.2 * exp(-14.0 * abs(lobes)) * ease(0.0, 0.35, flow)));
      sum.ash += ease(0.5, 0.9, chance.z) * ease(0.04, 0.12, reach) * fade(0.1, 1.0, away + 0.25 * away * downhill) * (0.8 + 0.2 * grain);
    }
  }
  return sum;
}
