// The environment itself, behind everything.
#include "host/composite.glsl"
#include "lib/sky.glsl"

vec3 backdrop() {
  vec3 direction = viewDirection();
  vec3 light = environmentRadiance(direction, 0.0, uToSun, uSunColor, uEnvironment);
  if (uEnvironment.type == ENVIRONMENT_TYPE_SKY) {
    light += 12.0 * uSunColor * sunDisc(direction, uToSun, uSunRadius, uPixelAngle);
    light = withHighCloud(light, direction, uToSun, uSunColor, uEnvironment);
  }
  return toneMapped(light, uDisplay);
}
