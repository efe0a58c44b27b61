#include "lib/sky.glsl"
#include "lib/stars.glsl"
#include "params/backdrop"

uniform vec3 toSun;
uniform vec3 sunColor;
uniform float sunRadius;

vec3 surroundings(vec3 direction, vec2 screen, float pixelAngle, bool isBackdrop) {
  Environment environment;
  Backdrop backdrop;
{{#uniforms}}
  {{field}} = {{type}}({{value}});
{{/uniforms}}
  vec3 light = environmentRadiance(direction, 0.0, toSun, sunColor, environment);
  if (!isBackdrop) {
    return light;
  }
  if (backdrop.type != BACKDROP_TYPE_ENVIRONMENT) {
    float outward = backdrop.type == BACKDROP_TYPE_GRADIENT ? ease(0.0, 1.0, length(screen)) : 0.0;
    light = mix(sqrt(backdrop.color), sqrt(backdrop.edgeColor), outward);
    light *= light;
  } else if (environment.type == ENVIRONMENT_TYPE_SKY) {
    light += 12.0 * sunColor * sunDisc(direction, toSun, sunRadius, pixelAngle);
    light = withHighCloud(light, highCloudCover(direction, environment), direction, toSun, sunColor, environment);
  }
  return light + backdrop.stars * starlight(turn(direction, -radians(environment.rotation)), pixelAngle);
}
