// What the passes share that are just the sum of a technique's layers.
#include "pass/mapped.glsl"

// pass/technique-only.glsl or pass/with-plain.glsl: see MaterialModel.
#include "material-model"

// Shading.kept holds the surface's emission.
Shading layeredShading(Fragment f, Tuning t) {
  Shading d = mappedShading(f, t.part);
  vec3 emission = t.part.emission * t.part.emissionStrength;
  if (HAS_EMISSION_MAP) {
    emission *= texelOf(f, MAP_EMISSION).rgb;
  }
  d.kept = vec4(emission, 0.0);
  d = withMaterial(d, t);
  if (IS_UNLIT) {
    d.kept = vec4(d.surface.albedo, 0.0);
  }
  return d;
}

vec4 passLight(Shading d, Light light, Tuning t) {
  Light bounced = light;
  bounced.bounce *= bounceOf(d.fragment, toModel(d.fragment, light.L));
  return vec4(IS_UNLIT ? splat(0.0) : materialLight(d, bounced, t), 0.0);
}

vec3 passAmbient(Shading d, Ambient ambient, Tuning t) {
  return IS_UNLIT ? splat(0.0) : materialAmbient(d, ambient, t);
}
