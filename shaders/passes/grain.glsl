// Noise that keeps its place in the whole picture, whichever tile is drawn.
#include "passes/frame.glsl"
#include "glue/texels.glsl"

vec2 picturePixel() {
  return gl_FragCoord.xy + vec2(uTileX.z, uTileY.z);
}

float grain() {
  return grainAt(picturePixel());
}
