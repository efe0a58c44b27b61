// What every map of a world starts from. All is worked out from the texel's direction, so a map has
// no seam and no pinch.
#include "lib/math.glsl"
#include "params/world"

layout(std140) uniform Material {
  World uWorld;
};

uniform sampler2D uRamps;
uniform vec2 uCorner;  // this tile's first texel in the map
uniform float uTexel;  // a texel's height, in radians

vec3 texelDirection() {
  vec2 angles = (gl_FragCoord.xy + uCorner) * uTexel;
  return vec3(-sin(angles.x) * sin(angles.y), cos(angles.y), -cos(angles.x) * sin(angles.y));
}

// The ramps are rows of one texture, in the order of their declaration.
vec3 rampRow(float row, float position) {
  vec2 size = vec2(textureSize(uRamps, 0));
  return textureLod(uRamps, vec2(0.5 + (0.5 + 0.5 * position) * (size.x - 1.0), row + 0.5) / size, 0.0).rgb;
}

vec3 worldGround(float position) { return rampRow(0.0, position); }
vec3 worldPlants(float position) { return rampRow(1.0, position); }
vec3 worldSea(float position) { return rampRow(2.0, position); }
vec3 worldGases(float position) { return rampRow(3.0, position); }

// 1 up to `start`, and 0 from `end`.
float fade(float start, float end, float x) {
  return 1.0 - ease(start, end, x);
}

// Turns a point about a unit axis, counterclockwise as seen from outside.
vec3 turnAbout(vec3 p, vec3 axis, float angle) {
  return mix(axis * dot(axis, p), p, cos(angle)) + cross(axis, p) * sin(angle);
}
