// What only the backdrop shows of the sky: the sun's disc and high cloud.
#include "lib/environment.glsl"
#include "lib/noise.glsl"

// pixelAngle, in radians, softens its edge.
float sunDisc(vec3 direction, vec3 toSun, float radius, float pixelAngle) {
  return 1.0 - ease(0.8 * radius - pixelAngle, radius + pixelAngle, length(direction - toSun));
}

// Streaks on a high, gently curved sheet. 0 to 1.
float highCloudCover(vec3 direction, Environment p) {
  if (p.clouds == 0.0 || direction.y <= 0.0) {
    return 0.0;
  }
  vec3 d = turn(direction, -radians(p.rotation));
  vec3 sheet = vec3(1.3 * d.x + 0.5 * d.z, 0.0, 2.4 * d.z) / (d.y + 0.1);
  float wisps = fractalNoise(5.0 * sheet + 7.0);
  float streaks = 0.78 * fractalNoise(0.8 * sheet + 0.3 * wisps) + 0.22 * wisps;
  return ease(0.68 - 0.3 * p.clouds, 0.9 - 0.3 * p.clouds, streaks) * ease(0.02, 0.16, d.y);
}

// Thin edges catch the light, most of all toward the sun; the thick of a cloud shades itself.
vec3 withHighCloud(vec3 sky, float cover, vec3 direction, vec3 toSun, vec3 sunColor, Environment p) {
  vec3 lit = 0.9 * p.horizon + sunColor * p.sunGlow * glowMask(-direction, toSun, 6.0);
  return mix(sky, mix(lit, 0.5 * (p.zenith + sky), 0.7 * square(cover)), 0.85 * cover);
}
