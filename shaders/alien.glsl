// Alien skin, after Norman's OSL shader: specular, diffuse and translucent terms under a mirror coat.
// pattern.x is the flecks' noise, and pattern.y how far a window is open.
#include "lib/microfacet.glsl"
#include "lib/noise.glsl"
#include "lib/simplex.glsl"
#include "params/alien"

// 1 on the far wall of a body of some depth, seen through a window. It is dry, closed and only skin
// deep, so it glows behind whatever is inside.
float alienWithin(Surface s, Alien p) {
  return s.facing < 0.0 ? p.depth : 0.0;
}

// 1 where there is nothing to get through, falling with thickness by Beer's law.
float alienThinness(Surface s, Alien p) {
  float depth = s.thicknessMm / p.depthMm;
  return exp(-mix(depth, min(depth, 1.0), alienWithin(s, p)));
}

float alienOpening(Surface s, vec3 position, float flecks, Alien p) {
  float level = flecks + p.thinWindows * alienThinness(s, p)
      + p.crownWindows * (2.0 * ease(-0.1, 0.5, position.y) - 1.0);
  // As the threshold nears 1 every window closes, however it is biased or softened.
  return ease(p.threshold - p.windowSoftness, p.threshold + p.windowSoftness, level)
      * clamp01(50.0 * (1.0 - p.threshold));
}

// Two sheets of slime that creep down at different speeds, so that the pattern changes as it goes.
vec3 alienRipples(Surface s, vec3 position, float time, Alien p) {
  if (p.ripple == 0.0 || alienWithin(s, p) == 1.0) {
    return splat(0.0);
  }
  vec3 at = position * (s.mmPerUnit / p.rippleSizeMm) * vec3(1.0, 0.6 + 0.3 * p.slime, 1.0);
  vec3 flow = vec3(0.0, time * p.rippleSpeed / p.rippleSizeMm, 0.0);
  // With slime, the first is drawn out into runs with steep banks, and the second beads the skin between.
  // Toward the outline, beads would look like scratches.
  vec3 stretch = vec3(1.0, 1.0 - 0.8 * p.slime, 1.0);
  float fineness = 2.3 + 3.2 * p.slime;
  vec4 sheet = skewNoise((at + 0.6 * flow) * stretch);
  float run = p.slime * ease(0.5, 0.7, sheet.w);
  float bank = 1.0 + 14.0 * run * (p.slime - run);
  vec3 slope = sheet.xyz * stretch * (bank * resolved(s, 0.5 * p.rippleSizeMm))
      + skewNoise(fineness * at.zyx + (1.0 - p.slime) * flow).zyx
          * ((0.6 + 3.8 * p.slime * abs(dot(s.N, s.V))) * (1.0 - run) * resolved(s, 0.46 * p.rippleSizeMm / fineness));
  return alongSurface(s, slope) * (-0.2 * p.ripple);
}

// Spots of two sizes, which gather where the flecks are strong and the paint is dark, as on a frog's
// back. 0 to 1.
float alienSpots(Surface s, vec3 position, float flecks, Alien p) {
  if (p.mottle == 0.0) {
    return 0.0;
  }
  vec3 at = position * (7.0 * p.fleckScale);
  float blur = 0.03 + 9.0 * s.pixelSize * p.fleckScale;
  float edge = 0.72 - 0.25 * flecks + 0.2 * largest(s.albedo);
  float large = ease(edge - blur, edge + blur, usimplex(at));
  float small = ease(edge - 2.0 * blur, edge + 2.0 * blur, skewNoise(3.7 * at).w - 0.08);
  return p.mottle * max(large, 0.7 * small);
}

Surface alienSurface(Surface raw, vec3 position, float time, Alien p) {
  Surface s = raw;
  float flecks = usimplex(position * p.fleckScale);
  float spots = alienSpots(s, position, flecks, p);
  // In flesh of some depth, paint and spots hold light back, and the flecks only vary it.
  float clear = mix(1.0, sqrt(largest(s.albedo)), p.depth) * (1.0 - 0.8 * spots);
  float opening = alienOpening(s, position, flecks, p) * (1.0 - 0.6 * spots)
      * (1.0 - 0.9 * alienWithin(s, p));
  // A slanting view has more skin to get through, so a clear dome keeps its outline and its ribs.
  opening *= mix(1.0, ease(0.1, 0.75, dot(s.N, s.V)), p.clarity);
  s.pattern = vec2(mix(flecks, 0.5, 0.5 * p.depth) * clear, opening);
  s.albedo *= mix(p.baseColor, 0.3 * p.fleckColor, spots);
  // Slime fills the skin's fine relief, so the coat keeps only some of it.
  vec3 ripples = alienRipples(s, position, time, p);
  s.glossN = unit(s.N + p.bump * s.bump / (1.0 + 2.0 * p.ripple) + ripples);
  // A glaze lies over a smooth body, and wet skin has the relief in it too.
  s.bump += 0.6 * p.slime * ripples;
  // Ripples have finer ones on them, which soften what the coat reflects.
  s.roughness = 0.36 * ease(0.0, 0.3, p.ripple) * (1.0 - 0.3 * p.slime);
  return s;
}

