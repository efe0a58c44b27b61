// What the passes share that are just the sum of a technique's layers.
#include "pass/mapped.glsl"

// Shading.kept holds the surface's emission.
Shading layeredShading(Fragment f, Tuning t) {
  Shading d = mappedShading(f, t.part);
  d.surface = applyTechnique(d.surface, positionOf(f), timeOf(f), t.params);
  vec3 emission = t.part.emission * t.part.emissionStrength;
  if (HAS_EMISSION_MAP) {
    emission *= texelOf(f, MAP_EMISSION).rgb;
  }
  d.kept = vec4(IS_UNLIT ? d.surface.albedo : emission, 0.0);
  return d;
}

vec4 passLight(Shading d, Light light, Tuning t) {
  Light bounced = light;
  bounced.bounce *= bounceOf(d.fragment, toModel(d.fragment, light.L));
  return vec4(IS_UNLIT ? splat(0.0) : shadeLight(d.surface, bounced, t.params), 0.0);
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return IS_UNLIT ? splat(0.0) : shadeAmbient(d.surface, ambient, t.params);
}
