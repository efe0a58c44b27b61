// The material model of most parts: their technique and nothing else.
#include "pass/mapped.glsl"

Shading withMaterial(Shading mapped, Tuning t) {
  Shading d = mapped;
  if (IS_PLAIN) {
    d.surface = forPlain(d.surface);
  }
  d.surface = applyTechnique(d.surface, positionOf(d.fragment), timeOf(d.fragment), t.params);
  return d;
}

vec3 materialLight(Shading d, Light light, Tuning t) {
  return shadeLight(d.surface, light, t.params);
}

vec3 materialAmbient(Shading d, Ambient ambient, Tuning t) {
  return shadeAmbient(d.surface, ambient, t.params);
}
