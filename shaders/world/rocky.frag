// A rocky world's ground: its colour, its height, its water and its lights.
#include "lib/srgb.glsl"
#include "lib/terrain.glsl"
#include "world/craters.glsl"
#include "world/fields.glsl"

layout(location = 0) out vec4 oColor;
layout(location = 1) out vec4 oHeight;
layout(location = 2) out vec4 oWater;
layout(location = 3) out vec4 oNight;

// Where craters go below the plains, the plains cannot be at black.
const float CRATER_ROOM = 0.35;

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
  float warmth;  // in degrees Celsius
  float broad;   // noise for colours: of provinces, of districts, and of the finest grain
  float patches;
  float grain;
};

// Ridges that run along a range, and gullies that run down their sides.
float ridges(vec3 up, vec3 at, Place place) {
  vec4 fold = simplex(up * 5.0 + place.across * vec3(17.0, 13.0, 15.0), 2);
  vec4 hills = fractal(up, 14.0, 30.0, 0.6, 3);
  vec3 slope = 0.25 * slopeAt(at) + 0.1 * hills.xyz;
  vec4 cut = gullies(up, slope * (0.8 / (length(slope) + 0.3)), 0.03, 0.6 * uTexel);
  return 0.45 - 1.4 * abs(fold.w) + 0.2 * hills.w + 0.6 * cut.w;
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
    g.ridge = ridges(up, at, place) + 0.15 * g.grain;
    river = riverAt(at);
  }
  g.valley = river.y;
  g.ridge = mix(g.ridge, -0.9, 0.8 * g.valley);

  // Mountains and cold make a coast of fjords and skerries. A river's mouth stays open.
  float ragged = 0.003 + 0.04 * ease(-0.3, 0.9, 2.0 * place.uplift + up.y * up.y - g.broad - 0.3);
  float bays = g.patches + 0.3 * g.grain + 0.7 * g.ridge * ease(-0.12, -0.04, place.shore);
  float mouth = max(g.valley, ease(0.06, 0.11, place.stream));
  g.shore = place.shore + ragged * mix(bays, min(bays, 0.0), mouth);
  g.sea = fade(-1.5 * uTexel, 1.5 * uTexel, g.shore);
  float lake = place.lake + 0.005 * (bays - 1.0) * (1.0 - g.valley) - 0.022 * fade(0.0, 1.0, uWorld.rivers * uWorld.rainfall);
  g.lake = ease(-0.2 * uTexel, 0.2 * uTexel, lake) * min(4.0 * uWorld.rivers, 1.0);
  g.river = river.x;

  float relief = (0.008 + 0.07 * g.rugged * g.rugged + 0.12 * place.height) * fade(-0.015, 0.0, lake);
  g.height = max(place.height + relief * g.ridge * (1.0 - 0.6 * uWorld.craters), 0.25 * place.height);
  g.height *= ease(0.0, 0.03, g.shore);
  g.ejecta = 0.0;
  if (uWorld.craters > 0.0) {
    bool isDry = uWorld.seas == WORLD_SEAS_ROCK;
    vec3 dented = mix(up, at, 0.12);
    vec2 marks = craters(dented, mix(0.12, 1.0, ease(-0.15, 0.1, g.shore))) + rayedCraters(dented);
    marks *= isDry ? 1.0 : ease(0.0, 0.05, g.shore);
    g.height += marks.x + (isDry ? CRATER_ROOM * uWorld.craters : 0.0);
    g.ejecta = marks.y;
  }
  g.warmth = uWorld.temperature + 13.0 - 24.0 * up.y * up.y - 26.0 * pow(up.y * up.y, 3.0)
      - 42.0 * max(g.height - 0.05, 0.0) + 3.5 * g.broad;
  return g;
}

// Rock on the heights, and sand in the basins, which the wind draws out in streaks.
vec3 soil(vec3 at, Place place, Ground g) {
  vec3 blown = turn(at, 1.3 * abs(at.y) + 0.06 * g.broad) * vec3(1.0, 3.5, 1.0);
  float streaks = fractal(blown, 4.0, 120.0, 0.7, 7).w;
  float province = fractal(at, 1.7, 9.0, 0.6, 8).w;
  float windy = 1.0 - uWorld.craters;
  float exposed = 0.5 * g.broad + 0.1 * g.patches + 0.05 * g.grain + 0.25 * streaks * windy
      + g.ridge * (0.12 + 0.4 * g.rugged) + 0.7 * g.rugged - 5.0 * (place.stream - 0.06) * windy;
  float outcrop = ease(0.2, 0.55, exposed) * windy;
  // Worn rock shows its strata, which follow the contours and the folds.
  float strata = simplex(vec3(26.0 * place.height + 40.0 * place.across + 1.5 * g.broad + 0.5 * g.ridge, 6.0 * at.xz), 14).w;
  float sand = 0.42 + 0.36 * province + 0.11 * streaks * (1.0 - outcrop) * windy - 0.12 * exposed
      + outcrop * (0.2 * strata + 0.1 * g.grain + 0.08 * g.patches - 0.5) - 0.3 * g.rugged;
  return worldGround(sand + 0.7 * g.ejecta) * (1.0 + 0.025 * g.grain + 0.02 * g.patches);
}

