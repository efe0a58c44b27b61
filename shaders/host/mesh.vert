// The vertex stage of every pass over a mesh.
#include "host/lights.glsl"
#include "host/material.glsl"
#include "pass/body.glsl"
#include "lib/srgb.glsl"
#include "pass"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec4 aColor;
layout(location = 4) in vec4 aSway;
layout(location = 5) in vec4 aBake0;
layout(location = 6) in vec4 aBake1;
layout(location = 7) in vec4 aBake2;
layout(location = 8) in vec4 aMoreUvs;
layout(location = 9) in vec4 aTangent;
// If IS_POSED, aPosition is posed. The other attributes are still those of the file's own pose.
layout(location = 10) in vec3 aOwnPosition;
layout(location = 11) in vec4 aTurn;  // a quaternion

uniform mat4 uViewProjection;
// For host/globe.vert. It is false if a light casts, since a shadow map is kept while the camera moves.
uniform bool uIsGlobe;

// A depth-only pass and the pass that then shades must agree to the bit.
invariant gl_Position;
out vec3 vPosition;
out vec3 vWorld;
out vec3 vNormal;
out vec4 vTangent;
out vec3 vAxisX, vAxisY;
out vec2 vUv;
out vec4 vMoreUvs;
out vec4 vColor;
out vec2 vBody;  // thickness and occlusion
out vec4 vBounce[2];  // one for each light

vec3 turned(vec3 v) {
  return v + 2.0 * cross(aTurn.xyz, cross(aTurn.xyz, v) + aTurn.w * v);
}

// The model's axes in the world, as they have turned with this vertex.
mat3 axesHere() {
  if (IS_POSED) {
    mat3 I = mat3(1.0);
    return mat3(uModel) * mat3(turned(I[0]), turned(I[1]), turned(I[2]));
  }
  return mat3(uModel);
}

float bounceFrom(int i, mat3 axes) {
  float bounce = bakedBounce(aBake0, aBake1, aBake2.x, unshadowedLight(i, vWorld).L * axes);
  return isLocal(i) ? bounce * lampBounceShare(uLightPositions[i]) : bounce;
}

void main() {
  vec3 eye = (uEye - uModel[3].xyz) * mat3(uModel);
  vec3 position = aPosition;
  vec3 normal = aNormal;
#ifdef HAS_COARSER_VERTICES
  if (uIsGlobe) coarsen(position, normal);
#endif
  position = passPosition(position, normal, eye, tuning());
  vWorld = (uModel * vec4(position, 1.0)).xyz;
  vec4 painted = vec4(decodeSrgb(aColor.rgb), aColor.a);
#ifdef HAS_WIND
  vWorld = blown(vWorld, aSway, painted.r);
#endif
  // Patterns are laid out in the file's own pose, so that they stay on the skin.
  vPosition = IS_POSED ? position - aPosition + aOwnPosition : position;
  mat3 axes = axesHere();
  vAxisX = axes[0];
  vAxisY = axes[1];
  vNormal = axes * normal;
  vTangent = vec4(axes * aTangent.xyz, aTangent.w);
  vUv = aUv;
  vMoreUvs = aMoreUvs;
  vColor = painted;
  float sky = IS_POSED ? aBake2.z + uOutOfPose * aBake2.w : aBake2.z;
  vBody = vec2(aBake2.y, min(sky, uVertexColor == 2.0 ? painted.r : 1.0));
  for (int i = 0; i < LIGHT_COUNT; i++) {
    vBounce[i >> 2][i & 3] = bounceFrom(i, axes);
  }
  gl_Position = uViewProjection * vec4(vWorld, 1.0);
  if (passIsOnTop(eye, tuning())) {
    gl_Position.z = -0.999 * gl_Position.w;
  }
}
