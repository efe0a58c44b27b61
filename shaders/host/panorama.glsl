// The user's panorama, in place of the generated environment. When a Look has one, the renderer
// puts this file ahead of each fragment shader. halflight.io.hdr.Atlas lays the texture out.
#include "light-masks"
#include "host/frame.glsl"
#include "host/scene.glsl"
#include "lib/environment.glsl"

uniform sampler2D uPanorama;

const vec2 ATLAS_SIZE = vec2(2048.0, 1280.0);
const vec2 SHARP_SIZE = vec2(2048.0, 1024.0);
const float TILES = 8.0;

// The cosine of the angle within which halflight.io.hdr.Sun takes light.
const float SUN_CONE = 0.9945;

// The middle of the image lies behind the model, as seen from the front.
vec2 panoramaPlace(vec3 direction) {
  vec3 d = turn(direction, -radians(uEnvironment.rotation));
  // atan(0, 0), straight up or down, is undefined.
  return vec2(0.5 + 0.5 * atan(d.x, 1e-9 - d.z) / PI, acos(clamp(d.y, -1.0, 1.0)) / PI);
}

// The sampler wraps longitude.
vec3 sharpPanorama(vec2 texel) {
  return textureLod(uPanorama, vec2(texel.x, clamp(texel.y, 0.5, SHARP_SIZE.y - 0.5)) / ATLAS_SIZE, 0.0).rgb;
}

// Level 0 is the sharp image, and level n the tile for roughness n / TILES. If a light stands for
// the sun, the tiles are those of the second row, which leave it out.
vec3 panoramaLevel(vec2 place, float level) {
  if (level == 0.0) {
    return sharpPanorama(place * SHARP_SIZE);
  }
  vec2 tile = SHARP_SIZE / TILES;
  vec2 corner = vec2((level - 1.0) * tile.x, SHARP_SIZE.y + (PANORAMA_SUN < 0 ? 0.0 : tile.y));
  return textureLod(uPanorama, (corner + 0.5 + place * (tile - 1.0)) / ATLAS_SIZE, 0.0).rgb;
}

vec3 panoramaRadiance(vec3 direction, float roughness) {
  vec2 place = panoramaPlace(direction);
  float level = TILES * clamp01(roughness);
  float lower = min(floor(level), TILES - 1.0);
  vec3 sharper = panoramaLevel(place, lower);
  vec3 rougher = panoramaLevel(place, lower + 1.0);
  // The sharp image keeps its sun for the backdrop, so here it is held down to the sky round it.
  if (PANORAMA_SUN >= 0 && lower == 0.0 && dot(direction, uLights[max(PANORAMA_SUN, 0)].direction) > SUN_CONE) {
    sharper = min(sharper, 2.0 * rougher);
  }
  return uEnvironment.brightness * mix(sharper, rougher, level - lower);
}

// The roughest tile's lobe is the cosine.
vec3 panoramaDiffuse(vec3 N) {
  return uEnvironment.brightness * panoramaLevel(panoramaPlace(N), TILES);
}

#define environmentRadiance(direction, alpha, toSun, sunColor, p) panoramaRadiance(direction, sqrt(alpha))
#define environmentDiffuse(N, toSun, sunColor, p) panoramaDiffuse(N)
#define hazed(color, V, separation, toSun, sunColor, p) (color)