// Plants need more rain where it is hot. They follow rivers into a desert, and stop at a tree line.
vec3 overgrown(vec3 bare, Place place, Ground g) {
  float thirst = 0.3 + 0.012 * max(g.warmth, 0.0);
  float wet = place.rain / thirst * (0.55 + 7.0 * place.stream) + 0.5 * g.valley * min(place.rain * 6.0, 1.0);
  wet *= exp(0.13 * g.patches + 0.11 * g.grain + 0.2 * g.broad + 0.3 * g.ridge * fade(0.0, 0.9, g.rugged) * (g.rugged + 0.3));
  float mild = ease(-9.0, 3.0, g.warmth + 1.5 * g.patches - 4.0 * g.ridge * g.rugged) * fade(45.0, 65.0, g.warmth);
  float forest = ease(0.85, 1.15, wet * mild);
  vec3 plants = worldPlants(-1.3 + 0.75 * min(wet * mild, 2.2) + 0.55 * forest + 0.14 * g.grain + 0.14 * g.patches + 0.2 * g.ridge - 0.5 * g.valley * forest);
  // The conifers of the north are darker.
  plants *= 1.0 - 0.3 * forest * fade(0.0, 12.0, g.warmth);
  vec3 damp = mix(bare, 0.5 * (worldGround(-0.6) + worldPlants(-0.8)), 0.75 * ease(0.15, 0.8, wet));
  return mix(damp, plants, ease(0.25, 0.8, wet) * sqrt(mild));
}

float snowCover(Place place, Ground g) {
  float cold = -g.warmth - 9.0 + 2.0 * g.patches + 1.2 * g.grain + 5.0 * g.ridge * g.rugged;
  // Where little falls, the wind keeps crests and deserts bare however cold they are.
  float fallen = 3.0 * place.rain + 0.01 * cold + 0.1 * g.patches + 0.1 * g.grain + 0.2 * g.broad - g.rugged * (0.35 + 0.4 * g.ridge);
  return ease(-1.5, 2.0, cold) * ease(-0.25, 0.8, fallen) * ease(0.0, 0.1, uWorld.rainfall);
}

// A shelf follows the coast, wide off a plain and narrow off a range, and ends in a steep slope.
vec3 seaColor(Place place, Ground g) {
  float width = 0.04 + 0.2 * ease(-0.7, 0.9, g.broad) * fade(0.0, 0.4, place.uplift);
  float depth = -mix(place.shore, g.shore, 0.5) / width + 0.06 * g.patches;
  float shallows = exp(min(g.shore, 0.0) / (0.2 * width)) * ease(-0.9, 0.9, g.broad + 0.6 * g.patches + 0.03 * g.warmth - 0.6);
  return worldSea(-0.9 + 0.08 * g.broad + 0.5 * fade(0.0, 3.0, depth) + 0.7 * fade(0.65, 1.2, depth) + 0.75 * shallows);
}

// The leads between ice floes, or the cracks in a crust of lava: x covers the texel, y is a wider
// glow, and z tells one plate from the next.
vec3 cracks(vec3 up, vec3 at, Ground g) {
  vec3 sum = vec3(0.0);
  float weight = 1.0;
  for (float frequency = 4.5; frequency < 100.0 && held(4.0 * frequency) > 0.0; frequency *= 2.9) {
    vec2 plate = cells(mix(up, at, 0.35) * frequency, 9);
    float open = weight * held(4.0 * frequency) * ease(-0.5, 0.7, simplex(up * (0.7 * frequency), 10).w + 0.3 * g.patches);
    sum.x = max(sum.x, line(plate.x / frequency, 0.0022 * open));
    sum.yz += vec2(open * exp(-9.0 * plate.x), weight * held(4.0 * frequency) * (plate.y - 0.5));
    weight *= 0.55;
  }
  return sum;
}

