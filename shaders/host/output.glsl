// Writes to the picture, which holds tone-mapped, premultiplied, linear light in 8-bit sRGB.
#include "host/noise.glsl"
#include "host/scene.glsl"
#include "lib/tonemap.glsl"

out vec4 oColor;

// To add to an sRGB value: just under half a step either way, which hides bands and leaves an exact
// colour exact.
float dither() {
  return (0.9 * pixelNoise() - 0.45) / 255.0;
}

// The same for linear light. The factor is close to the slope of sRGB's curve, and at most 2% over it.
vec3 dithered(vec3 color) {
  return color + dither() * max(splat(1.0 / 12.92), sqrt(color) * 2.2 - 0.09);
}
