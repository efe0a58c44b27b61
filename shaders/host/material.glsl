// A part's values and maps, in either stage. GpuMaterial writes the block, in this order.
#include "host/scene.glsl"
#include "host/ramp.glsl"

// The flags, the samplers, the ramps, asSlotReads and EACH_MAP, which ShaderVariant writes.
#include "variant"
#include "pass/tuning.glsl"

layout(std140) uniform Material {
  float uScatter;  // in model units, as is uReach
  float uReach;
  float uBend;         // 1 if the mesh has no wind weights and bends by its height instead
  float uVertexColor;  // 0: a tint; 1: a wind weight; 2: occlusion; else of no use, or absent
  Part uPart;
  Params uParams;
  Plain uMasked;
  Extensions uExtensions;
};

uniform mat4 uModel;  // never scales

#define HAS_VERTEX_COLORS (uVertexColor == 0.0)

Tuning tuning() {
  return Tuning(uParams, uPart, uWind, uMasked, uExtensions);
}

// A cut-out's colour is filtered premultiplied. The floor is half a step of its alpha.
vec4 straight(int map, vec4 texel) {
  return IS_PREMULTIPLIED && map == MAP_COLOR ? vec4(min(texel.rgb / max(texel.a, 0.002), 1.0), texel.a) : texel;
}

// Every caller names its map by a constant, so a compiler keeps one lookup of each chain.
#define LEVEL(number, image, uvSet) map == number ? textureLod(image, uv, level) :
vec4 mapLevel(int map, vec2 uv, float level) {
  return straight(map, EACH_MAP(LEVEL) vec4(1.0));
}

#define SIZE(number, image, uvSet) map == number ? vec2(textureSize(image, 0)) :
vec2 mapSize(int map) {
  return EACH_MAP(SIZE) vec2(1.0);
}
