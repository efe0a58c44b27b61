// Light in a medium that scatters evenly in all directions. `color` is what a thick block of it
// returns, and lengths are in mean free paths.
#include "lib/math.glsl"

// What leaves within this many model units of where it entered is shaded at the pixel.
const float SHALLOW_RADIUS = 0.015;

// An export's baked scattering is stored as a share of this.
const float BAKED_RANGE = 3.0;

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

// The deep light that leaves a rounded body of this depth under a sun, as a share of its colour. A
// ball's mean chord is two thirds of its depth, and the floor is for light that bounces in.
vec3 mediumEstimate(vec3 color, vec3 depth, vec3 shallow, float NoL) {
  vec3 spread = 1.0 / (1.0 + 0.1 * depth * (0.3 + mediumDecay(color)));
  vec3 wrapped = mix(splat(max(NoL, 0.0)), splat(0.1875 * square(1.0 + NoL)), spread);
  return max(slabReflectance(color, 0.67 * depth) / color - shallow, splat(0.0)) * wrapped
      + slabTransmittance(color, 0.67 * depth) / color * (0.25 - 0.15 * NoL) + 0.02 * color;
}

// The powers by which each channel dims. Dim light has come far, and lost most of what fades fastest.
vec3 mediumDeepening(vec3 color, vec3 pathsInUnit) {
  // The floor keeps the quotient finite.
  vec3 decay = max(mediumDecay(color) * pathsInUnit, splat(1e-6));
  return 2.0 * pow(decay / dot(decay, splat(1.0 / 3.0)), splat(0.25));
}

// What leaves the surface, of a lamp inside. By diffusion, x / sinh x of it leaves a ball round the
// lamp, where x is the radius times the decay. Diffuse light also leaves where the lamp grazes.
vec3 buriedLampShare(vec3 depth, float NoL) {
  // The floor keeps the quotient clear of rounding.
  vec3 x = max(depth, splat(0.01));
  vec3 e = exp(-x);
  return 2.0 * x * e / (1.0 - e * e) * square(0.6 - 0.4 * NoL);
}
