// An eye: a white that is lit through a ramp as skin is, an iris that lies below a bulging cornea,
// and a sharp glint. pattern.x is 1 on the iris, and pattern.y the light that the lids let by.
#include "lib/microfacet.glsl"
#include "params/eye"

// The cornea's index of refraction, and its head-on reflectance.
const float EYE_IOR = 1.376;
const float EYE_R0 = 0.025;

// An eye lies in a socket, so the bake finds even its middle half hidden. That much counts as open.
// The upper lid overhangs, and shades more than the lower.
float eyeOpenness(Surface s, Eye p) {
  float open = ease(-0.15, 0.35, s.occlusion) * (1.0 - 0.8 * ease(0.0, 0.4, s.N.y));
  return mix(1.0, open, p.lidShade);
}

Surface eyeSurface(Surface raw, vec3 position, float time, Eye p) {
  Surface s = raw;
  s.albedo *= p.color;
  s.pattern = vec2(0.0, eyeOpenness(s, p));
  s.bump = splat(0.0);
  s.roughness = 0.1;
  return s;
}

// 1 on the iris, which is darker than a ring round it. Both are roots of brightness.
float eyeIris(float here, float ring) {
  return ease(0.05, 0.4, 1.0 - (here + 1e-3) / (ring + 1e-3));
}

// How far along the surface a ray from the eye has gone, once bent, by the time it is one unit deep.
vec3 eyeParallax(Surface s) {
  vec3 aside = (s.N * dot(s.N, s.V) - s.V) / EYE_IOR;
  return aside * inversesqrt(1.0 - dot(aside, aside));
}

// The surface with its iris. `outward` points from the pupil, and is about 1 long at the iris's edge.
// The cornea bulges over it, and the iris itself is a bowl.
Surface eyeWithIris(Surface white, vec3 albedo, float iris, vec3 outward, Eye p) {
  Surface s = white;
  s.albedo = albedo * p.color * mix(1.0, p.irisBrightness, iris);
  s.pattern.x = iris;
  // Meshes have a flat, a bulging or a hollow iris, so the cornea takes little of the mesh's shape.
  s.glossN = unit(mix(s.N, s.V, 0.95 * iris * min(2.0 * p.bulge, 1.0)) + outward * (p.bulge * iris));
  s.bump = -iris * outward;
  return s;
}

// The lids' shade is red, having been through them.
vec3 eyeShade(Surface s) {
  return pow(splat(max(s.pattern.y, 1e-6)), vec3(0.8, 1.0, 1.05));
}

// As on skin, a shadow slides the point along the ramp toward night.
vec3 eyeBase(Surface s, Light light, Eye p) {
  float NoL = dot(s.N, light.L);
  float position = mix(min(NoL, -0.1), NoL, sqrt(light.shadow));
  return s.albedo * eyeShade(s) * light.color * (eyeRamp(position) + light.bounce) * light.falloff;
}

// The cornea gathers light on the side of the iris that is further from it.
vec3 eyeCaustic(Surface s, Light light, Eye p) {
  float gathered = square(clamp01(0.3 * s.pattern.x + 1.5 * dot(s.bump, light.L))) * ease(-0.1, 0.3, dot(s.N, light.L));
  return s.albedo * arriving(light) * (1.5 * p.caustic * gathered);
}

// The mirror image of a round light in the direction L, 1 within it. Where it is smaller than a
// pixel it spreads, and dims more slowly than it should, so that far eyes still sparkle.
float eyeSpot(Surface s, vec3 L, float radius) {
  float blur = 0.1 * radius + 3.0 * sqrt(s.normalVariance) + 1e-4;
  float away = length(reflect(-s.V, s.glossN) - L);
  // A painted white may be flat, and would flash all over.
  float wetness = mix(1.0, s.pattern.x, 0.9 * s.painted);
  return (1.0 - ease(max(radius - blur, 0.0), radius + blur, away)) * min(square(radius / blur), 1.0) * wetness;
}

vec3 eyeGlint(Surface s, Light light, Eye p) {
  float spot = eyeSpot(s, light.L, max(light.radius, 0.5 * radians(p.glintSize)));
  return arriving(light) * (2.0 * p.glint * spot * ease(0.0, 0.2, dot(s.N, light.L)));
}

vec3 eyeAmbient(Surface s, Ambient ambient, Eye p) {
  // The sky is above, so the cornea gathers its light below.
  return s.albedo * eyeShade(s) * ambient.front * (1.0 + 0.6 * p.caustic * clamp01(s.bump.y));
}

// The surroundings, and a photographer's catchlight from just above the camera, which keeps an eye
// alive when no light reaches it.
vec3 eyeReflection(Surface s, Ambient ambient, Eye p) {
  vec3 above = unit(s.V + vec3(0.0, 0.3, 0.0) + 0.3 * cross(s.V, vec3(0.0, 1.0, 0.0)));
  float catchlight = 8.0 * p.catchlight * eyeSpot(s, above, 0.35 * radians(p.glintSize));
  float mirror = 1.2 * p.glint * min(schlick(EYE_R0, dot(s.glossN, s.V)), 0.15);
  return (ambient.reflection * mirror + ambient.front * catchlight) * s.pattern.y;
}
