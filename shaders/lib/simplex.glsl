// Open Shading Language's noise("usimplex", p), value for value.
#include "lib/math.glsl"

uint mixStep(uint target, uint source, uint places) {
  return (target ^ source) - ((source << places) | (source >> (32u - places)));
}

// The last stage of Bob Jenkins' lookup3 hash.
uint jenkins(uint x, uint y, uint z) {
  uint c = mixStep(z, y, 14u);
  uint a = mixStep(x, c, 11u);
  uint b = mixStep(y, a, 25u);
  c = mixStep(c, b, 16u);
  a = mixStep(a, c, 4u);
  b = mixStep(b, a, 14u);
  return mixStep(c, b, 24u);
}

// OSL's sixteen gradients. Each component, plus one, is a pair of bits in one of three words.
vec3 simplexGradient(uint hash) {
  uint at = 2u * (hash & 15u);
  return vec3(float((0x520a4646u >> at) & 3u), float((0x25281919u >> at) & 3u),
              float((0x0a5500aau >> at) & 3u)) - 1.0;
}

float simplexCorner(vec3 corner, vec3 offset) {
  uint column = jenkins(uint(int(corner.z)), 0u, 0xdeadbeefu) ^ 0xdeadbeefu;
  uint hash = jenkins(uint(int(corner.x)), uint(int(corner.y)), column);
  return square(square(max(0.5 - dot(offset, offset), 0.0))) * dot(simplexGradient(hash), offset);
}

float usimplex(vec3 p) {
  vec3 origin = floor(p + (p.x + p.y + p.z) / 3.0);
  vec3 d = p - origin + (origin.x + origin.y + origin.z) / 6.0;
  // Ranks the axes. The last test is strict, so that a three-way tie still has an order.
  vec3 beatsNext = vec3(step(d.y, d.x), step(d.z, d.y), 1.0 - step(d.z, d.x));
  vec3 beatsPrevious = 1.0 - beatsNext.zxy;
  vec3 first = min(beatsNext, beatsPrevious);
  vec3 second = max(beatsNext, beatsPrevious);
  return 0.5 + 34.0 * (simplexCorner(origin, d)
      + simplexCorner(origin + first, d - first + 1.0 / 6.0)
      + simplexCorner(origin + second, d - second + 1.0 / 3.0)
      + simplexCorner(origin + 1.0, d - 0.5));
}
