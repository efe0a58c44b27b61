// A rocky world's ground: its colour, its height, its water and its lights.
#include "lib/srgb.glsl"
#include "lib/terrain.glsl"
#include "world/craters.glsl"
#include "world/crust.glsl"
#include "world/fields.glsl"

layout(location = 0) out vec4 oColor;
layout(location = 1) out vec4 oHeight;
layout(location = 2) out vec4 oWater;
layout(location = 3) out vec4 oNight;

// Where craters go below the plains, the plains cannot be at black.
const float CRATER_ROOM = 0.45;

const float RIFT_DEPTH = 0.12;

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
  float warmth;  // in degrees Celsius
  float outcrop; // 1 where rock stands clear of the sand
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

// Where it is dry, the wind strips whole provinces to the rock, and heaps the sand in long dunes.
Ground windblown(vec3 up, vec3 at, Place place, Ground given) {
  Ground g = given;
  float windy = square(1.0 - uWorld.craters);
  vec3 blown = turn(at, 1.3 * sqrt(at.y * at.y + 0.02) + 0.05 * g.broad);
  g.streaks = windy * fractal(blown * vec3(1.0, 4.5, 1.0), 3.0, 45.0, 0.7, 7).w;
  float exposed = 0.8 * fractal(blown * vec3(1.0, 1.7, 1.0), 0.9, 4.5, 0.5, 15).w + 0.2 * g.broad + 0.1 * g.patches
      + 0.045 * g.grain + 0.2 * g.streaks + 0.25 * g.ridge * (0.6 + g.rugged) + 0.35 * g.rugged + 0.15 * uWorld.rainfall;
  g.outcrop = windy * (0.6 * ease(-0.25, 0.75, exposed) + 0.4 * ease(0.22, 0.32, exposed));
  float sandy = windy * fade(-0.2, 0.15, exposed) * fade(0.1, 0.3, place.rain) * fade(0.1, 0.35, g.rugged)
      * (1.0 - g.valley) * ease(-10.0, 5.0, uWorld.temperature);
  g.dunes = 0.0;
  if (sandy > 0.0 && held(160.0) > 0.0) {
    vec3 across = unit(vec3(0.0, 1.0, 0.0) + 0.7 * sign(at.y) * min(4.0 * abs(at.y), 1.0) * vec3(at.z, 0.0, -at.x));
    g.dunes = sandy * held(160.0) * stripes(askew(up) * 55.0, 2.9 * askew(across)).x;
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
  g.valley = river.y;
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

  float relief = 0.002 + 0.02 * ease(-0.2, 0.7, g.broad) + 0.07 * g.rugged * g.rugged + 0.13 * max(place.height - 0.07, 0.0);
  float mesas = 0.05 * g.outcrop * (1.0 - g.valley) * fade(0.1, 0.4, place.rain);
  relief = (relief * g.ridge * (1.0 - 0.8 * uWorld.craters) + mesas) * fade(-0.015, 0.0, lake);
  g.height = max(place.height + relief, 0.25 * place.height);
  g.height *= ease(0.0, 0.03, g.shore);
  g.height += 0.004 * g.dunes * (uWorld.seas == WORLD_SEAS_ROCK ? 1.0 : ease(0.0, 0.03, g.shore));
  g.canyon = 0.0;
  // Water or lava would fill a rift, and craters would bury it.
  if (uWorld.seas == WORLD_SEAS_ROCK && uWorld.craters < 0.6) {
    float room = RIFT_DEPTH * min(uWorld.mountains, 1.0) * fade(0.2, 0.6, uWorld.craters);
    g.canyon = rifts(at, 0.5 * g.patches + 0.15 * g.grain + 0.6 * g.ridge) * room / RIFT_DEPTH;
    g.height = g.height * (1.0 - 0.6 * g.canyon) + room - RIFT_DEPTH * g.canyon;
  }
  g.ejecta = 0.0;
  if (uWorld.craters > 0.0) {
    bool isDry = uWorld.seas == WORLD_SEAS_ROCK;
    vec3 dented = mix(up, at, 0.12);
    vec2 marks = craters(dented, mix(0.12, 1.0, ease(-0.15, 0.1, g.shore))) + rayedCraters(dented, g.patches + g.grain);
    marks *= isDry ? 1.0 : ease(0.0, 0.05, g.shore);
    g.height += marks.x + (isDry ? CRATER_ROOM * uWorld.craters : 0.0);
    g.ejecta = marks.y;
  }
  // Some worlds carry heat to their poles better than others. The mean is the same.
  float zonal = mix(0.7, 1.45, traits(17).x) * (11.7 - 24.0 * up.y * up.y - 26.0 * pow(up.y * up.y, 3.0));
  g.warmth = uWorld.temperature + 1.3 + zonal
      - 58.0 * max(g.height - 0.05, 0.0) + 3.5 * g.broad
      + 18.0 * (traits(18).y - 0.5) * up.y;
  return g;
}

// Rock on the heights, and sand in the basins. The seed leans the whole world one way along the ramp.
vec3 soil(vec3 at, Place place, Ground g) {
  float province = fractal(at, 1.1, 6.0, 0.5, 8).w;
  // Worn rock shows its strata, which follow the contours and the folds.
  float strata = simplex(vec3(26.0 * place.height + 40.0 * place.across + 1.5 * g.broad + 0.9 * g.ridge, 6.0 * at.xz), 14).w;
  float sand = 0.4 - 0.15 * uWorld.craters + mix(1.05, 0.55, uWorld.craters) * (traits(16).x - 0.5) + 0.3 * province + 0.08 * g.streaks + 0.12 * g.dunes
      - 0.16 * g.ridge * (0.4 + g.rugged) + uWorld.craters * (0.13 * g.broad + 0.07 * g.patches)
      + g.outcrop * (0.13 * strata + 0.09 * g.grain + 0.06 * g.patches - 0.6 - 0.6 * traits(16).x)
      + 0.2 * g.valley - g.canyon * (0.3 + 0.25 * sin(11.0 * g.canyon));
  return worldGround(sand + 0.7 * g.ejecta * sqrt(uWorld.craters)) * (1.0 + 0.035 * g.grain + 0.015 * g.patches);
}

// Plants need more rain where it is hot. They follow rivers into a desert, and stop at a tree line.
vec3 overgrown(vec3 bare, Place place, Ground g) {
  float thirst = 0.3 + 0.012 * max(g.warmth, 0.0);
  float wet = place.rain / thirst * (0.65 + 4.5 * place.stream) + 0.3 * square(g.valley) * ease(0.08, 0.5, place.rain);
  wet *= exp(0.1 * g.patches + 0.07 * g.grain + 0.2 * g.broad - 0.3 * g.ridge * fade(0.0, 0.6, g.rugged) + 0.1 * g.ridge * g.rugged);
  float mild = ease(-9.0, 3.0, g.warmth + 1.5 * g.patches - 4.0 * g.ridge * g.rugged) * fade(45.0, 65.0, g.warmth);
  float forest = ease(0.93, 1.07, wet * mild);
  vec3 plants = worldPlants(-1.45 + 0.3 * traits(16).y + 0.7 * min(wet * mild, 2.2) + 0.6 * forest + 0.08 * g.grain + 0.08 * g.patches - 0.3 * g.ridge * (0.7 + g.rugged));
  // The conifers of the north are darker.
  plants *= 1.0 - 0.3 * forest * fade(0.0, 12.0, g.warmth);
  vec3 damp = mix(bare, 0.5 * (worldGround(-0.6) + worldPlants(-0.8)), 0.75 * ease(0.15, 0.8, wet));
  return mix(damp, plants, ease(0.25, 0.8, wet) * sqrt(mild));
}

float snowCover(Place place, Ground g) {
  float cold = -g.warmth - 6.0 + 2.0 * g.patches + 2.0 * g.grain + 3.0 * g.streaks + 5.0 * g.ridge * g.rugged;
  // Where little falls, the wind keeps crests and deserts bare however cold they are.
  float fallen = 3.0 * place.rain + 0.008 * cold - 1.1 * min(uWorld.rainfall, 0.6) * ease(0.0, 0.8, g.outcrop) * (1.0 + 0.8 * g.ridge)
      + 0.05 * g.patches + 0.05 * g.grain + 0.12 * g.streaks - g.rugged * (0.3 + 0.7 * g.ridge);
  // In mountains, a coarse texel holds both snowy ridges and dark valleys. Dry ones stay bare.
  float mixed = 1.0 + 900.0 * uTexel * g.rugged;
  float lasting = mix(1.0, ease(-0.05, 0.3, place.rain + 0.007 * cold - 0.14 - 0.35 * g.ridge), ease(0.2, 0.7, g.rugged));
  return lasting * ease(-3.0, 2.0 + 3.0 * mixed, cold) * ease(-0.3 * mixed, 0.15 * mixed, fallen) * ease(0.0, 0.1, uWorld.rainfall);
}

// A shelf follows the coast, wide off a plain and narrow off a range, and ends in a steep slope.
vec3 seaColor(Place place, Ground g) {
  float width = 0.04 + 0.2 * ease(-0.7, 0.9, g.broad) * fade(0.0, 0.4, place.uplift);
  float depth = -mix(place.shore, g.shore, 0.5) / width + 0.06 * g.patches;
  float shallows = exp(min(g.shore, 0.0) / (0.2 * width)) * ease(-0.9, 0.9, g.broad + 0.6 * g.patches + 0.03 * g.warmth - 0.6);
  return worldSea(-0.9 + 0.08 * g.broad + 0.5 * fade(0.0, 3.0, depth) + 0.7 * fade(0.65, 1.2, depth) + 0.7 * shallows
      + (0.25 + 0.2 * g.patches) * exp(min(g.shore + 0.002 * g.grain, 0.0) / 0.008));
}

// Where heat rises under a crust of ice or of lava, about -1 to 1.
float upwelling(vec3 at) {
  return fractal(at, 0.9, 2.0, 0.5, 40).w;
}

// Towns are densest on mild, low, green land near a coast or a river.
float cityLights(vec3 up, Place place, Ground g) {
  float appeal = 0.9 * exp(-g.shore / 0.05) + 0.5 * exp(-6.0 * place.inland) + 0.5 * g.valley;
  appeal *= ease(-4.0, 8.0, g.warmth) * fade(32.0, 50.0, g.warmth) * fade(0.1, 0.45, g.height)
      * (0.3 + 0.7 * ease(0.1, 0.45, place.rain));
  appeal *= 2.0 * uWorld.population * ease(-0.8, 0.7, fractal(up, 3.0, 8.0, 0.7, 11).w);
  float light = 0.008 * appeal * square(1.0 + 0.6 * g.patches + 0.5 * g.grain);
  float radius = 0.0028;
  for (float size = 0.06; size > 0.004; size *= 0.62) {
    vec3 cell = floor(up / size);
    vec3 chance = random3(cellKey(cell, 12));
    float away = distance(up, unit((cell + 0.3 + 0.4 * random3(cellKey(cell, 13))) * size));
    // A town smaller than a texel is spread over it, and so is dimmer.
    float spread = min(max(radius * (0.5 + chance.y), 0.6 * uTexel), 0.15 * size);
    float town = exp(-square(away / spread) * exp(g.grain)) * square(radius / max(spread, 0.6 * uTexel));
    light += town * ease(0.0, 0.5, appeal - chance.x) * (0.5 + 2.5 * chance.z * chance.z);
    radius *= 0.74;
  }
  return sqrt(light);
}

void main() {
  vec3 up = texelDirection();
  // Bent so, the grid's straight lines become ragged coasts and winding rivers.
  vec3 at = stirred(up, 15.0, FINEST, BEND, 1);
  Place place = placeAt(at);
  Ground g = groundAt(up, at, place);
  vec3 bare = soil(at, place, g);
  vec3 ice = uWorld.ice * (0.95 + 0.012 * g.patches + 0.03 * g.broad + 0.025 * g.streaks);
  float snow = snowCover(place, g);
  // Ice shows blue where glaciers drain it, and where the wind has swept it bare.
  float swept = 0.2 * ease(0.07, 0.16, place.stream + 0.012 * g.patches) * (1.0 - g.sea) + 0.4 * g.outcrop * (1.0 - g.rugged);
  ice = mix(ice, worldSea(1.0), swept);
  // Nothing grows on a molten world.
  vec3 color = mix(uWorld.seas == WORLD_SEAS_LAVA ? bare : overgrown(bare, place, g), ice, snow);
  vec3 sea = seaColor(place, g);
  float filled = max(g.sea, max(g.lake, g.river));
  float water = 0.0;
  float night = 0.0;
  if (uWorld.seas == WORLD_SEAS_ROCK) {
    // Old floods of lava or salt thin out over the land. Each has its own tone, and sand drifts over them.
    float flooded = max(fade(-0.03, 0.02, g.shore + 0.012 * g.grain + 0.02 * g.patches), 0.4 * max(g.lake, g.river));
    float drifted = 0.9 * (1.0 - uWorld.craters) * ease(-0.7, 0.9, 0.3 * g.patches + 0.6 * g.streaks + g.dunes - 0.6 * g.broad + 2.0 * g.shore + 0.4);
    float flood = ease(-0.05, 0.05, g.broad + 0.15 * g.patches) + ease(0.45, 0.55, g.broad - 0.15 * g.patches);
    vec3 plain = mix(sea * (0.92 + 0.04 * g.patches + 0.03 * g.grain + 0.11 * flood), bare, clamp01(0.55 * g.ejecta + drifted));
    color = mix(color, plain, flooded * (1.0 - snow));
  } else if (uWorld.seas == WORLD_SEAS_LAVA) {
    // Some worlds have all but crusted over, and some have whole seas that are molten.
    float stirring = ease(-0.9, 0.9, 0.55 * g.broad + 0.8 * upwelling(at) + 0.1 * g.patches + 0.35 * traits(17).y - 0.2);
    float offshore = fade(-0.03, 0.12, g.shore);
    Cracks crust = cracks(mix(up, at, 0.9), offshore * (0.05 + 1.05 * stirring));
    Volcanoes vents = volcanoes(up, at, g.patches + g.grain);
    // Where it is stirred most, the crust is thin enough to glow.
    float molten = offshore * ease(0.55, 1.0, stirring);
    float heat = max(0.8 * sqrt(crust.open), molten * (0.3 + 0.3 * crust.tone + 0.04 * g.patches)) + 0.2 * sqrt(crust.young);
    // There the cracks widen into channels with sharp banks.
    heat = max(heat, ease(0.55, 0.62, molten * crust.young * (1.0 + 0.25 * g.patches)) * (0.68 + 0.12 * g.patches + 0.14 * crust.young));
    heat *= mix(0.7, 1.0, offshore);
    // The crust breaks up against a shore.
    heat = max(heat, 0.85 * exp(-abs(g.shore) / 0.007) * ease(-0.3, 0.8, g.patches - g.broad));
    // Its light falls on the land beside it, and most on what lies low.
    heat = max(heat, (0.16 + 0.2 * stirring) * exp(-max(g.shore, 0.0) / 0.1) * (1.0 - 0.3 * g.ridge - 0.6 * g.height) * ease(-0.15, 0.0, g.shore));
    float scorched = fade(-0.03, 0.15, g.shore + 0.05 * g.patches + 0.06 * g.broad - 0.3 * g.height);
    color = mix(color, worldGround(1.0), 0.7 * min(vents.ash, 1.0));
    // Young crust is black, and weathers grey in steps.
    float age = (0.8 + 1.1 * crust.tone + 0.7 * crust.ridge - 0.6 * molten) * fade(-0.3, 0.9, crust.young + vents.flows);
    color = mix(color, sea * (0.6 + max(age, 0.0) + 0.08 * g.grain), max(max(0.9 * scorched, 0.45 * vents.flows), max(filled, 0.7 * g.valley)));
    night = max(max(heat, vents.heat), max(sqrt(g.river) * ease(0.1, 0.4, g.river), max(0.3 * g.valley * ease(0.05, 0.12, place.stream), g.lake * (0.3 + 0.5 * crust.young + 0.45 * fade(0.0, 0.25, abs(g.patches)))))) * (0.9 + 0.08 * g.grain + 0.08 * g.patches);
    // The crust floats on the lava, and stands above its cracks.
    float afloat = max(0.09 + 0.06 * crust.tone + 0.08 * crust.ridge + 0.008 * g.grain, 0.0) * fade(0.2, 0.7, heat);
    g.height += vents.height * ease(-0.1, 0.05, g.shore) + mix(0.09, afloat, offshore);
  } else {
    float frost = -g.warmth - 13.0 + 1.5 * g.patches + 5.0 * exp(min(g.shore, 0.0) / 0.08);
    float frozen = 0.0;
    if (frost > -9.0) {
      float afloat = fade(-0.04, 0.02, g.shore);
      // Over a warm current the slabs drift apart, and elsewhere most of their cracks have healed.
      float current = ease(-0.7, 0.9, upwelling(at) + traits(17).y - 0.6);
      Cracks leads = cracks(mix(up, at, 0.85), afloat * (0.3 + 0.75 * current + 0.25 * g.broad + 0.35 * fade(0.0, 12.0, frost)));
      leads.open = afloat * max(leads.open, ease(0.75, 0.85, leads.young * current * (1.0 + 0.2 * g.patches)));
      leads.young *= mix(0.35, 1.0, afloat);
      // Shelves of thick ice stand out from the land.
      float offshore = fade(-0.16, 0.0, g.shore + 0.06 * g.broad + 0.02 * g.patches);
      float thin = (0.42 + 0.16 * g.broad + 0.06 * g.streaks + 0.03 * g.grain + 0.34 * leads.tone) * offshore + 0.22 * leads.young - 0.35 * leads.ridge
          + 0.2 * fade(0.0, 6.0, frost + g.grain) * g.sea;
      frozen = ease(-0.3, 0.3, frost + 0.7 * g.grain - 5.0 * leads.young + 5.0 * leads.tone + 5.0) * (1.0 - leads.open);
      ice = mix(ice, worldSea(1.5 - thin), clamp01(1.2 * thin) * (0.7 + 0.3 * fade(15.0, 60.0, frost)));
      g.height += (0.022 * leads.young + 0.02 * leads.ridge * afloat - 0.016 * leads.tone + 0.02) * frozen;
      color = mix(color, ice, snow * fade(0.0, 0.3, g.rugged));
    }
    vec3 liquid = mix(worldSea(0.45 + 0.2 * g.patches - 0.7 * ease(-0.005, 0.05, place.lake + 0.004 * g.patches)), sea, g.sea);
    color = mix(color, mix(liquid, ice, frozen), max(g.sea, max(g.lake, 0.35 * g.river)));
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
