// A rocky world's ground: its colour, its height, its water and its lights.
#include "lib/srgb.glsl"
#include "world/cities.glsl"
#include "world/lava.glsl"
#include "world/plains.glsl"
#include "world/water.glsl"

layout(location = 0) out vec4 oColor;
layout(location = 1) out vec4 oHeight;
layout(location = 2) out vec4 oWater;
layout(location = 3) out vec4 oNight;

void main() {
  vec3 up = texelDirection();
  // Bent so, the grid's straight lines become ragged coasts and winding rivers.
  vec3 at = stirred(up, 15.0, FINEST, BEND, 1);
  Place place = placeAt(at);
  Ground g = groundAt(up, at, place);
  vec3 bare = soil(at, place, g);
  Texel texel;
  if (uWorld.seas == WORLD_SEAS_LAVA) {
    texel = withLava(up, at, place, g, bare);
  } else {
    float snow = snowCover(place, g);
    vec3 land = mix(overgrown(bare, place, g), snowColor(place, g), snow);
    if (uWorld.seas == WORLD_SEAS_ROCK) {
      texel = withPlains(g, land, snow);
    } else {
      texel = withWater(up, at, place, g, land);
    }
    if (uWorld.population > 0.0 && g.sea < 1.0) {
      texel.night = cityLights(up, place, g) * (1.0 - max(g.sea, g.lake));
    }
  }
  float height = floor(65535.0 * clamp01(texel.height) + 0.5);
  oColor = vec4(encodeSrgb(texel.color), 1.0);
  oHeight = vec4(vec2(floor(height / 256.0), mod(height, 256.0)) / 255.0, 0.0, 1.0);
  oWater = vec4(splat(texel.water), 1.0);
  oNight = vec4(splat(texel.night), 1.0);
}
