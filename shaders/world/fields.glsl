// Reads the cube maps that Geography fills.
#include "world/fractal.glsl"

uniform highp samplerCube uLand;
uniform highp samplerCube uWater;
uniform highp samplerCube uSources;
uniform highp samplerCube uMouths;

// No river's valley reaches further than this, in radians: only the cells next to it know of it.
const float VALLEY = 0.004;

struct Place {
  float shore;   // how far inland; negative at sea
  float height;  // 0 to about 1
  float uplift;  // 0 on plains, 1 in a range
  float across;  // runs across that range
  float rain;    // about 1 in a forest
  float inland;  // how far the air has come from the sea
  float lake;    // a lake's depth; negative on dry land
  float stream;  // the fourth root of the flow
};

vec3 onCube(vec3 up) {
  vec3 t = up / largest(abs(up));
  return t * sqrt(2.0 / (1.0 + t * t));
}

Place placeAt(vec3 up) {
  vec4 land = textureLod(uLand, onCube(up), 0.0);
  vec4 water = textureLod(uWater, onCube(up), 0.0);
  return Place(land.x, land.y, land.z, land.w, water.x * uWorld.rainfall, water.y, water.z, water.w);
}

// The height's rise per radian.
vec3 slopeAt(vec3 up) {
  vec3 rise = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    // The corners of a tetrahedron need no tangents, which would turn about a pole.
    vec3 corner = i == 3 ? vec3(1.0) : vec3(equal(ivec3(i), ivec3(0, 1, 2))) * 2.0 - 1.0;
    rise += corner * textureLod(uLand, onCube(up + 0.007 * corner), 0.0).y;
  }
  return rise / 0.028;
}

// The greatest river here: the share of the texel that it covers, and how deep in its valley that is.
vec2 riverAt(vec3 up) {
  vec3 cube = onCube(up);
  vec3 normal = step(largest(abs(cube)), abs(cube));
  float cell = 2.0 / float(textureSize(uSources, 0).x);
  float scale = square(uWorld.rivers) * uWorld.rainfall;
  vec2 river = vec2(0.0);
  for (int i = 0; i < 9; i++) {
    vec3 lookup = cube + cell * (float(i % 3 - 1) * normal.yzx + float(i / 3 - 1) * normal.zxy);
    vec4 source = textureLod(uSources, lookup, 0.0);
    vec3 run = textureLod(uMouths, lookup, 0.0).xyz - source.xyz;
    // The floor is for a cell with no river.
    float along = clamp01(dot(up - source.xyz, run) / max(dot(run, run), 1e-12));
    float away = distance(up, unit(source.xyz + along * run));
    float size = sqrt(source.w * scale);
    float width = min(0.00022 + 0.028 * size, 0.0009) * ease(0.0025, 0.006, size);
    // Spread over a few texels, its middle can be found again between them: see planetRiver.
    river = max(river, vec2(line(away, width, 1.1), fade(0.0, VALLEY, away) * ease(0.001, 0.015, size)));
  }
  // A coarse map has only a trace of a valley.
  return river * vec2(1.0, min(0.5 * VALLEY / uTexel, 1.0));
}
