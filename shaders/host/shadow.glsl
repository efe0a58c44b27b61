// Soft shadows that harden toward contact. Where pixels lie close together, each takes half of the
// taps that look for casters, and they share what they find. So all four pixels of a quad must make
// each call; `isWanted` lets one of them off its taps.
#include "host/shadow-coordinates.glsl"
#include "host/quad.glsl"

const int SEARCH_TAPS = 12;
const int FILTER_TAPS = 20;
const int ENTRY_TAPS = 12;
// A penumbra stops widening once its caster is this far away.
const float FARTHEST_CASTER = 0.6;
// The widest pixel, in texels, whose neighbours' taps stand for its own.
const float CLOSE_TEXELS = 1.6;

bool isCloseUp(int i, vec3 point, float texel) {
  return pixelWidth(point) <= CLOSE_TEXELS * texel * (1.0 + uShadowMaps[i].level);
}

// Turning by the golden angle spreads any number of taps evenly.
vec2 heading(int k) {
  float angle = 2.39996323 * float(k);
  return vec2(cos(angle), sin(angle));
}

// Of every other tap from `first`: how many find a caster, and the sum of their gaps. They reach wider than the
// filter, so that when all agree, it would have too.
vec2 search(int i, mat3 coordinates, float radius, int first) {
  vec2 found = vec2(0.0);
  for (int k = first; k < SEARCH_TAPS; k += 2) {
    // Taps gather at the rim, and in the middle, where a small caster that touches would be missed.
    float gap = gapAt(i, tap(coordinates, radius, heading(k) * (1.3 * ease(0.0, float(SEARCH_TAPS), float(k + 1)))));
    found += vec2(gap > 0.0, gap);
  }
  return found;
}

// Taps crowd toward the middle, which gives a penumbra soft ends.
float filtered(int i, mat3 coordinates, float radius) {
  float lit = 0.0;
  for (int k = 0; k < FILTER_TAPS; k++) {
    vec3 at = tap(coordinates, radius, heading(k) * pow((float(k) + 0.5) / float(FILTER_TAPS), 0.65));
    lit +=  step(at.z, depthAt(i, at.xy));
  }
  return lit / float(FILTER_TAPS);
}

// 1 where lit. scatter is how far light spreads under the surface. A light's size
// widens the penumbra by no more than widest.
float shadowAt(int i, bool isLocal, bool isWanted, vec3 point, vec3 N, vec3 L, float scatter, float widest) {
  // Lifted most at the terminator, where the filter would otherwise find the surface's own bulge.
  float lift = scatter * square(1.0 - clamp01(dot(N, L)));
  float texel, depthPerUnit;
  mat3 coordinates = shadowCoordinates(i, isLocal, point, N, L, lift, texel, depthPerUnit);
  float least = 1.5 * texel + scatter;
  // The cap keeps taps within one face of a cube, and close enough together. A still has many more of them.
  float reach = 1.0 + 2.0 * uIsStill * (1.0 - uShadowMaps[i].isCube);
  float most = min(least + min(uShadowMaps[i].radius * FARTHEST_CASTER * reach, widest), 48.0 * texel * (reach + uShadowMaps[i].level));
  vec2 own = isWanted ? search(i, coordinates, most, 1) : vec2(SEARCH_TAPS / 2, 0.0);
  vec2 found = 2.0 * vec2(quadMean(own.x), quadMean(own.y));
  bool isClose = isCloseUp(i, point, texel);
  if (isWanted && !isClose) {
    found = own + search(i, coordinates, most, 0);
  }
  float shadow = float(found.x == 0.0);
  float radius = 0.0;
  if (isWanted && found.x > 0.0 && found.x < float(SEARCH_TAPS)) {
    radius = min(least + uShadowMaps[i].radius * found.y / (found.x * depthPerUnit), most);
    shadow = filtered(i, coordinates, radius);
  }
  return mix(shadow, quadMean(shadow), isClose && radius > 8.0 * pixelWidth(point));
}

// Of every other tap: the mean of how deep in shadow they lie, which is wholly so at fullGap.
float darkness(int i, mat3 coordinates, float radius, float fullGap, int first) {
  float dark = 0.0;
  for (int k = first; k < ENTRY_TAPS; k += 2) {
    float gap = gapAt(i, tap(coordinates, radius, heading(k) * sqrt((float(k) + 0.5) / float(ENTRY_TAPS))));
    dark += ease(0.0, fullGap, gap);
  }
  return dark / float(ENTRY_TAPS / 2);
}

// The shadow on the far side of a body that is about `depth` deep toward the light. It darkens
// gradually with what more is in the way, since the body itself may be deeper than that.
float entryShadowAt(int i, bool isLocal, bool isWanted, vec3 point, vec3 L, float depth) {
  float dark = 0.0;
  bool isClose = false;
  if (isWanted && !(isLocal && depth >= distance(point, uLightPositions[i]))) {
    float texel, depthPerUnit;
    mat3 coordinates = shadowCoordinates(i, isLocal, point + L * depth, L, L, 0.0, texel, depthPerUnit);
    float fullGap = min(depth, 0.5) * depthPerUnit;
    float radius = min(2.0 * texel + 0.3 * depth, 16.0 * texel);
    dark = darkness(i, coordinates, radius, fullGap, 1);
    isClose = isCloseUp(i, point, texel);
    if (!isClose) {
      dark = 0.5 * (dark + darkness(i, coordinates, radius, fullGap, 0));
    }
  }
  return 1.0 - mix(dark, quadMean(dark), isClose);
}
