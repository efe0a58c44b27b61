// How a crust of ice or of lava breaks up.
#include "lib/noise.glsl"
#include "world/fractal.glsl"

struct Slab {
  float toEdge;  // angles
  float toSite;
  float edge;    // from 0 to 1: one number for the nearest edge, and one for the slab
  float chance;
};

// A Voronoi cell of about this size.
Slab slabAt(vec3 p, float size, int salt) {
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
  return Slab(toEdge, length(cross(p, nearest.xyz)), fract(7.0 * (chances.x + chances.y)), chances.x);
}

// Where heat rises under a crust of ice or of lava, about -1 to 1.
float upwelling(vec3 at) {
  return fractal(at, 0.8, 2.0, 0.4, 40).w;
}

struct Floes {
  float cover;  // the share of the texel
  float inside; // the angle to the edge of the floe here; negative between floes
  float tone;   // about -1 to 1, and even over each floe
};

// Ice that is whole where `melt` is 0, and gone where it is 1. Between, a slab either drifts in
// one piece or breaks into smaller ones, and the corners of each wear round.
Floes floes(vec3 p, float melt) {
  Floes sum = Floes(0.0, melt < 1.0 ? 1.0 : -1.0, 0.0);
  float broken = ease(0.0, 0.3, melt);
  float needed = -0.12;
  int salt = 200;
  for (float size = 0.13; size > 0.015 && broken > 0.0 && melt < 1.0; size *= 0.42) {
    p = askew(p).yzx;
    Slab slab = slabAt(p, size, salt++);
    float worn = melt * melt * (0.03 * slab.edge + 0.3 * square(slab.toSite / size)) + 0.012 * slab.edge;
    // The smallest go first.
    worn += 1.5 * ease(0.0, 0.4, melt - 0.4 - 0.6 * fract(29.0 * slab.chance) - 2.0 * size) + 0.6 * ease(0.88, 1.0, melt);
    float gap = size * worn * broken;
    // A lead narrower than a texel only dims it.
    sum.inside = min(sum.inside, slab.toEdge - gap + max(0.6 * uTexel - gap, 0.0) + 0.03 * fade(0.0, 0.3, broken));
    sum.tone += broken * (fract(13.0 * slab.chance) - 0.5);
    broken *= ease(0.0, 0.25, melt - needed - 0.6 * slab.chance);
    needed += 0.1;
  }
  sum.cover = ease(-0.6 * uTexel, 0.6 * uTexel, sum.inside);
  return sum;
}
