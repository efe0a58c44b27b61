// Lays the picture over a backdrop, which the file that includes this one defines. So the backdrop
// is drawn with one sample a pixel, and only where it is seen.
#include "host/edges.glsl"
#include "host/frame.glsl"
#include "host/output.glsl"
#include "lib/srgb.glsl"

uniform sampler2D uBloom;
uniform bool uHasBackdrop;
uniform bool uIsAliased;
uniform bool uIsBloomSource;  // it draws the first level of the bloom's pyramid, not the canvas

// Tone-mapped, linear light.
vec3 backdrop();

// The picture is already tone-mapped, so what is near white stands for what was far brighter.
vec3 bloomSource() {
  mat4 taps = tentTaps();
  vec3 behind = uHasBackdrop && (taps * vec4(1.0)).a < 4.0 ? backdrop() : vec3(0.0);
  vec3 sum = vec3(0.0);
  for (int k = 0; k < 4; k++) {
    vec3 color = taps[k].rgb + (1.0 - taps[k].a) * behind;
    sum += color * smoothstep(0.45, 1.0, largest(color));
  }
  return 0.25 * sum;
}

void main() {
  if (uIsBloomSource) {
    oColor = vec4(bloomSource(), 1.0);
    return;
  }
  vec4 picture = texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0);
  if (uIsAliased) {
    picture = edgeSmoothed(picture, uDraft);
  }
  if (uHasBackdrop && picture.a < 1.0) {
    vec3 color = backdrop();
#ifdef HAS_STARS
    color += starsToward(viewDirection(vScreen));
#endif
    picture = vec4(min(picture.rgb + (1.0 - picture.a) * color, 1.0), 1.0);
  }
  if (uDisplay.bloom > 0.0) {
    picture.rgb = mix(picture.rgb, vec3(1.0), min(uDisplay.bloom * texture(uBloom, 0.5 + 0.5 * vScreen).rgb, 1.0));
  }
  vec3 color = encodeSrgb(picture.rgb) + dither();
  // A page composites in sRGB, and takes no colour above alpha: so a glow brings its own opacity.
  oColor = vec4(color, max(picture.a, largest(color)));
}
