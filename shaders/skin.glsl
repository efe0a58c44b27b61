// Skin, after Steven Stahlberg: a ramp in place of the cosine, two highlights that cross-fade, and
// bump that is stronger on each layer than on the one below. In each layer, what does not depend on
// the light comes first, where a compiler can share it among the lights.
#include "lib/microfacet.glsl"
#include "lib/noise.glsl"
#include "params/skin"

// Head-on reflectance for skin's index of refraction, 1.4.
const float SKIN_R0 = 0.028;

// Melanin absorbs blue most. Taking it out is a power instead, which cannot pass white.
vec3 skinTone(vec3 albedo, float melanin) {
  vec3 paler = pow(max(albedo, splat(1e-6)), splat(1.0 + 0.55 * min(melanin, 0.0)));
  return paler * exp(-max(melanin, 0.0) * vec3(2.2, 2.5, 2.65));
}

// Pits where the noise is low, and the skin between left nearly flat.
vec3 skinPores(Surface s, vec3 position, Skin p) {
  float depth = p.pores * resolved(s, p.poreSizeMm);
  if (depth == 0.0) {
    return splat(0.0);
  }
  vec4 n = skewNoise(position * (s.mmPerUnit / p.poreSizeMm));
  return alongSurface(s, n.xyz) * (-0.5 * depth * (1.0 - 0.75 * ease(0.2, 0.55, n.w)));
}

// Scales a highlight's roughness: oily skin is smoother.
float skinDryness(Surface s, Skin p) {
  return 1.0 + p.oiliness * (0.4 - 0.8 * s.specular);
}

Surface skinSurface(Surface raw, vec3 position, float time, Skin p) {
  Surface s = raw;
  vec3 albedo = skinTone(s.albedo * mix(p.bareColor, splat(1.0), s.painted), p.melanin);
  s.albedo = mix(splat(dot(albedo, vec3(0.3, 0.6, 0.1))), albedo, p.saturation) * p.tint;
  vec3 pores = skinPores(s, position, p);
  s.glossN = unit(s.N + p.highlightBump * s.bump + pores);
  // Light spreads under the skin by more than a pore's width, so it shows little of them.
  s.bump += 0.4 * pores;
  s.roughness = min(p.flatRoughness * skinDryness(s, p), 1.0);
  return s;
}

// The ramp's share. Light wraps far round a nose, but hardly at all round a chest.
float skinBlend(Surface s, Skin p) {
  return p.rampBlend / (1.0 + p.thickFade * s.thicknessMm / 100.0);
}

vec3 skinBase(Surface s, Light light, Skin p) {
  float NoL = clamp01(dot(bumped(s, p.baseBump), light.L));
  return s.albedo * (1.0 - skinBlend(s, p)) * light.color * (NoL * light.shadow * light.falloff);
}

// A shadow does not darken the ramp: it slides the point toward night, so its edge passes through
// the terminator's colours. The square keeps the slide late, and the edge where it belongs.
float skinRampPosition(float NoL, float shadow, Skin p) {
  float shaded = 1.0 - shadow;
  float night = min(NoL, 0.0);
  return max(NoL, 0.0) * shadow + mix(night, min(night, p.shadowPosition), shaded * shaded);
}

vec3 skinRamped(Surface s, Light light, Skin p) {
  float position = skinRampPosition(dot(bumped(s, p.rampBump), light.L), light.shadow, p);
  return s.albedo * skinBlend(s, p) * light.color * skinRamp(position) * light.falloff;
}

// Beer's law through the baked thickness, for light that reaches the far side.
vec3 skinGlow(Surface s, Light light, Skin p) {
  // A black channel would divide by zero.
  vec3 through = exp(-s.thicknessMm / max(p.glowDepthMm * p.glowColor, splat(1e-3)));
  float behind = clamp01(0.4 - 0.6 * dot(s.N, light.L))
      * mix(1.0, ease(-0.2, 0.8, -dot(s.V, light.L)), p.glowFocus);
  return s.albedo * through * (p.glow * s.thinness) * light.color * (behind * light.entryShadow * light.falloff);
}

// It has come off skin once already, so it takes the albedo twice.
vec3 skinBounce(Surface s, Light light, Skin p) {
  return s.albedo * s.albedo * p.bounceColor * p.bounce * light.color * (light.bounce * light.falloff);
}

// The glancing highlight's share; the flat one has the rest.
float skinCrossFade(float phaseCosine, Skin p) {
  return ease(p.fadeStart, p.fadeEnd, degrees(arcCosine(phaseCosine)));
}

// 0 with the light at the camera, 1 with it straight behind.
float skinFresnel(Surface s, Light light, float power) {
  return raise(1.0 - halfPhaseCosine(s, light), power);
}

// Scales a highlight's brightness.
float skinShine(Surface s, Skin p) {
  return SKIN_R0 * (1.0 + p.oiliness * (2.0 * s.specular - 1.0)) * s.occlusion;
}

vec3 skinFlat(Surface s, Light light, Skin p) {
  vec3 shine = p.flatColor * (p.flatStrength * skinShine(s, p));
  float share = 1.0 - skinCrossFade(dot(light.L, s.V), p);
  if (share == 0.0 || !canShine(s, light)) {
    return splat(0.0);
  }
  return shine * arriving(light) * (share * glossLobe(s, light, square(s.roughness)));
}

vec3 skinGlancing(Surface s, Light light, Skin p) {
  float NoV = dot(s.N, s.V);
  // Where the outline turns within a pixel, the line would be thinner than that, and would break up.
  float shine = skinShine(s, p) * ease(0.0, 3.0 * sqrt(s.normalVariance), NoV);
  float dryness = skinDryness(s, p);
  float share = skinCrossFade(dot(light.L, s.V), p);
  if (share == 0.0 || !canShine(s, light)) {
    return splat(0.0);
  }
  float strength = mix(p.glancingStrength, p.rimStrength, skinFresnel(s, light, p.brightnessPower));
  vec3 tint = mix(p.glancingColor, p.rimColor, skinFresnel(s, light, p.tintPower));
  float roughness = mix(p.glancingRoughness, p.rimRoughness, skinFresnel(s, light, p.widthPower));
  // Wider along the outline, but drawn in toward it: a long, thin line.
  float behind = clamp01(1.0 - halfPhaseCosine(s, light));
  float toOutline = raise(1.0 - clamp01(NoV), p.rimPower * behind);
  // At a graze, the least bump would break the line into flakes.
  Surface grazed = s;
  grazed.glossN = unit(mix(s.glossN, s.N, 0.8 * behind));
  float lobe = glossLobe(grazed, light, square(roughness * dryness));
  return tint * arriving(light) * (share * strength * toOutline * shine * lobe);
}

vec3 skinAmbient(Surface s, Ambient ambient, Skin p) {
  return ambientAlbedo(s) * ambient.front;
}

vec3 skinReflection(Surface s, Ambient ambient, Skin p) {
  return p.flatColor * ambient.reflection * (p.flatStrength * reflectance(s, skinShine(s, p)));
}
