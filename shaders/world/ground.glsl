// The shape and the climate of a rocky world's ground, finer than the grid that Geography fills.
#include "lib/terrain.glsl"
#include "world/craters.glsl"
#include "world/fields.glsl"

// Where craters go below the plains, the plains cannot be at black.
const float CRATER_ROOM = 0.45;

const float RIFT_DEPTH = 0.22;

// How far eddies bend the grid's straight lines. Much more would draw the land out like marble.
const float BEND = 0.027;

// The ground at one texel.
struct Ground {
  float shore;   // as in Place, with every bay and islet
  float height;
  float rugged;  // 0 on plains, 1 in mountains
  float ridge;   // about -1 in a gully, and 1 on a crest
  float valley;  // 1 beside a river
  float sea;     // the shares of the texel that these cover
  float lake;
  float river;
  float ejecta;  // how much bright rock impacts have thrown here
  float dent;    // how far they have raised the ground; negative in a crater
  float warmth;  // in degrees Celsius
  float outcrop; // 1 where rock stands clear of the sand
  float terrace; // how many beds of it lie here, up to 3
  float scarp;   // 1 on the cliff at the edge of one
  float canyon;  // 1 on the floor of a rift
  float dunes;   // about -1 to 1, where there are any
  float streaks; // noise that the wind has drawn out
  float broad;   // noise for colours: of provinces, of districts, and of the finest grain
  float patches;
  float grain;
};

// Ridges that run along a range, and spurs that run down their sides. Each size of spur branches off
// the last, and is slighter near a valley's floor.
float ridges(vec3 up, vec3 at, Place place) {
  vec4 fold = simplex(up * 4.0 + place.across * vec3(17.0, 13.0, 15.0), 2);
  vec4 hills = fractal(up, 11.0, 25.0, 0.5, 3);
  vec3 slope = 0.25 * slopeAt(at) + 0.1 * hills.xyz;
  slope *= 0.8 / (length(slope) + 0.3);
  float sum = 0.55 - 1.6 * abs(fold.w) + 0.2 * hills.w;
  float depth = 0.1 + 0.28 * ease(-0.8, 0.8, simplex(up * 19.0, 17).w);
  for (float size = 0.024; size > 1.5 * uTexel; size *= 0.47) {
    vec3 across = cross(up, slope);
    across *= inversesqrt(dot(across, across) + 0.03);
    vec2 wave = stripes(askew(at) / size, askew(across) * (0.8 + 0.25 * hills.w)) * octaveShare(size, 1.5 * uTexel);
    sum += depth * asin(0.98 * wave.x) * (0.35 + 0.65 * ease(-0.8, 0.3, sum));
    slope -= across * (0.6 * wave.y * inversesqrt(square(wave.y) + 0.05));
    depth *= 0.52;
  }
  // Sediment levels the floors.
  return 0.5 * (sum - 0.7 + sqrt(square(sum + 0.7) + 0.02));
}

// A rift valley, 1 on its floor: one trough, which swells into basins and pinches between them. `noise`
// cuts side canyons into its walls, and leaves mesas. Its middle is near +Z, so that a new world shows it.
float rift(vec3 p, float noise) {
  vec3 chance = traits(19);
  vec3 middle = unit(vec3(1.1 * chance.x - 0.5, 0.9 * chance.y - 0.25, 1.0));
  vec3 axis = unit(cross(middle, vec3(1.0, 3.6 * chance.z - 1.8, 0.0)));
  vec3 size = traits(20);
  float along = dot(p, cross(axis, middle)) / mix(0.35, 0.65, size.x);
  if (abs(along) > 1.0 || dot(p, middle) < 0.0) {
    return 0.0;
  }
  vec4 bends = simplex(vec3(1.2 * along, 0.3, 0.7), 191);
  float across = dot(p, axis) + 0.07 * bends.w + 0.4 * (size.y - 0.5) * along * along;
  float width = mix(0.04, 0.06, size.z) * fade(0.3, 1.0, abs(along)) * exp(0.1 * bends.y);
  float inside = width * (1.0 - 0.8 * noise) - 0.7 * abs(across);
  // Landslides have left a bench on each wall.
  return 0.6 * ease(0.0, 0.011, inside) + 0.4 * ease(0.018, 0.03, inside);
}

