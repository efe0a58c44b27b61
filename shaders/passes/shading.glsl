// Runs a technique: dresses a Surface, and sums its layers over the lamps and the environment.
#include "passes/shade.glsl"
#include "passes/scene.glsl"
#include "lib/environment.glsl"

in vec4 vBounce[2];

Surface dressed(Surface bare) {
  Surface s = dress(bare, uParams);
  s.normalVariance = normalSpread(dFdx(s.glossN), dFdy(s.glossN));
  return s;
}

Light shadowedLight(int i, Shade shade) {
  Light light = unshadowedLight(i, vWorld);
  light.bounce = max((i < 4 ? vBounce[0] : vBounce[1])[i & 3], 0.0);
  if (castsShadow(i)) {
    light.shadow = shade.of[i].x;
    light.entryShadow = shade.of[i].y;
  }
  return light;
}

Ambient ambientAround(Surface s) {
  float alpha = sqrt(square(square(s.roughness)) + s.normalVariance);
  vec3 mirrored = reflect(-s.V, s.glossN);
  return Ambient(
      uDisplay.ambient * environmentDiffuse(s.N, uToSun, uSunColor, uEnvironment),
      uDisplay.ambient * environmentDiffuse(-s.N, uToSun, uSunColor, uEnvironment),
      uDisplay.ambient * environmentRadiance(mirrored, alpha, uToSun, uSunColor, uEnvironment));
}

// Lamps are written out one by one, so that a compiler does just once what they have in common.
#define ADD(i) if (i < LIGHT_COUNT) color += shadeLight(s, shadowedLight(i, shade), uParams);

vec3 shaded(Surface s, Shade shade) {
  if (IS_UNLIT) {
    return s.albedo;
  }
  vec3 color = HAS_EMISSION_MAP ? uEmission * texture(uEmissionMap, emissionUv).rgb : uEmission;
  ADD(0) ADD(1) ADD(2) ADD(3) ADD(4) ADD(5) ADD(6) ADD(7)
  if (uDisplay.ambient > 0.0) {
    color += shadeAmbient(s, ambientAround(s), uParams);
  }
  return hazed(color, s.V, distance(uEye, vWorld), uToSun, uSunColor, uEnvironment);
}
