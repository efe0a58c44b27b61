// The lamps as a point in the world sees them. The masks have a bit for each lamp, and are
// constants, so a program holds only the code that its lamps need. None casts from SHADOW_END on.
#include "passes/frame.glsl"
#include "lib/falloff.glsl"
#include "lib/surface.glsl"

bool isLocal(int i) {
  return LOCAL_MASK != 0 && (LOCAL_MASK >> i & 1) == 1;
}

bool castsShadow(int i) {
  return SHADOW_MASK != 0 && (SHADOW_MASK >> i & 1) == 1;
}

Light unshadowedLight(int i, vec3 point) {
  Light light = Light(uLamps[i].direction, uLamps[i].color, 1.0, 1.0, 1.0, 0.0, uLamps[i].radius, 0.0);
  if (isLocal(i)) {
    vec3 toLamp = uLamps[i].position - point;
    light.L = unit(toLamp);
    light.falloff = distanceFalloff(length(toLamp), uLamps[i].range)
        * coneFalloff(dot(light.L, uLamps[i].direction), uLamps[i].coneOuter, uLamps[i].coneInner);
    light.isLocal = 1.0;
  }
  return light;
}
