// Makes an engine's lights and shadows into what a technique takes.
#include "glue/host.glsl"
#include "glue/body.glsl"
#include "lib/falloff.glsl"

// At a colour of 1, white Lambert that faces the light shows 1. Its size is its width in degrees.
Light sunLight(vec3 L, vec3 color, float size) {
  Light light;
  light.L = L;
  light.color = color;
  light.shadow = 1.0;
  light.entryShadow = 1.0;
  light.falloff = 1.0;
  light.bounce = 1.0;
  light.radius = sin(0.5 * radians(size));
  light.isLocal = 0.0;
  return light;
}

// A point or spot light. toLamp runs along the world's axes; it and the range are in model units.
// cone is the share that a spot's beam leaves.
Light lampLight(Shading d, vec3 toLamp, vec3 color, float size, float range, float cone) {
  Light light = sunLight(unit(toLamp), color, size);
  light.falloff = distanceFalloff(length(toLamp), range) * cone;
  light.bounce = lampBounceShare(d.fragment.position + toModel(d.surface, toLamp));
  light.isLocal = 1.0;
  return light;
}

bool isSheet(Shading d) {
  return (IS_CUT_OUT && !IS_SHEER) || (IS_TWO_SIDED && 2.0 * d.fragment.body.x < SHEET_THICKNESS);
}

// How far toward the light, in model units, it enters the body on its way here.
float entryDepth(Shading d, vec3 L) {
  return isSheet(d) ? 0.0 : depthOfEntry(2.0 * max(d.fragment.body.x, 0.0), dot(d.surface.N, L));
}

// How wide a shadow's edge is, in model units, for an engine that lets a material filter its shadows.
// Light spreads under the surface; and a light's size counts as if the caster were near.
float shadowBlur(Shading d, Light light, Tuning t) {
  return 0.12 * light.radius + (isSheet(d) ? 0.0 : min(scatterMm(t.params) / t.part.mmPerUnit, 0.04));
}

// `here` is the engine's shadow at the point, and `entry` its shadow entryDepth toward the light. An
// engine that cannot look there passes 1, and then nothing shades a thin part's glow.
Light withShadow(Shading d, Light unshadowed, float here, float entry) {
  Light light = unshadowed;
  light.shadow = here;
  light.entryShadow = isSheet(d) ? here : shadowOfEntry(here, entry, dot(d.surface.N, light.L));
  return light;
}

// The light with its share of the baked bounce.
Light withBounce(Shading d, Light direct) {
  Light light = direct;
  Fragment f = d.fragment;
  light.bounce *= max(bakedBounce(f.bounce0, f.bounce1, f.bounce2, toModel(d.surface, light.L)), 0.0);
  return light;
}
