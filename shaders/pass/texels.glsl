// What the texels of a part's maps mean.
#include "lib/math.glsl"

// From black to white, a height map rises by this share of its own width.
const float HEIGHT_RANGE = 0.004;

// Below this a cut-out is not drawn.
const float LEAST_COVERAGE = 0.02;

// Below this an overlay is not drawn: it is half a step of an 8-bit alpha.
const float LEAST_OPACITY = 0.002;

// What is nearly opaque counts as opaque, and so gets a depth.
float blendedCoverage(float alpha) {
  return alpha > 0.98 ? 1.0 : alpha;
}

// 1 where the pixel spans several texels, and alpha changes too little over it to make an edge.
float unresolvedStrands(float change, float texels) {
  return ease(1.8, 2.8, texels) * (1.0 - ease(0.05, 0.2, change));
}

// The share of the pixel that a cut-out covers, where alpha changes by `change` over it. Near, it is a
// sharp edge at the cutoff. Far, it is the share of its texels that are kept, since to cut a mipmap
// off would thin the leaves away.
float cutOutCoverage(float alpha, float change, float cutoff, float share, float far) {
  float sharp = clamp01((alpha - cutoff) / max(change, 1e-4) + 0.5);
  // Partly covered layers all miss the same samples, so sky would show through the thickest crown.
  return mix(sharp, mix(share, 1.0, ease(0.5, 0.8, share)), far);
}

// Noise, 0 to 1, that is even over any few pixels: Jorge Jimenez's interleaved gradient.
float gradientNoise(vec2 pixel) {
  return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// The alpha for alpha-to-coverage. Four samples give only five levels; noise inside the edge supplies
// those in between. Exact levels keep a GPU from adding a screen-door pattern of its own.
float coveredSamples(float share, vec2 pixel) {
  return floor(4.0 * share + (gradientNoise(pixel) - 0.5) * step(share, 0.99) + 0.5) / 4.0;
}

// What a normal map's texel adds to the unit normal N. As in MikkTSpace, the bitangent is square to
// the other two however the UVs are sheared.
vec3 normalBump(vec3 texel, float scale, vec3 N, vec4 tangent) {
  vec3 mapped = 2.0 * texel - 1.0;
  return scale * (mapped.x * tangent.xyz + mapped.y * tangent.w * cross(N, tangent.xyz)) / max(mapped.z, 0.1);
}

// The unit direction, square to N, in which the UVs change by uvStep. It comes from how they and the
// point change to the next pixel each way, so mirrored UVs come out right.
vec3 alongUv(vec2 uvStep, vec3 N, vec2 uvDx, vec2 uvDy, vec3 pointDx, vec3 pointDy) {
  vec3 along = pointDx * (uvStep.x * uvDy.y - uvStep.y * uvDy.x) + pointDy * (uvStep.y * uvDx.x - uvStep.x * uvDx.y);
  return sign(uvDx.x * uvDy.y - uvDx.y * uvDy.x) * unit(along - N * dot(N, along));
}

// For Surface.normalVariance, from how glossN changes to the next pixel each way: after Kaplanyan and
// others (2016). The cap keeps a crease from turning matte.
float normalSpread(vec3 turnX, vec3 turnY) {
  return min(0.15 * (dot(turnX, turnX) + dot(turnY, turnY)), 0.04);
}