// Where it is dry, hard beds of rock stand in steps above seas of sand, which the wind heaps in long dunes.
Ground windblown(vec3 up, vec3 at, Place place, Ground given) {
  Ground g = given;
  float windy = square(1.0 - uWorld.craters);
  float province = fractal(at, 1.0, 5.0, 0.5, 15).w;
  // The wind parts round high ground.
  vec3 blown = turn(mix(up, at, 0.35), 1.3 * sqrt(at.y * at.y + 0.02));
  blown.y += 0.06 * province + 0.12 * blown.x * blown.z;
  g.streaks = windy * fractal(blown * vec3(1.0, 7.0, 1.0), 1.6, 35.0, 0.8, 7).w;
  float bed = 0.62 * province + 0.2 * g.broad + 0.035 * g.patches + 0.012 * g.grain + 0.12 * g.ridge + 0.45 * g.rugged
      + 0.15 * uWorld.rainfall - 0.25 * g.valley - 0.3 * ease(0.05, 0.25, place.stream) - 0.6 * fade(-0.1, 0.2, place.shore) + 0.18;
  // A scarp is as steep as the map can hold.
  float steps = clamp(3.0 * bed, 0.0, 3.0);
  float riser = ease(0.0, min(0.1 + 45.0 * uTexel, 1.0), fract(steps));
  g.terrace = windy * (floor(steps) + riser);
  g.scarp = windy * 4.0 * riser * (1.0 - riser);
  g.outcrop = windy * ease(-0.45, 1.0, bed + 0.3 * g.streaks + 0.1 * g.patches + 0.07 * g.grain);
  float sandy = windy * fade(-0.3, 0.0, bed) * fade(0.1, 0.3, place.rain) * fade(0.1, 0.35, g.rugged)
      * (1.0 - g.valley) * ease(-10.0, 5.0, uWorld.temperature);
  g.dunes = 0.0;
  if (sandy > 0.0 && held(65.0) > 0.0) {
    vec3 across = unit(vec3(0.0, 1.0, 0.0) + (0.7 * clamp(4.0 * at.y, -1.0, 1.0) + 0.5 * province) * vec3(at.z, 0.0, -at.x));
    float draa = stripes(askew(mix(up, at, 0.3)) * 17.0, 2.3 * askew(across)).x;
    g.dunes = sandy * held(65.0) * 0.5 * ease(0.0, 1.0, g.broad + 0.4 * g.patches) * (1.0 - 2.0 * sqrt(0.52 - 0.5 * draa));
    if (held(190.0) > 0.0) {
      g.dunes += sandy * held(190.0) * 0.9 * ease(-0.2, 0.9, 0.6 * g.patches + g.broad) * stripes(askew(up) * 55.0, 2.9 * askew(across)).x;
    }
  }
  return g;
}

