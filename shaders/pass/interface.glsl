// What a pass and its host give each other. The host is the viewer, or an engine.
//
// A pass's .vert file defines, in model space:
//
//   vec3 passPosition(vec3 position, vec3 normal, vec3 eye, Tuning t)
//   bool passIsOnTop(vec3 eye, Tuning t)                       whether to draw at the near plane
//
// Its .frag file defines:
//
//   Shading passBegin(Fragment f, Tuning t)
//   vec4 passLight(Shading d, Light light, Tuning t)           to be summed over lights
//   vec3 passAmbient(Shading d, Ambient ambient, Tuning t)     to be added to that sum's rgb
//   vec4 passEnd(Shading d, vec4 sum, Tuning t)                premultiplied light, and opacity
//
// The host defines the flags such as IS_CUT_OUT, the numbers such as MAP_COLOR, each ramp, and
// these, with uv from the top left and the colour and emission made linear:
//
//   vec4 mapAt(int map, vec2 uv)     vec4 mapLevel(int map, vec2 uv, float level)     vec2 mapSize(int map)
//
// It also defines the struct Fragment, which has at least these members:
//
//   vec3 axisX, axisY, axisZ   the model's axes in the world, of unit length, turned with the pose
//   vec3 normal                in the world; not turned round on a back face
//   vec3 V
//   float facing               -1 on a back face
//   vec4 color                 the vertex colour
//   vec2 body                  the baked thickness, as a share of the diagonal, and occlusion
//
// Some GPUs hold a struct's members in 16 bits. So what needs more comes from functions of a
// Fragment, as does what a host may have a quicker way to find:
//
//   vec3 positionOf(f)             in model space: from passPosition, before the wind
//   vec4 meshTangentOf(f)          in the world, with its handedness as in glTF; xyz is 0 if the mesh has none
//   vec3 worldDxOf(f), worldDyOf(f)  how the position changes to the next pixel, along the world's axes
//   vec3 eyeOf(f)                  from the model's origin, along the world's axes
//   float pixelWidthOf(f)          square to the view
//   float timeOf(f)
//   vec2 uvOf(f, map), uvDxOf(f, map), uvDyOf(f, map)
//   float alphaChangeOf(f, alpha, factor)   over the pixel, where alpha is factor times its map's
//   float keptShareOf(f, map, mean, cutoff)  of the map's texels under the pixel, whose alpha has this mean
//   vec4 globeMapOf(f, map, uv)    a map that lies by direction, with no seam at the date line
//   float bounceOf(f, L)           a factor on Light.bounce
//
// Model space has glTF's axes, and lengths are in its unit. The world is any frame with Y up.
#include "pass/tuning.glsl"

// What a pass works out once for a pixel.
struct Shading {
  Fragment fragment;
  Surface surface;
  float coverage;   // a cut-out is discarded where it is low; any other result is multiplied by it
  float overBody;   // 1 where an overlay lies over its own lit ground, and 0 where it may lie over black
  float litNearer;  // how much nearer the eye than this fragment the point is that an overlay lights
  vec4 kept;        // the pass's own
  float plainShare;  // 1 where a mask is black
  Extensions extensions;
  vec3 coatN;
  float coatReflectance;  // with HAS_CLEARCOAT, the host adds this share of the environment about coatOf
};

Surface coatOf(Shading d) {
  Surface s = d.surface;
  s.glossN = d.coatN;
  s.roughness = d.extensions.clearcoatRoughness;
  return s;
}

vec3 toModel(Fragment f, vec3 direction) {
  return vec3(dot(direction, f.axisX), dot(direction, f.axisY), dot(direction, f.axisZ));
}
