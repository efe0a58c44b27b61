// How light meets what the bake has found of a body. Lengths are in model units.
#include "lib/math.glsl"

// Thinner than this, a two-sided part is a sheet with no inside.
const float SHEET_THICKNESS = 0.004;

// How far toward the light it enters the body on its way here. A slanted path is longer, and the
// bake is an average, so this errs toward finding the far side.
float depthOfEntry(float thickness, float NoL) {
  return 1.3 * thickness / max(-NoL, 0.5) + 0.01;
}

// Light.entryShadow, from the shadow here and the shadow at that depth.
float shadowOfEntry(float here, float there, float NoL) {
  return max(here, there * (1.0 - ease(0.0, 0.4, NoL)));
}

// The baked spherical harmonics toward v, in the order that Bake gives. Nine terms ring, and would
// light a crease from behind; giving up a part of their mean stops that.
float bakedBounce(vec4 first, vec4 second, float last, vec3 v) {
  return dot(first, vec4(0.7, v)) + last * (3.0 * v.y * v.y - 1.0)
      + dot(second, vec4(v.xyx * v.yzz, v.x * v.x - v.z * v.z));
}

// The bake is for light from far off, which a lamp among the model's own parts is not.
float lampBounceShare(vec3 position) {
  return ease(0.3, 1.0, length(position));
}
