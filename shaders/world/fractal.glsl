// Seeded noise. It hashes integers, so every GPU gets the same pattern. A `salt` picks one of many
// unrelated patterns.
#include "world/texel.glsl"

uniform int uSeed;

const uvec3 LATTICE = uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);

uint cellKey(vec3 cell, int salt) {
  uvec3 steps = uvec3(ivec3(cell)) * LATTICE;
  return steps.x + steps.y + steps.z + uint(uSeed * 1021 + salt) * 0x9e3779b9u;
}

// Three numbers from 0 to 1, of ten bits each.
vec3 random3(uint key) {
  uint h = (key ^ (key >> 16u)) * 0x7feb352du;
  h = (h ^ (h >> 15u)) * 0x846ca68bu;
  return vec3(ivec3(uvec3(h >> 22u, h >> 12u, h >> 2u) & 1023u)) / 1023.0;
}

vec4 simplexPart(uint key, vec3 offset) {
  vec3 slope = random3(key) - 0.5;
  float t = max(0.5 - dot(offset, offset), 0.0);
  float along = dot(slope, offset);
  return t * t * t * vec4(t * slope - 8.0 * along * offset, t * along);
}

// Simplex noise, about -1 to 1, in w; its gradient in xyz.
vec4 simplex(vec3 p, int salt) {
  vec3 cell = floor(p + (p.x + p.y + p.z) / 3.0);
  vec3 d = p - cell + (cell.x + cell.y + cell.z) / 6.0;
  vec3 beatsNext = vec3(step(d.y, d.x), step(d.z, d.y), 1.0 - step(d.z, d.x));
  vec3 first = min(beatsNext, 1.0 - beatsNext.zxy);
  vec3 second = max(beatsNext, 1.0 - beatsNext.zxy);
  uint key = cellKey(cell, salt);
  uvec3 one = uvec3(ivec3(first)) * LATTICE;
  uvec3 two = uvec3(ivec3(second)) * LATTICE;
  return 200.0 * (simplexPart(key, d)
      + simplexPart(key + one.x + one.y + one.z, d - first + 1.0 / 6.0)
      + simplexPart(key + two.x + two.y + two.z, d - second + 1.0 / 3.0)
      + simplexPart(key + LATTICE.x + LATTICE.y + LATTICE.z, d - 0.5));
}

// How much of a frequency the map can hold. So a larger map only adds detail to a smaller one.
float held(float frequency) {
  return fade(0.25, 0.55, frequency * uTexel);
}

// Octaves between two frequencies, each `gain` times as strong as the last. In xyz is the gradient,
// with each octave's frequency left out.
vec4 fractal(vec3 p, float lowest, float highest, float gain, int salt) {
  vec4 sum = vec4(0.0);
  float weight = 1.0;
  for (float frequency = lowest; frequency <= highest && held(frequency) > 0.0; frequency *= 2.13) {
    sum += simplex(p * frequency + 0.31, salt) * (weight * held(frequency));
    weight *= gain;
  }
  return sum;
}

// As fine as the map allows.
const float FINEST = 1e4;

// A point carried along eddies of all these frequencies. They neither squeeze nor spread the ground.
vec3 stirred(vec3 p, float lowest, float highest, float strength, int salt) {
  return unit(p + cross(p, fractal(p, lowest, highest, 0.5, salt).xyz) * (strength / lowest));
}

// Three numbers from 0 to 1 that hold for the whole world.
vec3 traits(int salt) {
  return random3(cellKey(vec3(0.0), salt));
}

// How much of the texel a line covers, which is `away` and has this half width, both in radians.
// It is blurred to at least `spread` texels each way.
float line(float away, float width, float spread) {
  float blurred = max(width, spread * uTexel);
  return fade(0.0, 2.0 * blurred, away) * width / blurred;
}
