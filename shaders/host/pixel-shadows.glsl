// How far each light is hidden from this pixel. That is found before all else: taps are slow to
// come back, and a GPU can keep more pixels waiting while each has little to remember.
#include "host/fragment.glsl"
#include "host/lights.glsl"
#include "host/shadow.glsl"
#include "pass/mapped.glsl"

// A penumbra's limit. On a whole figure, a wider search for casters would miss a thin one, such as
// a pair of glasses, at one pixel and find it at the next.
const float WIDEST_ON_FLESH_MM = 22.0;

// Light.shadow and Light.entryShadow, by light.
struct PixelShadows {
  vec2 of[8];
};

// facet is the triangle's own normal.
vec2 shadowsOf(int i, Shading d, vec3 facet) {
  Light light = unshadowedLight(i, vWorld);
  float thickness = thicknessOf(d.fragment);
  bool sheet = isSheet(d);
  // A sheet's normals may be bent, and its lit side is whichever faces the light.
  vec3 outward = sheet ? facet * sign(dot(facet, light.L)) : unit(vNormal);
  if (IS_TWO_SIDED && !sheet) {
    outward *= d.surface.facing;
  }
  float NoL = dot(outward, light.L);
  bool isReached = light.falloff > 0.0;
  float widest = uScatter > 0.0 ? max(WIDEST_ON_FLESH_MM / uPart.mmPerUnit, 0.02) : 1.0;
  float shadow = shadowAt(i, isLocal(i), isReached && NoL >= -0.6, vWorld, outward, light.L, sheet ? 0.0 : uScatter, widest);
  bool mayEnter = isReached && !sheet && shadow < 1.0 && NoL < 0.4 && thickness < uReach;
  float entry = entryShadowAt(i, isLocal(i), mayEnter, vWorld, light.L, depthOfEntry(thickness, NoL));
  // Only a penumbra that is likely to span several pixels has noise to smooth.
  float softness = ease(2.0, 4.0, (uScatter + 0.1 * light.radius) / (d.surface.pixelSize + 1e-9));
  return vec2(mix(shadow, quadSmoothed(shadow), softness), mayEnter ? shadowOfEntry(shadow, entry, NoL) : shadow);
}

// A macro, so that the mask's test is a constant wherever i is.
#define FIND(i) if ((SHADOW_MASK >> i & 1) == 1 && !IS_UNLIT) shadows.of[i] = shadowsOf(i, d, facet);

PixelShadows findShadows(Shading d) {
  PixelShadows shadows;
  vec3 facet = unit(cross(dFdx(vWorld), dFdy(vWorld)));
  // Two lights are quicker written out. More would take too long to compile.
  if (SHADOW_END <= 2) {
    FIND(0) FIND(1)
  } else {
    for (int i = 0; i < SHADOW_END; i++) {
      FIND(i)
    }
  }
  return shadows;
}
