// Cheap noise for pores, ripples, veins and clouds.
#include "lib/math.glsl"

// Brings the high bits, which a product mixes best, down among the low ones.
uint folded(uint h) {
  return h ^ (h >> 15u);
}

// 0 to 1, from the products of a lattice point's coordinates with three large odd numbers. Each is
// folded on its own, so that a cell's corners share the work. It ends signed, as OSL has nothing else.
float latticeValue(uint x, uint y, uint z) {
  uint h = (folded(x) ^ folded(y) ^ folded(z)) * 0x2c1b3c6du;
  return float(int((h ^ (h >> 13u)) * 0x297a2d39u + 0x80000001u)) / 4294967296.0 + 0.5;
}

// The same, from the point itself.
float cellValue(vec3 cell) {
  return latticeValue(uint(int(cell.x)) * 0x8da6b343u, uint(int(cell.y)) * 0xd8163841u, uint(int(cell.z)) * 0xcb1ab31fu);
}

// Value noise, 0 to 1, in w; its gradient in xyz.
vec4 valueNoise(vec3 p) {
  vec3 cell = floor(p);
  vec3 f = p - cell;
  uint x0 = uint(int(cell.x)) * 0x8da6b343u;
  uint y0 = uint(int(cell.y)) * 0xd8163841u;
  uint z0 = uint(int(cell.z)) * 0xcb1ab31fu;
  uint x1 = x0 + 0x8da6b343u;
  uint y1 = y0 + 0xd8163841u;
  uint z1 = z0 + 0xcb1ab31fu;
  vec4 low = vec4(latticeValue(x0, y0, z0), latticeValue(x1, y0, z0),
                  latticeValue(x0, y1, z0), latticeValue(x1, y1, z0));
  vec4 high = vec4(latticeValue(x0, y0, z1), latticeValue(x1, y0, z1),
                   latticeValue(x0, y1, z1), latticeValue(x1, y1, z1));
  vec3 t = f * f * (3.0 - 2.0 * f);
  vec4 face = mix(low, high, t.z);
  vec2 edge = mix(face.xy, face.zw, t.y);
  vec4 rise = high - low;
  vec3 slope = vec3(edge.y - edge.x,
                    mix(face.z - face.x, face.w - face.y, t.x),
                    mix(mix(rise.x, rise.y, t.x), mix(rise.z, rise.w, t.x), t.y));
  return vec4(slope * 6.0 * f * (1.0 - f), mix(edge.x, edge.y, t.x));
}

// A reflection, and so its own inverse. It takes the lattice off the model's axes, where it would show.
vec3 askew(vec3 v) {
  vec3 mirror = vec3(0.48, 0.6, 0.64);
  return v - 2.0 * dot(v, mirror) * mirror;
}

// valueNoise with its lattice hidden.
vec4 skewNoise(vec3 p) {
  vec4 n = valueNoise(askew(p));
  return vec4(askew(n.xyz), n.w);
}

// Four octaves, 0 to 1.
float fractalNoise(vec3 p) {
  float sum = 0.0;
  float weight = 8.0 / 15.0;
  vec3 q = p;
  for (int i = 0; i < 4; i++) {
    q = askew(q).yzx;
    sum += weight * valueNoise(q).w;
    q = 2.03 * q + 0.37;
    weight *= 0.5;
  }
  return sum;
}