// Towns are densest on mild, low, green land near a coast or a river.
float cityLights(vec3 up, Place place, Ground g) {
  float appeal = 0.9 * exp(-g.shore / 0.05) + 0.5 * exp(-6.0 * place.inland) + 0.5 * g.valley;
  appeal *= ease(-4.0, 8.0, g.warmth) * fade(32.0, 50.0, g.warmth) * fade(0.1, 0.45, g.height)
      * (0.3 + 0.7 * ease(0.1, 0.45, place.rain));
  appeal *= 2.0 * uWorld.population * ease(-0.8, 0.7, fractal(up, 3.0, 8.0, 0.7, 11).w);
  float light = 0.035 * appeal * square(1.0 + 0.6 * g.patches + 0.5 * g.grain);
  float radius = 0.0028;
  for (float size = 0.06; size > 0.004; size *= 0.62) {
    vec3 cell = floor(up / size);
    vec3 chance = random3(cellKey(cell, 12));
    float away = distance(up, unit((cell + 0.3 + 0.4 * random3(cellKey(cell, 13))) * size));
    // A town smaller than a texel is spread over it, and so is dimmer.
    float spread = min(max(radius * (0.5 + chance.y), 0.6 * uTexel), 0.15 * size);
    float town = exp(-square(away / spread) * exp(g.grain)) * square(radius / max(spread, 0.6 * uTexel));
    light += town * ease(0.0, 0.5, appeal - chance.x) * (0.3 + chance.z);
    radius *= 0.74;
  }
  return sqrt(light);
}

void main() {
  vec3 up = texelDirection();
  // Bent so, the grid's straight lines become ragged coasts and winding rivers.
  vec3 at = stirred(up, 15.0, FINEST, 0.045, 1);
  Place place = placeAt(at);
  Ground g = groundAt(up, at, place);
  vec3 bare = soil(at, place, g);
  vec3 ice = uWorld.ice * (0.95 + 0.02 * g.patches + 0.04 * g.broad);
  float snow = snowCover(place, g);
  // Glaciers show blue where they drain an ice sheet.
  ice = mix(ice, worldSea(1.0), 0.3 * ease(0.04, 0.14, place.stream + 0.012 * g.patches) * (1.0 - g.sea));
  // Nothing grows on a molten world.
  vec3 color = mix(uWorld.seas == WORLD_SEAS_LAVA ? bare : overgrown(bare, place, g), ice, snow);
  vec3 sea = seaColor(place, g);
  float filled = max(g.sea, max(g.lake, g.river));
  float water = 0.0;
  float night = 0.0;
  if (uWorld.seas == WORLD_SEAS_ROCK) {
    // Old floods of lava or salt thin out over the land.
    float flooded = max(fade(-0.1, 0.08, g.shore + 0.02 * g.grain + 0.03 * g.patches), 0.6 * max(g.lake, g.river));
    float drifted = 0.7 * (1.0 - uWorld.craters) * ease(-0.6, 1.0, 0.5 * g.patches - g.broad + 3.0 * g.shore + 0.5);
    vec3 plain = mix(sea * (1.0 + 0.05 * g.patches + 0.04 * g.grain + 0.1 * g.broad), bare, clamp01(0.55 * g.ejecta + drifted));
    color = mix(color, plain, flooded * (1.0 - snow));
  } else if (uWorld.seas == WORLD_SEAS_LAVA) {
    vec3 crust = cracks(up, at, g);
    float molten = ease(0.2, 1.5, g.broad + 0.25 * g.patches + 0.8 * crust.z + 0.5 * crust.y);
    float heat = 0.75 * crust.x + 0.3 * crust.y + 0.5 * molten + 0.35 * exp(-abs(g.shore) / 0.012);
    color = mix(color, sea * (1.0 + 0.5 * crust.z), filled);
    night = mix(0.85 * g.river, heat, max(g.sea, g.lake)) * (0.85 + 0.13 * g.grain + 0.1 * g.patches);
  } else {
    float frost = -g.warmth - 13.0 + 1.5 * g.patches + 5.0 * exp(min(g.shore, 0.0) / 0.08);
    float frozen = 0.0;
    if (frost > -5.0) {
      vec3 floes = cracks(up, at, g);
      frozen = ease(-1.0, 2.5, frost + 4.0 * floes.z + g.grain) * ease(-5.0, -3.0, frost);
      float thin = 0.9 * floes.x + 0.35 * floes.y + 0.4 * floes.z + 0.34 + 0.16 * g.broad;
      ice = mix(ice, worldSea(1.5 - thin), sqrt(clamp01(thin)) * fade(15.0, 60.0, frost) * g.sea);
    }
    vec3 liquid = mix(worldSea(0.35), sea, g.sea);
    color = mix(color, mix(liquid, ice, frozen), max(g.sea, max(g.lake, 0.6 * g.river)));
    water = filled * (1.0 - frozen);
  }
  if (uWorld.seas != WORLD_SEAS_LAVA && uWorld.population > 0.0 && g.sea < 1.0) {
    night = cityLights(up, place, g) * (1.0 - max(g.sea, g.lake));
  }
  float height = floor(65535.0 * clamp01(g.height) + 0.5);
  oColor = vec4(encodeSrgb(color), 1.0);
  oHeight = vec4(vec2(floor(height / 256.0), mod(height, 256.0)) / 255.0, 0.0, 1.0);
  oWater = vec4(splat(water), 1.0);
  oNight = vec4(splat(night), 1.0);
}
