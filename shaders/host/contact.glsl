// How much of the sky the model hides from what it stands on. Only a still has time for this.
#include "host/shadow-coordinates.glsl"

// Tells forward.frag, which gets this file only for scenery.
#define IS_SCENERY

// ShadowCache.FROM_BELOW. That view is of the model from below, and all above what it sees counts as solid.
const int FROM_BELOW = 8;
const int CONTACT_RAYS = 6;

// A cosine-weighted share, for a surface that faces up. Far casters fade out, and are the lights' to show.
float contactShadow(vec3 point) {
  float hidden = 0.0;
  for (int ray = 0; ray < CONTACT_RAYS * int(uIsStill); ray++) {
    float noise = pixelNoise();
    float outward = (float(ray) + fract(17.0 * noise)) / float(CONTACT_RAYS);
    float angle = 2.0 * PI * noise + 2.4 * float(ray);
    vec3 direction = vec3(sqrt(outward) * vec2(cos(angle), sin(angle)), sqrt(1.0 - outward)).xzy;
    float blocked = 0.0;
    for (float reach = 0.012 * pow(2.5, fract(5.0 * noise)); reach < 0.5; reach *= 2.5) {
      vec3 at = (uShadowFaces[6 * FROM_BELOW] * vec4(point + reach * direction, 1.0)).xyz;
      blocked = max(blocked, float(gapAt(FROM_BELOW, at) > 0.0) * (1.0 - 2.0 * reach));
    }
    hidden += blocked;
  }
  return hidden / float(CONTACT_RAYS);
}
