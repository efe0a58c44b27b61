
// A lamp of the scene, as drivers give it: in Blender's axes and units.
struct Lamp {
  vec3 position;
  vec3 axis;    // against its beam
  vec3 color;   // what white Lambert that faces it shows, from one unit away
  float radius;  // of a sun, the sine of half its width
  float isLocal;
  float isArea;
  float cone;  // in radians; 0 if it is no spot
  float softness;
  float range;  // in model units; 0 if it falls off as Blender's lamps do
  float castsShadow;
};

// That lamp from a point.
struct Arrival {
  vec3 toLight;
  vec3 irradiance;  // what Blender's white Lambert shows
  vec3 color;
  float separation;
  float beam;
  float radius;
  float isLocal;
  float range;
  float castsShadow;
};

vec3 nodePosition();

Arrival arrivalOf(Lamp lamp) {
  vec3 toLamp = lamp.position - nodePosition();
  Arrival a;
  a.toLight = unit(mix(lamp.axis, toLamp, lamp.isLocal));
  a.separation = mix(1.0, length(toLamp), lamp.isLocal);
  float onAxis = dot(a.toLight, unit(lamp.axis));
  float edge = cos(0.5 * lamp.cone);
  a.beam = lamp.cone > 0.0 ? ease(edge, mix(edge, 1.0, lamp.softness), onAxis) : mix(1.0, max(onAxis, 0.0), lamp.isArea);
  a.color = lamp.color;
  a.irradiance = lamp.color * (a.beam / square(a.separation));
  a.radius = min(lamp.radius / a.separation, 0.7);
  a.isLocal = lamp.isLocal;
  a.range = lamp.range;
  a.castsShadow = lamp.castsShadow;
  return a;
}
