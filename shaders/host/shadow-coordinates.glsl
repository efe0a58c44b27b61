// Where a point lies in a light's shadow map, and what lies between it and the light.
#include "host/frame.glsl"
#include "host/noise.glsl"

uniform sampler2DArray uShadowDepths;

mat4 shadowFace(int i, bool isLocal, vec3 point) {
  if (!isLocal || uShadowMaps[i].isCube == 0.0) {
    return uShadowFaces[6 * i];
  }
  vec3 away = point - uLightPositions[i];
  vec3 size = abs(away);
  int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  return uShadowFaces[6 * i + 2 * axis + int(away[axis] < 0.0)];
}

// The last column is the point in the map. The first two are steps of one world unit from it, square
// to the light and along the surface; each pixel turns them its own way. A struct would be plainer,
// but some GPUs hold one in 16 bits.
// lift moves the point off the surface, along N, by that much more than a texel needs. texel is a
// texel's width in the world, and depthPerUnit is one unit toward the light in the map's depth.
mat3 shadowCoordinates(int i, bool isLocal, vec3 point, vec3 N, vec3 L, float lift, out float texel, out float depthPerUnit) {
  mat4 face = shadowFace(i, isLocal, point);
  texel = uShadowMaps[i].texel * (isLocal ? (face * vec4(point, 1.0)).w : 1.0);
  vec4 clip = face * vec4(point + N * (1.5 * texel + lift) + L * texel, 1.0);
  // The floor bounds the slope where the surface is edge-on to the light.
  float steepness = 1.0 / max(dot(N, L), 0.2);
  vec3 at = clip.xyz;
  mat2x3 steps;
  if (isLocal) {
    // Behind a light, w is negative and nothing can be in the way.
    float w = max(clip.w, 1e-5);
    at /= w;
    vec3 across = unit(cross(L, abs(L.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat2x3 level = mat2x3(across, cross(L, across));
    mat3 toMap = (mat3(face) - outerProduct(at, vec3(face[0].w, face[1].w, face[2].w))) / w;
    steps = toMap * (level - outerProduct(L * steepness, N * level));
    depthPerUnit = abs((toMap * L).z);
  } else {
    // A sun's map has the same scale along all three axes, and they are square to it.
    vec2 slope = (mat3(face) * N).xy * steepness;
    depthPerUnit = uShadowMaps[i].sunScale;
    steps = -mat2x3(depthPerUnit, 0.0, slope.x, 0.0, depthPerUnit, slope.y);
  }
  float angle = 2.0 * PI * pixelNoise();
  steps *= mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  return mat3(steps[0], steps[1], vec3(at.xy, min(at.z, 1.0)));
}

// A tap follows the surface toward the light but never away, so neither a slope nor a hollow shades itself.
// The offset is within the unit disc. It is the same for all pixels, so a compiler works it out.
vec3 tap(mat3 coordinates, float radius, vec2 offset) {
  // Summed in this order, it is two fused steps and not three.
  vec3 at = coordinates[2] + coordinates[0] * radius * offset.x + coordinates[1] * radius * offset.y;
  return vec3(at.xy, min(at.z, coordinates[2].z));
}

float depthAt(int i, vec2 place) {
  return textureLod(uShadowDepths, vec3(place, uShadowMaps[i].layer), 0.0).r;
}

// How far behind whatever the light meets first a tap is, in the map's depth; 0 if it is lit.
float gapAt(int i, vec3 at) {
  return clamp01(at.z - depthAt(i, at.xy));
}
