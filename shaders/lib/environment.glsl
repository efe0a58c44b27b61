// The generated studio and sky. They are formulas, not images, so a mirror shows them sharp and
// they cost nothing to load. Each has a radiance and a matching diffuse light.
#include "lib/glow.glsl"
#include "params/environment"

const vec3 SOFTBOX_AXIS = vec3(0.56, 0.5714, 0.6);
const vec2 SOFTBOX_HALF = vec2(0.3, 0.22);

const vec3 STRIP_AXIS = vec3(-0.9, 0.2, 0.3873);
const vec3 BACK_STRIP_AXIS = vec3(0.9, 0.2, -0.3873);
const vec2 STRIP_HALF = vec2(0.06, 0.55);

vec3 domeRadiance(float height, Environment p) {
  return mix(height > 0.0 ? p.zenith : p.ground, p.horizon, square(square(1.0 - abs(height))));
}

// The horizon's weights are its cosine-weighted integrals, for a normal that is level and upright.
vec3 domeDiffuse(float height, Environment p) {
  return mix(mix(p.ground, p.zenith, 0.5 + 0.5 * height), p.horizon, mix(0.25, 0.067, height * height));
}

// A bar that blurs into a bell, with no flat top to read as paint. Its area is the same at any blur.
float blurredBar(float x, float halfWidth, float blur) {
  return min(2.0 * halfWidth / (halfWidth + blur), 1.0)
      * (1.0 - ease(max(halfWidth - blur, 0.0), halfWidth + blur, abs(x)));
}

float boxRadiance(vec3 direction, vec3 axis, vec2 halfSize, float blur) {
  float facing = dot(direction, axis);
  if (facing <= 0.0) {
    return 0.0;
  }
  vec3 across = unit(vec3(axis.z, 0.0, -axis.x));
  return blurredBar(dot(direction, across), halfSize.x, blur)
      * blurredBar(dot(direction, cross(axis, across)), halfSize.y, blur)
      * ease(0.0, 0.5, facing);
}

// Lambert's cosine for an area source: the kink at 0 is rounded off as the source sinks below the
// horizon.
float softCosine(float cosine, float halfWidth) {
  return abs(cosine) < halfWidth ? 0.25 * square(cosine + halfWidth) / halfWidth : max(cosine, 0.0);
}

// Solid angle over pi, times the cosine. A tall box sets slowly end first, and quickly side first.
float boxDiffuse(vec3 N, vec3 axis, vec2 halfSize) {
  float halfWidth = length(halfSize * vec2(cross(axis, N).y, N.y));
  return 4.0 * halfSize.x * halfSize.y / PI * softCosine(dot(N, axis), halfWidth);
}

// The glow round the sun, widened by a rough surface and dimmed so that it holds the same light.
float blurredGlow(vec3 direction, vec3 toSun, float power, float alpha) {
  float wider = power / (1.0 + power * 2.0 * alpha * alpha);
  return glowMask(-direction, toSun, wider) * (wider + 1.0) / (power + 1.0);
}

// The light from a direction, as a surface of GGX alpha would blur it. The sun's colour is black
// where there is no directional light.
vec3 environmentRadiance(vec3 direction, float alpha, vec3 toSun, vec3 sunColor, Environment p) {
  // Never quite sharp: a softbox's edge would alias.
  float blur = min(0.015 + 1.5 * alpha, 0.8);
  vec3 dome = mix(domeRadiance(direction.y, p), domeDiffuse(direction.y, p), min(2.0 * alpha, 1.0));
  if (p.type == ENVIRONMENT_TYPE_SKY) {
    float halo = 0.6 * blurredGlow(direction, toSun, p.sunGlowPower, alpha)
        + 10.0 * blurredGlow(direction, toSun, 40.0 * p.sunGlowPower, alpha);
    // A low sun also warms the horizon far to either side of it.
    float flush = square(square(0.5 + 0.5 * dot(direction, toSun)) * (1.0 - abs(direction.y)));
    return dome + sunColor * p.sunGlow * (halo + 0.3 * square(flush));
  }
  vec3 d = turn(direction, -radians(p.rotation));
  return dome + p.boxColor * (p.softbox * boxRadiance(d, SOFTBOX_AXIS, SOFTBOX_HALF, blur)
      + p.strips * (boxRadiance(d, STRIP_AXIS, STRIP_HALF, blur)
                    + boxRadiance(d, BACK_STRIP_AXIS, STRIP_HALF, blur)));
}

// What white Lambert with normal N shows.
vec3 environmentDiffuse(vec3 N, vec3 toSun, vec3 sunColor, Environment p) {
  vec3 dome = domeDiffuse(N.y, p);
  if (p.type == ENVIRONMENT_TYPE_SKY) {
    // The integrals of the two glows, and of the flush.
    float glow = 1.2 / (p.sunGlowPower + 2.0) + 0.5 / p.sunGlowPower + 0.033;
    return dome + sunColor * p.sunGlow * glow * softCosine(dot(N, toSun), 0.5);
  }
  vec3 n = turn(N, -radians(p.rotation));
  float softbox = p.softbox == 0.0 ? 0.0 : boxDiffuse(n, SOFTBOX_AXIS, SOFTBOX_HALF);
  float strips = p.strips == 0.0 ? 0.0 : boxDiffuse(n, STRIP_AXIS, STRIP_HALF) + boxDiffuse(n, BACK_STRIP_AXIS, STRIP_HALF);
  return dome + p.boxColor * (p.softbox * softbox + p.strips * strips);
}

// Fades a colour into the sky behind it. The air in front of the ground has the horizon's colour.
vec3 hazed(vec3 color, vec3 V, float separation, vec3 toSun, vec3 sunColor, Environment p) {
  if (p.type != ENVIRONMENT_TYPE_SKY || p.haze == 0.0) {
    return color;
  }
  vec3 air = environmentRadiance(unit(vec3(-V.x, max(-V.y, 0.0), -V.z)), 0.0, toSun, sunColor, p);
  // Air near the ground is partly in shade, and so takes some of the sky's colour overhead.
  air = mix(air, p.zenith, 0.3);
  // It sets in slowly, so that the model stays clear while the hills fade.
  float depth = separation * separation / (separation + 10.0);
  return mix(air, color, exp(-0.2 * p.haze * depth));
}
