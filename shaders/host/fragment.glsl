// What the viewer gives a pass at a pixel: see pass/interface.glsl.
#include "host/frame.glsl"
#include "host/material.glsl"

in vec3 vPosition;
in vec3 vWorld;
in vec3 vNormal;
in vec4 vTangent;
in vec3 vAxisX, vAxisY;
in vec2 vUv;
in vec4 vMoreUvs;
in vec4 vColor;
in vec2 vBody;

struct Fragment {
  vec3 axisX, axisY, axisZ, normal, V;
  float facing;
  vec4 color;
  vec2 body;
};

Fragment thisFragment() {
  mat3 axes = mat3(uModel);
  if (IS_POSED) {
    axes = mat3(unit(vAxisX), unit(vAxisY), unit(cross(vAxisX, vAxisY)));
  }
  return Fragment(axes[0], axes[1], axes[2], vNormal, unit(uEye - vWorld),
                  gl_FrontFacing ? 1.0 : -1.0, vColor, vBody);
}

vec3 positionOf(Fragment f) { return vPosition; }
vec4 meshTangentOf(Fragment f) { return vTangent; }
vec3 worldDxOf(Fragment f) { return dFdx(vWorld); }
vec3 worldDyOf(Fragment f) { return dFdy(vWorld); }
vec3 eyeOf(Fragment f) { return uEye - uModel[3].xyz; }
float pixelWidthOf(Fragment f) { return pixelWidth(vWorld); }
float timeOf(Fragment f) { return uTime; }
float alphaChangeOf(Fragment f, float alpha, float factor) { return fwidth(alpha); }

// The vertex stage has already put the baked bounce in each Light.
float bounceOf(Fragment f, vec3 L) { return 1.0; }

#define UV(number, image, uvSet) map == number ? uvSet :
vec2 uvOf(Fragment f, int map) { return EACH_MAP(UV) vUv; }
vec2 uvDxOf(Fragment f, int map) { return dFdx(uvOf(f, map)); }
vec2 uvDyOf(Fragment f, int map) { return dFdy(uvOf(f, map)); }

// A still filters by its jitter too, so it reads a finer level.
#define AT(number, image, uvSet) map == number ? texture(image, uv, -0.5 * uIsStill) :
vec4 mapAt(int map, vec2 uv) {
  return asSlotReads(map, straight(map, EACH_MAP(AT) vec4(1.0)));
}

float keptShareOf(Fragment f, int map, float mean, float cutoff) {
#ifdef HAS_COVERAGE
  return texture(uCoverage, uvOf(f, map)).r;
#else
  return mean;
#endif
}
