// What only point and spot lights need. LightMasks includes it where there is one.
#include "host/frame.glsl"
#include "lib/falloff.glsl"
#include "lib/surface.glsl"

#define HAS_LAMPS

Light asLamp(int i, vec3 point, Light light) {
  vec3 toLight = uLightPositions[i] - point;
  light.L = unit(toLight);
  light.falloff = distanceFalloff(length(toLight), uLights[i].range)
      * coneFalloff(dot(light.L, uLights[i].direction), uLights[i].coneOuter, uLights[i].coneInner);
  light.isLocal = 1.0;
  return light;
}

mat4 lampShadowFace(int i, vec3 point) {
  if (uShadowMaps[i].isCube == 0.0) {
    return uShadowFaces[6 * i];
  }
  vec3 away = point - uLightPositions[i];
  vec3 size = abs(away);
  int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  return uShadowFaces[6 * i + 2 * axis + int(away[axis] < 0.0)];
}

// shadowCoordinates for a map in perspective, before each pixel turns it.
mat3 lampShadowCoordinates(mat4 face, vec4 clip, vec3 N, vec3 L, float steepness, out float depthPerUnit) {
  // Behind a light, w is negative and nothing can be in the way.
  float w = max(clip.w, 1e-5);
  vec3 at = clip.xyz / w;
  vec3 across = unit(cross(L, abs(L.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  mat2x3 level = mat2x3(across, cross(L, across));
  mat3 toMap = (mat3(face) - outerProduct(at, vec3(face[0].w, face[1].w, face[2].w))) / w;
  mat2x3 steps = toMap * (level - outerProduct(L * steepness, N * level));
  depthPerUnit = abs((toMap * L).z);
  return mat3(steps[0], steps[1], at);
}
