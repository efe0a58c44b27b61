// The slice of depth that a blended part is being drawn in: see AlphaBlendPass.
uniform sampler2D uNearerLayer;
uniform sampler2D uFartherLayer;
uniform int uLayerBounds;  // the sum of 1 if the nearer bounds it, 2 if the farther does, and 4 to peel

// The margin is a few steps of a float, since a layer's depth was found in another target.
bool isBeyond(sampler2D layer) {
  return gl_FragCoord.z > texelFetch(layer, ivec2(gl_FragCoord.xy), 0).r + 5e-7;
}

#define IS_PEELING (uLayerBounds > 3)
#define IS_IN_LAYER (((uLayerBounds & 1) == 0 || isBeyond(uNearerLayer)) && ((uLayerBounds & 2) == 0 || !isBeyond(uFartherLayer)))
