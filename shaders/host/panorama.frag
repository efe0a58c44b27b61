// The user's panorama, behind everything.
#include "host/composite.glsl"
#include "host/panorama.glsl"

// A cubic B-spline from four bilinear lookups (Sigg and Hadwiger, 2005): a backdrop is magnified
// many times over, and bilinear texels would show as crosses.
vec3 smoothLevel(vec2 place, float level) {
  vec2 steps = level == 0.0 ? SHARP_SIZE : SHARP_SIZE / TILES - 1.0;
  float firstTexel = level == 0.0 ? 0.5 : 0.0;
  vec2 at = place * steps - firstTexel;
  vec2 f = fract(at);
  vec2 g = 1.0 - f;
  vec2 outer0 = g * g * g / 6.0;
  vec2 outer1 = f * f * f / 6.0;
  vec2 pair0 = outer0 + 2.0 / 3.0 - f * f * (1.0 - 0.5 * f);
  vec2 pair1 = 1.0 - pair0;
  vec2 before = (floor(at) + firstTexel - outer0 / pair0) / steps;
  vec2 after = (floor(at) + firstTexel + 1.0 + outer1 / pair1) / steps;
  before = vec2(fract(before.x), max(before.y, 0.0));
  after = vec2(fract(after.x), min(after.y, 1.0));
  return mix(mix(panoramaLevel(before, level), panoramaLevel(vec2(after.x, before.y), level), pair1.x),
             mix(panoramaLevel(vec2(before.x, after.y), level), panoramaLevel(after, level), pair1.x), pair1.y);
}

vec3 backdrop() {
  vec2 place = panoramaPlace(viewDirection(vScreen));
  // Past a roughness of one half, nothing is left to recognise.
  float level = 0.5 * TILES * uBackdrop.blur;
  vec3 light = mix(smoothLevel(place, floor(level)), smoothLevel(place, floor(level) + 1.0), fract(level));
  return toneMapped(uEnvironment.brightness * light, uDisplay);
}
