// The lights as a point in the world sees them. The masks have a bit for each light, and are
// constants, so a program holds only the code that its lights need. None casts from SHADOW_END on.
#include "light-masks"
#include "host/frame.glsl"
#include "lib/surface.glsl"

bool isLocal(int i) {
  return LOCAL_MASK != 0 && (LOCAL_MASK >> i & 1) == 1;
}

bool castsShadow(int i) {
  return SHADOW_MASK != 0 && (SHADOW_MASK >> i & 1) == 1;
}

Light unshadowedLight(int i, vec3 point) {
  Light light = Light(uLights[i].direction, uLights[i].color, 1.0, 1.0, 1.0, 0.0, uLights[i].radius, 0.0, 0.0);
#ifdef HAS_LAMPS
  if (isLocal(i)) {
    return asLamp(i, point, light);
  }
#endif
  return light;
}
