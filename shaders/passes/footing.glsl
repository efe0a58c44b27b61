// Where a point lies in a lamp's shadow map, and what lies between it and the lamp.
#include "passes/frame.glsl"
#include "passes/grain.glsl"
#include "lib/math.glsl"

// One texture, read both as depths and as filtered comparisons.
uniform sampler2DArray uShadowDepths;
uniform sampler2DArrayShadow uShadowTests;

// A point in a shadow map, and how that changes for a step of one unit in the world.
struct Footing {
  vec3 at;
  mat2x3 steps;  // two, square to the light and along the surface; each pixel turns them its own way
  float depthPerUnit;
  float texel;  // in world units
  float layer;
};

mat4 shadowFace(int i, bool isLocal, vec3 point) {
  if (!isLocal || uShadows[i].isCube == 0.0) {
    return uShadows[i].faces[0];
  }
  vec3 away = point - uLamps[i].position;
  vec3 size = abs(away);
  int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  return uShadows[i].faces[2 * axis + int(away[axis] < 0.0)];
}

// lift moves the point off the surface, along N, by that much more than a texel needs.
Footing footing(int i, bool isLocal, vec3 point, vec3 N, vec3 L, float lift) {
  mat4 face = shadowFace(i, isLocal, point);
  Footing f;
  f.texel = uShadows[i].texel * (isLocal ? (face * vec4(point, 1.0)).w : 1.0);
  f.layer = uShadows[i].layer;
  vec4 clip = face * vec4(point + N * (1.5 * f.texel + lift) + L * f.texel, 1.0);
  // The floor bounds the slope where the surface is edge-on to the light.
  float steepness = 1.0 / max(dot(N, L), 0.2);
  if (isLocal) {
    // Behind a lamp, w is negative and nothing can be in the way.
    float w = max(clip.w, 1e-5);
    f.at = clip.xyz / w;
    vec3 across = unit(cross(L, abs(L.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat2x3 level = mat2x3(across, cross(L, across));
    mat3 toMap = (mat3(face) - outerProduct(f.at, vec3(face[0].w, face[1].w, face[2].w))) / w;
    f.steps = toMap * (level - outerProduct(L * steepness, N * level));
    f.depthPerUnit = abs((toMap * L).z);
  } else {
    // A sun's map has the same scale along all three axes, and they are square to it.
    vec2 slope = (mat3(face) * N).xy * steepness;
    f.at = clip.xyz;
    f.depthPerUnit = uShadows[i].sunScale;
    f.steps = -mat2x3(f.depthPerUnit, 0.0, slope.x, 0.0, f.depthPerUnit, slope.y);
  }
  f.at.z = min(f.at.z, 1.0);
  float angle = 2.0 * PI * grain();
  f.steps *= mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  return f;
}

// A tap follows the surface toward the light but never away, so neither a slope nor a hollow shades itself.
// The offset is within the unit disc. It is the same for all pixels, so a compiler works it out.
vec3 tap(Footing f, float radius, vec2 offset) {
  // Summed in this order, it is two fused steps and not three.
  vec3 at = f.at + f.steps[0] * radius * offset.x + f.steps[1] * radius * offset.y;
  return vec3(at.xy, min(at.z, f.at.z));
}

float depthAt(Footing f, vec2 place) {
  return textureLod(uShadowDepths, vec3(place, f.layer), 0.0).r;
}

// How far behind whatever the light meets first a tap is, in the map's depth; 0 if it is lit.
float gapAt(Footing f, float radius, vec2 offset) {
  vec3 at = tap(f, radius, offset);
  return clamp01(at.z - depthAt(f, at.xy));
}
