// Rings: a thin layer of particles in the plane y = 0, round a ball of radius 1. Points and
// directions are in the ball's own space.
#include "lib/math.glsl"

// Their map runs from the ground out to this radius.
const float RING_REACH = 3.0;

// Where a radius lies on that map.
float ringPlace(float radius) {
  return (radius - 1.0) / (RING_REACH - 1.0);
}

// The cosine of a ray with the rings' axis. A real layer has some thickness, so it is never 0.
float ringSlant(vec3 direction) {
  return max(abs(direction.y), 0.02);
}

// The share of a ray that passes the rings, which have this opacity when seen straight through.
float ringTransmittance(float opacity, vec3 direction) {
  return raise(1.0 - opacity, 1.0 / ringSlant(direction));
}

// The radius at which a ray from this point meets the rings' plane; 0 if it leads away.
float ringCrossing(vec3 point, vec3 direction) {
  return point.y * direction.y < 0.0 ? length(point + direction * (abs(point.y) / ringSlant(direction))) : 0.0;
}

// The share of a light that reaches a point past the ball. `blur` is the angle of the penumbra.
float pastBall(vec3 point, vec3 L, float blur) {
  float behind = max(-dot(point, L), 0.0);
  float edge = 0.004 + blur * behind;
  return ease(1.0 - edge, 1.0 + edge, length(point + L * behind));
}

// The light that the rings send to the eye, for each unit that arrives, as a share of what they hide.
// This is single scattering in a slab (Chandrasekhar, Radiative Transfer, 1950). Seen from the far
// side, thin parts glow and dense parts are dark.
float ringScattering(float opacity, vec3 L, vec3 V) {
  float depth = -log(1.0 - clamp(opacity, 0.002, 0.998));
  float toLight = depth / ringSlant(L);
  float toEye = depth / ringSlant(V);
  float reflected = (1.0 - exp(-toLight - toEye)) / (toLight + toEye);
  // The floor gives the limit where both paths are as long.
  float apart = max(abs(toLight - toEye), 0.01);
  float passed = exp(-min(toLight, toEye)) * (1.0 - exp(-apart)) / apart;
  // Boulders throw light back, and dust throws it on. Some also diffuses through a dense part.
  float phase = 0.95 + 0.35 * dot(L, V) + 1.2 * raise(0.5 - 0.5 * dot(L, V), 8.0);
  float diffused = 0.12 * ringSlant(L) * exp(-0.5 * depth);
  return phase * (L.y * V.y > 0.0 ? reflected : passed) * toEye / (1.0 - exp(-toEye)) + diffused;
}
