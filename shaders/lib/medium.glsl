// Light in a medium that scatters evenly in all directions. `color` is what a thick block of it
// returns, and lengths are in mean free paths.
#include "lib/math.glsl"

// What leaves within this many model units of where it entered is shaded at the pixel.
const float SHALLOW_RADIUS = 0.02;

// Black would divide by zero, and white would never fade.
vec3 mediumColor(vec3 color) {
  return clamp(color, splat(0.003), splat(0.995));
}

// The rate at which light fades deep inside. s² is the share that a collision absorbs, by van de
// Hulst's relation between that and the colour.
vec3 mediumDecay(vec3 color) {
  vec3 s = 4.09712 + 4.20863 * color - sqrt(9.59217 + color * (41.6808 + 17.7126 * color));
  vec3 absorbed = min(s * s, splat(0.6));
  return sqrt(3.0 * absorbed) * (1.0 - 0.42 * absorbed);
}

// The share of a thick block's light that leaves within a radius: Christensen and Burley's profile.
vec3 mediumWithin(vec3 color, vec3 radius) {
  vec3 e = exp(-radius * (1.9 - color + 3.5 * (color - 0.8) * (color - 0.8)) / 3.0);
  return 1.0 - e * (0.25 * e * e + 0.75);
}

// What a slab lets through, by Kubelka and Munk's two streams.
vec3 slabTransmittance(vec3 color, vec3 depth) {
  vec3 e = exp(-mediumDecay(color) * depth);
  return e * (1.0 - color * color) / (1.0 - color * color * e * e);
}

vec3 slabReflectance(vec3 color, vec3 depth) {
  vec3 e = exp(-mediumDecay(color) * depth);
  return color * (1.0 - e * e) / (1.0 - color * color * e * e);
}

// What leaves the surface, of a lamp inside. By diffusion, x / sinh x of it leaves a ball round the
// lamp, where x is the radius times the decay. Diffuse light also leaves where the lamp grazes.
vec3 buriedLampShare(vec3 depth, float NoL) {
  // The floor keeps the quotient clear of rounding.
  vec3 x = max(depth, splat(0.01));
  vec3 e = exp(-x);
  return 2.0 * x * e / (1.0 - e * e) * square(0.6 - 0.4 * NoL);
}
