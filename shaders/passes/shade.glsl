// How far each lamp is hidden from this pixel. A pass finds that before all else: taps are slow to
// come back, and a GPU can keep more pixels waiting while each has little to remember.
#include "passes/maps.glsl"
#include "passes/lamps.glsl"
#include "passes/shadow.glsl"
#include "glue/body.glsl"

// Light.shadow and Light.entryShadow, by lamp.
struct Shade {
  vec2 of[8];
};

vec2 shadeOf(int i, Surface s, vec3 facet) {
  Light light = unshadowedLight(i, vWorld);
  float thickness = s.thicknessMm / uMmPerUnit;
  bool isSheet = (IS_CUT_OUT && !IS_BLENDED) || (IS_TWO_SIDED && thickness < SHEET_THICKNESS);
  // A sheet's normals may be bent, and its lit side is whichever faces the lamp.
  vec3 outward = isSheet ? facet * sign(dot(facet, light.L)) : unit(vNormal);
  if (IS_TWO_SIDED && !isSheet) {
    outward *= s.facing;
  }
  float NoL = dot(outward, light.L);
  bool isReached = light.falloff > 0.0;
  float shadow = shadowAt(i, isLocal(i), isReached && NoL >= -0.6, vWorld, outward, light.L, isSheet ? 0.0 : uScatter);
  bool mayEnter = isReached && !isSheet && shadow < 1.0 && NoL < 0.4 && thickness < uReach;
  float entry = entryShadowAt(i, isLocal(i), mayEnter, vWorld, light.L, depthOfEntry(thickness, NoL));
  // Only a penumbra that is likely to span several pixels has grain to quiet.
  float softness = ease(2.0, 4.0, (uScatter + 0.1 * light.radius) / (s.pixelSize + 1e-9));
  return vec2(mix(shadow, quieted(shadow), softness), mayEnter ? shadowOfEntry(shadow, entry, NoL) : shadow);
}

// A macro, so that the mask's test is a constant wherever i is.
#define FIND(i) if ((SHADOW_MASK >> i & 1) == 1 && !IS_UNLIT) shade.of[i] = shadeOf(i, s, facet);

Shade findShade() {
  Shade shade;
  Surface s = bareSurface();
  vec3 facet = facetNormal();
  // Two lamps are quicker written out. More would take too long to compile.
  if (SHADOW_END <= 2) {
    FIND(0) FIND(1)
  } else {
    for (int i = 0; i < SHADOW_END; i++) {
      FIND(i)
    }
  }
  return shade;
}
