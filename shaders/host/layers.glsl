// The slice of depth that a blended part is being drawn in: see AlphaBlendPass.
uniform sampler2D uNearerLayer;
uniform sampler2D uFartherLayer;
uniform int uLayerBounds;  // the sum of 1 if the nearer bounds it, 2 if the farther does, and 4 to peel

bool isInSlice() {
  // A layer's depth was found with one sample, and with four a GPU may give that of another spot.
  // So the margin is half a pixel of its slope, and a few steps of a float.
  float depth = gl_FragCoord.z - 0.5 * fwidth(gl_FragCoord.z) - 5e-7;
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  return ((uLayerBounds & 1) == 0 || depth > texelFetch(uNearerLayer, pixel, 0).r)
      && ((uLayerBounds & 2) == 0 || depth <= texelFetch(uFartherLayer, pixel, 0).r);
}

#define IS_PEELING (uLayerBounds > 3)
#define IS_IN_LAYER isInSlice()
