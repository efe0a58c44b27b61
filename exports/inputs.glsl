#include "lib/srgb.glsl"

// To a lamp at this position, which is along the world's axes and in model units.
vec3 toLamp(Shading d, vec3 position) {
  return position - toWorld(d.fragment, positionOf(d.fragment));
}

// The share of a spot's light that its beam leaves. The cone is its full width, in degrees.
float beam(vec3 toSpot, vec3 axis, float cone, float softness) {
  float edge = 0.5 * radians(cone);
  return coneFalloff(dot(unit(toSpot), unit(axis)), cos(edge), cos(edge * (1.0 - softness)));
}

Ambient ambientOf(vec3 front, vec3 back, vec3 reflection) {
  Ambient ambient;
  ambient.front = front;
  ambient.back = back;
  ambient.reflection = reflection;
  return ambient;
}
