// The stars that host/composite.glsl adds to a backdrop.
#include "host/frame.glsl"
#include "host/scene.glsl"
#include "lib/stars.glsl"

#define HAS_STARS

vec3 starsToward(vec3 direction) {
  // In a picture far larger than a screen, stars of one pixel would vanish.
  float pixel = max(uPixelAngle, min(length(uRight), length(uUp)) / 500.0);
  return uBackdrop.stars * starlight(turn(direction, -radians(uEnvironment.rotation)), pixel);
}
