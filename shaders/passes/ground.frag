// A planet's land, sea and cities.
#include "passes/shading.glsl"
#include "passes/globe.glsl"
#include "passes/output.glsl"

void main() {
  Shade shade = findShade();
  Surface s = bareSurface();
  Globe g = globeHere(s);
  vec4 grit = planetGrit(g.up, g.pixel, uParams);
  if (HAS_OWN_COLOR) {
    s = mappedSurface();
  } else {
    s = globeSurface(s, g, grit, uParams);
  }
  s = dress(s, uParams);
  vec3 color = vec3(0.0);
  float day = 0.0;
  for (int i = 0; i < LIGHT_COUNT; i++) {
    Light light = shadowedLight(i, shade);
    light.shadow *= underClouds(g, light.L * mat3(uModel), uParams);
    color += shadeLight(s, light, uParams);
    day += planetDay(s, light);
  }
  if (uDisplay.ambient > 0.0) {
    color += shadeAmbient(s, ambientAround(s), uParams);
  }
  if (SHOWS_CITIES) {
    color += cityLight(s, g, grit, day, uParams);
  }
  if (IS_CUT_OUT && coverage() < LEAST_COVERAGE) {
    discard;
  }
  show(hazed(color, s.V, distance(uEye, vWorld), uToSun, uSunColor, uEnvironment), 1.0);
}
