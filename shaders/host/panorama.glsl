// The user's panorama, in place of the generated environment. When a Look has one, the renderer
// puts this file ahead of each fragment shader. halflight.hdr.Atlas lays the texture out.
#include "host/scene.glsl"
#include "lib/environment.glsl"

uniform sampler2D uPanorama;

const vec2 ATLAS_SIZE = vec2(2048.0, 1152.0);
const vec2 SHARP_SIZE = vec2(2048.0, 1024.0);
const float TILES = 8.0;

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

// Level 0 is the sharp image, and level n the tile for roughness n / TILES.
vec3 panoramaLevel(vec2 place, float level) {
  if (level == 0.0) {
    return sharpPanorama(place * SHARP_SIZE);
  }
  vec2 tile = SHARP_SIZE / TILES;
  vec2 corner = vec2((level - 1.0) * tile.x, SHARP_SIZE.y);
  return textureLod(uPanorama, (corner + 0.5 + place * (tile - 1.0)) / ATLAS_SIZE, 0.0).rgb;
}

vec3 panoramaRadiance(vec3 direction, float roughness) {
  vec2 place = panoramaPlace(direction);
  float level = TILES * clamp01(roughness);
  float lower = min(floor(level), TILES - 1.0);
  return uEnvironment.brightness * mix(panoramaLevel(place, lower), panoramaLevel(place, lower + 1.0), level - lower);
}

// The roughest tile's lobe is the cosine.
vec3 panoramaDiffuse(vec3 N) {
  return uEnvironment.brightness * panoramaLevel(panoramaPlace(N), TILES);
}

#define environmentRadiance(direction, alpha, toSun, sunColor, p) panoramaRadiance(direction, sqrt(alpha))
#define environmentDiffuse(N, toSun, sunColor, p) panoramaDiffuse(N)
#define hazed(color, V, separation, toSun, sunColor, p) (color)
