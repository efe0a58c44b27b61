// Impact craters of every size.
#include "lib/noise.glsl"
#include "world/fractal.glsl"

const int RAYED_CRATERS = 11;

// A bowl with a raised rim, `away` in radii. A large one has a flat floor and a central peak.
float craterProfile(float away, float radius) {
  float large = ease(0.008, 0.03, radius);
  float bowl = max(away * away, 0.45 * large) - 0.75 + 0.3 * large * fade(0.0, 0.22, away);
  return min(bowl, 0.25 * pow(fade(0.5, 2.0, away) / 0.74, 2.0));
}

// What craters add to the height and to the brightness. `age` is 1 on the oldest ground, which has
// the most. Each cell of a lattice holds one ball, and a crater lies where the ground cuts it.
vec2 craters(vec3 up, float age) {
  vec2 sum = vec2(0.0);
  vec3 p = up;
  int layer = 100;
  for (float size = 0.55; size > 4.0 * uTexel; size *= 0.84) {
    p = askew(p).yzx;
    vec3 cell = floor(p / size);
    vec3 chance = random3(cellKey(cell, layer++));
    float reach = size * mix(0.32, 0.49, chance.x);
    vec3 centre = (cell + 0.5) * size + (size - 2.0 * reach) * (random3(cellKey(cell, layer++)) - 0.5);
    float radius = 0.5 * sqrt(max(square(reach) - square(length(centre) - 1.0), 0.0));
    float away = distance(p, unit(centre));
    if (away < 2.0 * radius && chance.y < uWorld.craters) {
      float fresh = chance.z * chance.z * chance.z;
      float kept = ease(0.0, 0.2, age + 0.5 * fresh - 0.7 * chance.y - 4.0 * radius * (1.0 - age));
      // Where there are few, weather has buried the small ones.
      kept *= ease(0.6, 1.0, radius / (0.011 * square(1.0 - uWorld.craters) + 1e-6));
      float shaped = ease(0.8, 2.4, radius / uTexel) * mix(0.5, 1.0, ease(0.004, 0.02, radius));
      kept *= ease(0.4, 1.0, radius / uTexel);
      away /= radius;
      sum.x = sum.x * (1.0 - 0.7 * kept * shaped * fade(0.6, 1.1, away))
          + kept * shaped * craterProfile(away, radius) * mix(0.5, 1.0, fresh) * 14.0 * radius / (1.0 + 17.0 * radius);
      sum.y += kept * (1.1 * square(ease(0.62, 1.0, fresh)) * square(fade(0.3, 2.0, away)) * fade(0.0, 0.025, radius) + 0.15 * fresh * (fade(0.0, 0.35, abs(away - 0.9)) - 0.6 * fade(0.5, 0.8, away)));
    }
  }
  return sum;
}

// The youngest large craters, and the bright rays that they have thrown across all the rest.
// `noise` breaks the rays up.
vec2 rayedCraters(vec3 up, float noise) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < int(float(RAYED_CRATERS) * uWorld.craters); i++) {
    vec3 centre = unit(random3(cellKey(vec3(i, 0, 0), 90)) - 0.5);
    // The first few may be giants.
    float radius = 0.034 / (1.0 + 0.2 * float(i)) + 0.17 * square(traits(92 + i).x) * fade(2.0, 7.0, float(i));
    float away = distance(up, centre) / radius;
    float reach = min(26.0, 1.3 / radius);
    if (away < reach) {
      vec3 heading = unit(up - centre * dot(up, centre));
      float ray = 0.7 * simplex(heading * 3.0 + 0.5 * up, 91 + i).w + 0.6 * simplex(heading * 10.0 + 1.5 * up, 91 + i).w + 0.27 * noise;
      sum.x += craterProfile(away * (1.0 + 0.025 * noise), radius) * 9.0 * radius / (1.0 + 14.0 * radius);
      float blanket = 0.5 * fade(0.5, 4.0, away - 0.5 * noise) + 1.05 * ease(0.8 * away / reach - 0.5, 1.2, ray) * fade(-0.3, 1.0, away / reach);
      sum.y = max(sum.y, blanket * ease(0.4, 1.0, away) * fade(0.0, 0.2, radius));
    }
  }
  return sum;
}
