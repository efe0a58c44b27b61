// Gives glue/globe.glsl the part's maps, in either stage.
#include "passes/material.glsl"

uniform sampler2D uCloudsMap;
uniform sampler2D uNightMap;

const int MAP_COLOR = 0;
const int MAP_HEIGHT = 1;
const int MAP_SPECULAR = 2;
const int MAP_CLOUDS = 3;
const int MAP_NIGHT = 4;

// textureGrad costs five plain lookups, so the GPU's own derivatives are made to serve: u is carried
// over the date line, and the footprint is shrunk toward a pole. Where only some pixels of a quad look
// a cloud's shadow up, the sun has set, and what they find is given no weight.
vec4 lookUp(sampler2D map, vec2 uv) {
#ifdef IS_FRAGMENT
  float leap = fwidth(uv.x);
  float u = leap + fwidth(leap) > 0.25 ? uv.x - round(uv.x) : uv.x;
  return texture(map, vec2(u, uv.y), log2(clamp(10.0 * PI * min(uv.y, 1.0 - uv.y), 0.01, 1.0)));
#else
  return texture(map, uv);
#endif
}

vec4 mapGrad(int map, vec2 uv, vec2 dx, vec2 dy) {
  return map == MAP_COLOR ? lookUp(uColorMap, uv)
      : map == MAP_SPECULAR ? lookUp(uSpecularMap, uv)
      : map == MAP_CLOUDS ? lookUp(uCloudsMap, uv) : lookUp(uNightMap, uv);
}

vec4 mapLevel(int map, vec2 uv, float level) {
  return map == MAP_HEIGHT ? textureLod(uHeightMap, uv, level)
      : map == MAP_CLOUDS ? textureLod(uCloudsMap, uv, level) : textureLod(uSpecularMap, uv, level);
}

vec2 mapSize(int map) {
  return vec2(map == MAP_HEIGHT ? textureSize(uHeightMap, 0)
      : map == MAP_CLOUDS ? textureSize(uCloudsMap, 0) : textureSize(uSpecularMap, 0));
}

#include "glue/globe.glsl"

#ifdef IS_FRAGMENT
Globe globeHere(Surface s) {
  return globeAt(s, dFdx(vPosition), dFdy(vPosition), pixelWidth(vWorld) / uRadius);
}
#endif
