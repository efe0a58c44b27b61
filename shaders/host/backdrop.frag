// A colour or a gradient behind everything. It is shown as picked, without the tone map.
#include "host/composite.glsl"

vec3 backdrop() {
  if (uBackdrop.type != BACKDROP_TYPE_GRADIENT) {
    return uBackdrop.color;
  }
  vec2 shape = vec2(dot(uRight, uRight), dot(uUp, uUp));
  float outward = ease(0.0, 1.0, sqrt(dot(vScreen * vScreen, shape) / (shape.x + shape.y)));
  // Mixed as square roots, which the eye sees as even.
  vec3 root = mix(sqrt(uBackdrop.color), sqrt(uBackdrop.edgeColor), outward);
  return root * root;
}
