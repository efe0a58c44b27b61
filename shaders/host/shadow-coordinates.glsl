// Where a point lies in a light's shadow map, and what lies between it and the light.
#include "host/lights.glsl"
#include "host/noise.glsl"

uniform sampler2DArray uShadowDepths;

// The last column is the point in the map. The first two are steps of one world unit from it, square
// to the light and along the surface; each pixel turns them its own way. A struct would be plainer,
// but some GPUs hold one in 16 bits.
// lift moves the point off the surface, along N, by that much more than a texel needs. texel is a
// texel's width in the world, and depthPerUnit is one unit toward the light in the map's depth.
mat3 shadowCoordinates(int i, bool isLocal, vec3 point, vec3 N, vec3 L, float lift, out float texel, out float depthPerUnit) {
  mat4 face = uShadowFaces[6 * i];
  texel = uShadowMaps[i].texel;
#ifdef HAS_LAMPS
  if (isLocal) {
    face = lampShadowFace(i, point);
    texel *= (face * vec4(point, 1.0)).w;
  }
#endif
  vec4 clip = face * vec4(point + N * (1.5 * texel + lift) + L * texel, 1.0);
  // The floor bounds the slope where the surface is edge-on to the light.
  float steepness = 1.0 / max(dot(N, L), 0.2);
  // A sun's map has the same scale along all three axes, and they are square to it.
  vec2 slope = (mat3(face) * N).xy * steepness;
  depthPerUnit = uShadowMaps[i].sunScale;
  mat3 place = mat3(-depthPerUnit, 0.0, -slope.x, 0.0, -depthPerUnit, -slope.y, clip.xyz);
#ifdef HAS_LAMPS
  if (isLocal) {
    place = lampShadowCoordinates(face, clip, N, L, steepness, depthPerUnit);
  }
#endif
  float angle = 2.0 * PI * pixelNoise();
  mat2x3 steps = mat2x3(place) * mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  return mat3(steps[0], steps[1], place[2].xy, min(place[2].z, 1.0));
}

// A tap follows the surface toward the light but never away, so neither a slope nor a hollow shades itself.
// The offset is within the unit disc. It is the same for all pixels, so a compiler works it out.
vec3 tap(mat3 coordinates, float radius, vec2 offset) {
  // Summed in this order, it is two fused steps and not three.
  vec3 at = coordinates[2] + coordinates[0] * radius * offset.x + coordinates[1] * radius * offset.y;
  return vec3(at.xy, min(at.z, coordinates[2].z));
}

float depthAt(int i, vec2 place) {
  return textureLod(uShadowDepths, vec3(place, uShadowMaps[i].layer), uShadowMaps[i].level).r;
}

// How far behind whatever the light meets first a tap is, in the map's depth; 0 if it is lit.
float gapAt(int i, vec3 at) {
  return clamp01(at.z - depthAt(i, at.xy));
}
