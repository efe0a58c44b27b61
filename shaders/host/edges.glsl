// Smooths the edges of a picture that was drawn with one sample a pixel. As in morphological
// anti-aliasing, the length of each step in an edge tells how much of a pixel the edge covers.
// Places and distances are in the picture's texture space.
#include "host/quad.glsl"
#include "host/tent.glsl"

const float LEAST_CONTRAST = 0.07;
const float LONGEST_STEP = 8.0;  // in pixels, each way

// Alpha counts, so that a black shape has an outline.
float lumaOf(vec4 color) {
  return sqrt(dot(color, vec4(0.3, 0.5, 0.15, 0.05)));
}

float lumaAt(vec2 uv) {
  return lumaOf(textureLod(uPicture, uv, 0.0));
}

// The second difference, which unlike a slope also finds a thin line. Each tap is between two pixels.
float bendAt(vec2 uv, vec2 across, vec2 along) {
  float bend = 0.0;
  for (float side = -0.5; side < 1.0; side++) {
    vec2 at = uv + side * along;
    bend += abs(lumaAt(at + across) + lumaAt(at - across) - 2.0 * lumaAt(at));
  }
  return bend;
}

// In how many pixels a step ends, and how the luma changes there.
vec2 stepEnd(vec2 start, vec2 along, float rise) {
  vec2 end = vec2(0.0);
  while (end.x < LONGEST_STEP && abs(end.y) < 0.2 * abs(rise)) {
    end.x++;
    end.y = lumaAt(start + end.x * along) - lumaAt(start);
  }
  return end;
}

// All four pixels of a quad must call it. At a strength of 0 it gives the pixel's own color.
vec4 edgeSmoothed(vec4 color, float strength) {
  vec2 uv = 0.5 + 0.5 * vScreen;
  vec2 pixel = fwidth(uv);
  float here = lumaOf(color);
  // Most pixels end here. The quad has two of the neighbours, and one tap at the far corner has the others.
  if (max(fwidth(here), 3.0 * abs(lumaAt(uv - toMiddle() * pixel) - here)) < LEAST_CONTRAST) {
    return color;
  }
  vec2 right = vec2(pixel.x, 0.0);
  vec2 across = bendAt(uv, right, pixel - right) > bendAt(uv, pixel - right, right) ? right : pixel - right;
  vec2 along = pixel - across;
  across = abs(lumaAt(uv + across) - here) < abs(lumaAt(uv - across) - here) ? -across : across;
  float rise = lumaAt(uv + across) - here;
  vec2 first = stepEnd(uv + 0.5 * across, along, rise);
  vec2 second = stepEnd(uv + 0.5 * across, -along, rise);
  vec2 nearer = first.x < second.x ? first : second;
  // The edge cuts this pixel only if, at the nearer end, the other side takes over.
  bool isCut = nearer.y * rise > 0.0 && abs(rise) > LEAST_CONTRAST;
  // It crosses the middle of the step, where the pixel has only a corner cut off.
  float width = first.x + second.x - 1.0;
  float covered = max(0.5 * width + 0.5 - nearer.x, 0.125) / width;
  return isCut ? textureLod(uPicture, uv + strength * covered * across, 0.0) : color;
}
