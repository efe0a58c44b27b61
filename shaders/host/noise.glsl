// Noise that keeps its place in the whole picture, whichever tile is drawn.
#include "host/frame.glsl"
#include "pass/texels.glsl"

vec2 picturePixel() {
  return gl_FragCoord.xy + vec2(uTileX.z, uTileY.z);
}

float pixelNoise() {
  return gradientNoise(picturePixel());
}