// Schlick's approximation of Fresnel reflectance, with the artist's power in place of his 5.
float alienCoatWeight(Surface s, Alien p) {
  float r0 = square((1.0 - p.ior) / (1.0 + p.ior));
  float fresnel = mix(r0, 1.0, raise(1.0 - abs(dot(s.glossN, s.V)), p.fresnelPower));
  return p.clearCoat * (1.0 - alienWithin(s, p)) * fresnel;
}

// What the coat and the highlight leave for the diffuse and translucent terms to share.
float alienBodyWeight(Surface s, Alien p) {
  return (1.0 - alienCoatWeight(s, p)) * (1.0 - p.specular);
}

// The diffuse term's share of the body. A clear window has none.
float alienDiffuse(Surface s, Alien p) {
  return (1.0 - p.transparency) * (1.0 - p.clarity * s.pattern.y);
}

// How much of what is behind shows through. A window takes the translucent term's place and weight.
float alienWindow(Surface s, Alien p) {
  return alienBodyWeight(s, p) * mix(p.transparency, 1.0, p.clarity) * s.pattern.y;
}

// The share of the light on the far side that comes through, by colour.
vec3 alienTransmittance(Surface s, Alien p) {
  float thin = alienThinness(s, p);
  vec3 deep = mix(p.fleckColor, p.thinColor, thin) * sqrt(thin);
  return mix(p.fleckColor, deep, p.depth) * (p.translucency * s.pattern.x * s.thinness
      * (1.0 - s.pattern.y) * alienBodyWeight(s, p) * p.transparency);
}

// Light that bleeds past the terminator, or a shadow's edge, has been through flesh.
vec3 alienBase(Surface s, Light light, Alien p) {
  float NoL = dot(bumped(s, p.bump), light.L);
  float direct = clamp01(NoL) * light.shadow;
  float bleed = 0.4 * p.wrap * ease(-0.6, 0.5, NoL) * light.entryShadow * square(1.0 - direct);
  return s.albedo * light.color * (direct + p.thinColor * bleed)
      * (light.falloff * alienBodyWeight(s, p) * alienDiffuse(s, p));
}

vec3 alienBaseAmbient(Surface s, Ambient ambient, Alien p) {
  return ambientAlbedo(s) * ambient.front * (alienBodyWeight(s, p) * alienDiffuse(s, p));
}

// A sheet passes only light from behind. Flesh of some depth also returns light from the side.
vec3 alienFlecks(Surface s, Light light, Alien p) {
  float behind = -dot(bumped(s, p.bump), light.L);
  float through = mix(max(behind, 0.0), square(0.6 + 0.4 * behind), p.depth);
  return alienTransmittance(s, p) * light.color * (through * light.entryShadow * light.falloff);
}

vec3 alienFlecksAmbient(Surface s, Ambient ambient, Alien p) {
  return alienTransmittance(s, p) * ambient.back;
}

// It lies under the coat, so it follows the skin's relief and not the ripples.
vec3 alienSpecular(Surface s, Light light, Alien p) {
  Surface under = s;
  under.glossN = bumped(s, p.bump);
  float weight = (1.0 - alienCoatWeight(s, p)) * p.specular;
  return arriving(light) * (weight * glossLobe(under, light, p.roughness));
}

// Only the coat's sharp reflection is at hand, so a rough lobe leans toward the diffuse light.
vec3 alienSpecularAmbient(Surface s, Ambient ambient, Alien p) {
  return mix(ambient.reflection, ambient.front, sqrt(p.roughness))
      * ((1.0 - alienCoatWeight(s, p)) * p.specular * s.occlusion);
}

// The light's disc in the mirror: a disc of radius r and intensity 1 has radiance 1 / r^2. One that
// is smaller than the pixel is spread over it. A light of no size fades out, as in any mirror.
vec3 alienCoat(Surface s, Light light, Alien p) {
  float blur = 3.0 * sqrt(s.normalVariance) + 0.002;
  float radius = max(light.radius, blur);
  float miss = length(reflect(-s.V, s.glossN) - light.L);
  float disc = (1.0 - ease(radius - blur, radius + blur, miss)) / (radius * radius + 0.2 * blur * blur);
  return arriving(light) * (alienCoatWeight(s, p) * disc * clamp01(light.radius / 0.002));
}

vec3 alienCoatAmbient(Surface s, Ambient ambient, Alien p) {
  return ambient.reflection * (alienCoatWeight(s, p) * s.occlusion);
}
