// Writes the mean of a still's samples as the picture.
#include "host/output.glsl"

uniform usampler2D uMean;

void main() {
  vec4 mean = vec4(texelFetch(uMean, ivec2(gl_FragCoord.xy), 0)) / 65535.0;
  oColor = vec4(dithered(mean.rgb), mean.a);
}
