// A planet's clouds.
#include "passes/maps.glsl"
#include "passes/globe.glsl"
#include "passes/lamps.glsl"
#include "passes/output.glsl"
#include "lib/environment.glsl"

void main() {
  Surface s = bareSurface();
  Globe g = globeHere(s);
  vec4 cloud = cloudsOver(g, g.up, uParams);
  float cover = cloudOpacity(s, cloud, uParams);
  // Under half a step of the picture's alpha.
  if (cover < 0.002) {
    discard;
  }
  s.bump = cloudBump(s, g, cloud, uParams);
  vec3 color = uDisplay.ambient * uParams.cloudColor * environmentDiffuse(s.N, uToSun, uSunColor, uEnvironment);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    color += planetCloud(s, unshadowedLight(i, vWorld), uParams);
  }
  oColor = vec4(dithered(toneMapped(color, uDisplay)), 1.0) * cover;
}
