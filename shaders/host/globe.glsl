// What the viewer also gives a pass whose maps are of the whole globe. The renderer puts this file
// ahead of its fragment shader.
#include "host/fragment.glsl"

// textureGrad costs five plain lookups, so the GPU's own derivatives are made to serve: u is carried
// over the date line, and the footprint is shrunk toward a pole.
#define BIASED(number, image, uvSet) map == number ? texture(image, at, bias) :
vec4 globeMapOf(Fragment f, int map, vec2 uv) {
  float leap = fwidth(uv.x);
  float u = leap + fwidth(leap) > 0.25 ? uv.x - round(uv.x) : uv.x;
  vec2 at = vec2(u, uv.y);
  float bias = log2(clamp(10.0 * PI * min(uv.y, 1.0 - uv.y), 0.01, 1.0));
  return straight(map, EACH_MAP(BIASED) vec4(1.0));
}
