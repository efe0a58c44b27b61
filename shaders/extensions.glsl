// `plain` with glTF's KHR_materials_specular, _ior, _sheen and _clearcoat, as their specifications
// give them. From the bottom up the layers are: `plain`, the sheen, the clear coat.
#include "plain.glsl"

const float CLEARCOAT_R0 = 0.04;

// The reflectance, head-on, of what is not metal.
vec3 dielectricR0(Extensions e) {
  return min(square((e.ior - 1.0) / (e.ior + 1.0)) * e.specularColor, splat(1.0));
}

vec3 extendedSpecular(Surface s, Light light, Extensions e, Plain p) {
  float grazing = schlick(0.0, halfPhaseCosine(s, light));
  vec3 dielectric = e.specular * plainShine(s, p) * mix(dielectricR0(e), splat(1.0), grazing);
  vec3 fresnel = mix(dielectric, mix(s.albedo, splat(1.0), grazing), s.metallic);
  return fresnel * arriving(light) * glossLobe(s, light, square(s.roughness));
}

vec3 extendedReflection(Surface s, Ambient ambient, Extensions e, Plain p) {
  vec3 r0 = dielectricR0(e);
  vec3 dielectric = vec3(reflectance(s, r0.r), reflectance(s, r0.g), reflectance(s, r0.b));
  vec3 metal = mix(splat(reflectance(s, 0.0)), splat(s.occlusion), s.albedo);
  return ambient.reflection * mix(e.specular * plainShine(s, p) * dielectric, metal, s.metallic);
}

// A smoother sheen would be a line too thin to see.
float sheenWidth(Extensions e) {
  return max(e.sheenRoughness, 0.1);
}

// Estevez and Kulla's fit (2017) to the logarithm of the shadowing of fibres.
float sheenFit(float x, float alpha) {
  float t = square(1.0 - alpha);
  return mix(21.5473, 25.3245, t) / (1.0 + mix(3.82987, 3.32435, t) * raise(x, mix(0.19823, 0.16801, t)))
      + mix(-1.9776, -1.27393, t) * x + mix(-4.32054, -4.85967, t);
}

float sheenLambda(float cosine, float alpha) {
  float fit = sheenFit(min(cosine, 1.0 - cosine), alpha);
  return exp(cosine < 0.5 ? fit : 2.0 * sheenFit(0.5, alpha) - fit);
}

// The Charlie distribution with its visibility, cosine included.
vec3 sheenLight(Surface s, Light light, Extensions e) {
  float alpha = square(sheenWidth(e));
  float NoL = clamp01(dot(s.glossN, light.L));
  // Mapped normals can face away from the eye.
  float NoV = clamp(dot(s.glossN, s.V), 0.01, 1.0);
  float sineSquared = clamp01(1.0 - square(dot(s.glossN, unit(s.V + light.L))));
  float density = (1.0 + 0.5 / alpha) * raise(sineSquared, 0.5 / alpha);
  float shadowing = 1.0 + sheenLambda(NoV, alpha) + sheenLambda(NoL, alpha);
  // The fit leaves a step at the terminator, which the last factor eases.
  return e.sheenColor * arriving(light) * (density / (4.0 * NoV * shadowing) * ease(0.0, 0.05, NoL));
}

// The share of an even light that white sheen reflects: a fit to the integral of sheenLight, within
// 0.06 from a roughness of 0.2.
float sheenAlbedo(Surface s, Extensions e) {
  float r = sheenWidth(e);
  float NoV = clamp01(dot(s.glossN, s.V));
  return (1.09 - 1.02 * r + 0.85 * r * r) * exp(-NoV * (0.86 + 1.04 / r - 0.24 * NoV));
}

// The share of the layer below that shows through the sheen.
float underSheen(Surface s, Extensions e) {
  return 1.0 - largest(e.sheenColor) * sheenAlbedo(s, e);
}

vec3 sheenAmbient(Surface s, Ambient ambient, Extensions e) {
  return e.sheenColor * ambient.front * (sheenAlbedo(s, e) * s.occlusion);
}

// The share of the light that the coat takes from all below it. `coat` has its normal and roughness.
float clearcoatShare(Surface coat, Extensions e) {
  return e.clearcoat * schlick(CLEARCOAT_R0, abs(dot(coat.glossN, coat.V)));
}

vec3 clearcoatLight(Surface coat, Light light, Extensions e) {
  return arriving(light) * (clearcoatShare(coat, e) * glossLobe(coat, light, square(coat.roughness)));
}
