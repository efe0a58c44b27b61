// The lights of a rocky world's night side.
#include "world/ground.glsl"

// Towns are densest on mild, low, green land near a coast or a river.
float cityLights(vec3 up, Place place, Ground g) {
  float appeal = 0.9 * exp(-g.shore / 0.05) + 0.5 * exp(-6.0 * place.inland) + 0.5 * g.valley;
  appeal *= ease(-4.0, 8.0, g.warmth) * fade(32.0, 50.0, g.warmth) * fade(0.1, 0.45, g.height)
      * (0.3 + 0.7 * ease(0.1, 0.45, place.rain));
  appeal *= 2.0 * uWorld.population * ease(-0.8, 0.7, fractal(up, 3.0, 8.0, 0.7, 11).w);
  float light = 0.008 * appeal * square(1.0 + 0.6 * g.patches + 0.5 * g.grain);
  float radius = 0.0028;
  vec3 p = up;
  for (float size = 0.06; size > 0.004; size *= 0.62) {
    // Each size has its lattice at another slant, so that towns stand in no rows.
    p = askew(p).yzx;
    vec3 cell = floor(p / size);
    vec3 chance = random3(cellKey(cell, 12));
    float away = distance(p, unit((cell + 0.2 + 0.6 * random3(cellKey(cell, 13))) * size));
    // A town smaller than a texel is spread over it, and so is dimmer.
    float spread = min(max(radius * (0.5 + chance.y), 0.6 * uTexel), 0.12 * size);
    float town = exp(-square(away / spread) * exp(g.grain)) * square(radius / max(spread, 0.6 * uTexel));
    light += town * ease(0.0, 0.5, appeal - chance.x) * (0.5 + 2.5 * chance.z * chance.z);
    radius *= 0.74;
  }
  return sqrt(light);
}
