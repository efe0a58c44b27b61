// The storms of a rocky world and of a gas giant.
#include "world/fractal.glsl"

// As Storms packs them: the centre and the radius. Those in use come first.
const int MOST_STORMS = 24;
uniform vec4 uStorms[MOST_STORMS];

// A point as seen from a storm, in its radii: to the east, and toward the nearer pole. No storm is
// at a pole.
vec2 fromStorm(vec3 p, vec4 storm) {
  vec3 east = unit(vec3(storm.z, 0.0, -storm.x));
  return vec2(dot(p, east), sign(storm.y) * dot(p, cross(storm.xyz, east))) / storm.w;
}
