// glTF's metallic-roughness material. As in most engines, the diffuse term is left at full strength
// under the highlight, so white that faces a light of intensity 1 is exactly 1.
#include "lib/microfacet.glsl"
#include "params/plain"

// How much of what is seen is the tips of fibres: more at a slant, and none on what is smooth or metal.
float plainFibres(Surface s, Plain p) {
  return p.fuzz * square(s.roughness * (1.0 - abs(dot(s.glossN, s.V)))) * (1.0 - s.metallic);
}

Surface plainSurface(Surface raw, vec3 position, float time, Plain p) {
  Surface s = raw;
  s.albedo *= p.color * mix(p.bareColor, splat(1.0), s.painted);
  s.metallic *= p.metallic;
  s.roughness = min(s.roughness * p.roughness, 1.0);
  s.glossN = bumped(s, p.bump);
  // Light from a fibre's tip has been through less dye.
  s.albedo = mix(s.albedo, sqrt(s.albedo), 0.25 * plainFibres(s, p));
  return s;
}

vec3 plainBase(Surface s, Light light, Plain p) {
  float NoL = clamp01(dot(s.glossN, light.L));
  // Fibres stand off the surface, so they catch a light that only grazes it, and scatter it onward.
  vec3 dye = s.albedo * inversesqrt(largest(s.albedo) + 0.15) + 0.015;
  float caught = plainFibres(s, p) * (1.5 - 0.5 * dot(s.V, light.L)) * NoL / (NoL + 0.3);
  float satin = 0.95 * p.satin * raise(clamp01(dot(s.glossN, unit(s.V + light.L))), 36.0);
  return ((s.albedo + dye * satin) * ((1.0 - s.metallic) * NoL) + dye * caught) * arriving(light);
}

// Scales the highlights of what is not metal.
float plainShine(Surface s, Plain p) {
  return 2.0 * s.specular * p.specular;
}

vec3 plainSpecular(Surface s, Light light, Plain p) {
  float VoH = halfPhaseCosine(s, light);
  vec3 metal = mix(s.albedo, splat(1.0), schlick(0.0, VoH));
  vec3 fresnel = mix(splat(plainShine(s, p) * schlick(0.04, VoH)), metal, s.metallic);
  return fresnel * arriving(light) * glossLobe(s, light, square(s.roughness));
}

vec3 plainAmbient(Surface s, Ambient ambient, Plain p) {
  return ambientAlbedo(s) * ambient.front * (1.0 - s.metallic);
}

vec3 plainReflection(Surface s, Ambient ambient, Plain p) {
  vec3 metal = mix(splat(reflectance(s, 0.0)), splat(s.occlusion), s.albedo);
  return ambient.reflection * mix(splat(plainShine(s, p) * reflectance(s, 0.04)), metal, s.metallic);
}
