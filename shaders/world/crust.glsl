// What marks a crust of rock, of ice or of lava.
#include "lib/noise.glsl"
#include "world/fractal.glsl"

// A Voronoi cell of about this size: the angle to its nearest edge, a number from 0 to 1 for that
// edge, and one for the cell.
vec3 slabAt(vec3 p, float size, int salt) {
  vec3 home = floor(p / size);
  vec4 nearest = vec4(9.0);
  vec4 second = nearest;
  vec2 chances = vec2(0.0);
  for (int i = 0; i < 27; i++) {
    vec3 cell = home + vec3(ivec3(i % 3, i / 3 % 3, i / 9) - 1);
    vec3 chance = random3(cellKey(cell, salt));
    vec3 away = (cell + chance) * size - p;
    vec4 site = vec4(away, dot(away, away));
    if (site.w < nearest.w) {
      second = nearest;
      nearest = site;
      chances = vec2(fract(37.0 * chance.x), chances.x);
    } else if (site.w < second.w) {
      second = site;
      chances.y = fract(37.0 * chance.x);
    }
  }
  float toEdge = 0.5 * (second.w - nearest.w) / length(cross(p, second.xyz - nearest.xyz));
  return vec3(toEdge, fract(7.0 * (chances.x + chances.y)), chances.x);
}

// Canyons along the edges of a few great slabs, 1 on their floors. `noise` scallops their walls.
float rifts(vec3 p, float noise) {
  vec3 slab = slabAt(askew(stirred(p, 2.5, 12.0, 0.05, 192)), 0.9, 190);
  float width = 0.075 * ease(0.2 - 0.5 * traits(17).z, 1.0, simplex(0.6 * p + traits(19), 191).w);
  return fade(0.25, 1.0, slab.x * exp(0.5 * noise) / (width + 1e-5)) * ease(0.0, 0.015, width);
}

struct Cracks {
  float open;  // the share of the texel that they cover
  float young; // about 1 on the new crust beside them
  float ridge; // about 1 along an edge that has closed, where the slabs have buckled
  float tone;  // about -1 to 1, and even over each slab
};

// Slabs that break into smaller and smaller ones. Where `stress` is 0 only the largest cracks
// open, and where it is 1 nearly all do.
Cracks cracks(vec3 p, float stress) {
  Cracks sum = Cracks(0.0, 0.0, 0.0, 0.0);
  float width = 0.0022;
  float needed = -0.15;
  int salt = 200;
  for (float size = 0.5; size > 0.02 && size > 6.0 * uTexel; size *= 0.42) {
    p = askew(p).yzx;
    vec3 slab = slabAt(p, size, salt++);
    float strain = stress - needed + 0.25 * simplex(p * (0.9 / size), salt).w;
    float open = ease(0.0, 0.7, strain + 0.6 * slab.y - 0.3);
    sum.open = max(sum.open, line(slab.x, width * open, 0.7));
    sum.young += open * exp(-slab.x / (0.035 * size)) * (width / 0.0022);
    sum.ridge += (1.0 - open) * slab.y * line(slab.x, 0.0006 + 0.5 * width, 1.0);
    sum.tone += mix(0.4, 1.0, ease(0.0, 0.4, strain)) * (slab.z - 0.5);
    width *= 0.66;
    needed += 0.26;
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
