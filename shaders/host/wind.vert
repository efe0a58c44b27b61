// Blows a vertex about. The renderer puts this file ahead of mesh.vert when there is wind.
#include "host/frame.glsl"
#include "host/material.glsl"
#include "lib/wind.glsl"

#define HAS_WIND

// A mesh with no weights for the wind bends by its height, or by the red of its vertex colours.
vec3 blown(vec3 point, vec4 sway, float red) {
  float bend = square(clamp01((point.y - uFloorHeight) / max(-2.0 * uFloorHeight, 0.1)));
  bend = uVertexColor == 1.0 ? red : bend;
  vec4 bent = vec4(bend, 0.0, uPart.alphaCutoff > 0.0 ? bend : 0.0, 0.0);
  return point + windOffset(point, mix(sway, bent, uBend), uTime, uWind);
}