Ground groundAt(vec3 up, vec3 at, Place place) {
  Ground g;
  g.broad = fractal(at, 2.6, 14.0, 0.62, 4).w;
  g.patches = fractal(at, 22.0, 110.0, 0.72, 5).w;
  g.grain = fractal(up, 150.0, FINEST, 0.8, 6).w;
  g.rugged = clamp01(1.5 * place.uplift + 1.2 * place.height + 0.1 * g.broad - 0.04);
  g.ridge = 0.0;
  vec2 river = vec2(0.0);
  if (place.shore > -0.12) {
    g.ridge = ridges(up, at, place) + 0.03 * g.grain;
    // Without the finest bends, which would tear a line that is a texel wide.
    river = riverAt(stirred(up, 15.0, 170.0, BEND, 1));
  }
  // A dry world's rivers have only cut the valleys that are largest.
  g.valley = river.y * mix(ease(0.08, 0.2, place.stream), 1.0, ease(0.1, 0.3, uWorld.rainfall));
  g.ridge = mix(g.ridge, -0.9, 0.8 * g.valley);
  g = windblown(up, at, place, g);

  // Mountains and cold make a coast of fjords and skerries. A river's mouth stays open.
  float ragged = 0.003 + 0.04 * ease(-0.3, 0.9, 2.0 * place.uplift + up.y * up.y - g.broad - 0.3);
  float bays = g.patches + 0.3 * g.grain + 0.7 * g.ridge * ease(-0.12, -0.04, place.shore);
  float mouth = max(g.valley, ease(0.06, 0.11, place.stream));
  g.shore = place.shore + ragged * mix(bays, min(bays, 0.0), mouth);
  g.sea = fade(-1.5 * uTexel, 1.5 * uTexel, g.shore);
  float lake = place.lake + 0.005 * (bays - 1.0) * (1.0 - g.valley) - 0.022 * fade(0.0, 1.0, uWorld.rivers * uWorld.rainfall);
  g.lake = ease(-0.2 * uTexel, 0.2 * uTexel, lake) * min(4.0 * uWorld.rivers, 1.0);
  g.river = river.x;

  float relief = 0.006 + 0.028 * ease(-0.4, 0.7, g.broad) + 0.08 * g.rugged * g.rugged + 0.13 * max(place.height - 0.07, 0.0);
  float mesas = 0.055 * g.terrace * fade(0.1, 0.5, place.rain) * ease(-15.0, 0.0, uWorld.temperature);
  relief = (relief * g.ridge * (1.0 - 0.8 * uWorld.craters) + mesas) * fade(-0.015, 0.0, lake);
  g.height = max(place.height + relief, 0.25 * place.height);
  g.height *= ease(0.0, 0.03, g.shore);
  g.height += 0.005 * g.dunes * (uWorld.seas == WORLD_SEAS_ROCK ? 1.0 : ease(0.0, 0.03, g.shore));
  g.canyon = 0.0;
  // Water or lava would fill a rift, and craters would bury it.
  if (uWorld.seas == WORLD_SEAS_ROCK && uWorld.craters < 0.6) {
    float room = RIFT_DEPTH * min(uWorld.mountains, 1.0) * fade(0.2, 0.6, uWorld.craters);
    g.canyon = rift(mix(up, at, 0.6), 0.13 * g.patches + 0.15 * g.ridge + 0.65 * g.broad) * room / RIFT_DEPTH;
    // Sand has buried it where it runs out into a sea bed.
    g.canyon *= ease(-0.1, 0.12, g.shore);
    g.height = g.height * (1.0 - 0.6 * g.canyon) + room - RIFT_DEPTH * g.canyon;
  }
  g.ejecta = 0.0;
  g.dent = 0.0;
  if (uWorld.craters > 0.0) {
    bool isDry = uWorld.seas == WORLD_SEAS_ROCK;
    vec3 dented = mix(up, at, 0.12);
    vec2 marks = craters(dented, mix(0.12, 1.0, ease(-0.15, 0.1, g.shore))) + rayedCraters(dented, g.patches + g.grain);
    marks *= isDry ? 1.0 : ease(0.0, 0.05, g.shore);
    g.height += marks.x + (isDry ? CRATER_ROOM * uWorld.craters : 0.0);
    g.ejecta = marks.y;
    g.dent = marks.x;
  }
  // Some worlds carry heat to their poles better than others. The mean is the same.
  float zonal = mix(0.7, 1.45, traits(17).x) * (11.7 - 24.0 * up.y * up.y - 26.0 * pow(up.y * up.y, 3.0));
  g.warmth = uWorld.temperature + 1.3 + zonal
      - 58.0 * max(g.height - 0.05, 0.0) + 3.5 * g.broad
      + 18.0 * (traits(18).y - 0.5) * up.y;
  return g;
}
