// The environment itself, behind everything.
#include "host/composite.glsl"
#include "lib/sky.glsl"

uniform sampler2D uCloudCover;

vec3 backdrop() {
  vec3 direction = viewDirection(vScreen);
  vec3 light = environmentRadiance(direction, 0.0, uToSun, uSunColor, uEnvironment);
  if (uEnvironment.type == ENVIRONMENT_TYPE_SKY) {
    light += 12.0 * uSunColor * sunDisc(direction, uToSun, uSunRadius, uPixelAngle);
    float cover = uDraft > 0.0 ? textureLod(uCloudCover, 0.5 + 0.5 * vScreen, 0.0).r : highCloudCover(direction, uEnvironment);
    light = withHighCloud(light, cover, direction, uToSun, uSunColor, uEnvironment);
  }
  return toneMapped(light, uDisplay);
}
