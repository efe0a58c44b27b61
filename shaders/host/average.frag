// Adds a sample to the mean of a still. The mean is in 16-bit integers, as WebGL2 need not draw floats.
#include "host/noise.glsl"

uniform sampler2D uPicture;
uniform usampler2D uMean;
uniform int uCount;  // with this one

out uvec4 oMean;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 mean = mix(vec4(texelFetch(uMean, at, 0)), 65535.0 * texelFetch(uPicture, at, 0), 1.0 / float(uCount));
  // Rounded by noise, or a late sample would be too slight to count. The margin keeps an exact value exact.
  oMean = uvec4(mean + 0.02 + 0.96 * pixelNoise());
}
