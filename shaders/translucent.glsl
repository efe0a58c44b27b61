// Translucency for leaves, wax and stone: standard lighting or light that scatters through the body,
// and a round glow about the light, thinned or thickened by the shape. pattern.x is how clear the
// body is, and pattern.y the colour map's brightness.
#include "lib/glow.glsl"
#include "lib/medium.glsl"
#include "lib/microfacet.glsl"
#include "lib/noise.glsl"
#include "params/translucent"

vec3 translucentNormal(Surface s, Translucent p) {
  if (p.normals == TRANSLUCENT_NORMALS_UP) {
    return vec3(0.0, 1.0, 0.0);
  }
  return p.normals == TRANSLUCENT_NORMALS_KEEP ? s.N * s.facing : s.N;
}

// Beer's law, with a long tail: light that scatters finds ways round that a straight ray does not.
float translucentDepth(Surface s, Translucent p) {
  float depth = s.thicknessMm / p.depthMm;
  return 0.8 * exp(-depth) + 0.2 / (1.0 + 0.4 * depth);
}

// Thin lines where warped noise crosses its middle, in clouds of the same noise. 0 to 1.
float translucentVeins(Surface s, vec3 position, Translucent p) {
  if (p.veins == 0.0) {
    return 0.0;
  }
  vec3 at = position * (s.mmPerUnit / p.veinSizeMm);
  float cloud = fractalNoise(1.7 * at + 5.0);
  // Sharp veins also follow a bedding plane, and so run right across the block.
  float bedding = p.veinSharpness * dot(at, vec3(0.55, 0.6, 0.3));
  float seam = abs(fract(fractalNoise(at * vec3(1.0, 0.6, 1.0) + 0.9 * cloud) + bedding) - 0.5);
  float width = mix(0.02, 0.012, p.veinSharpness) + s.pixelSize * s.mmPerUnit / p.veinSizeMm;
  float haze = 1.0 - 0.7 * p.veinSharpness;
  float lines = exp(-seam / width) * (0.007 + 0.012 * p.veinSharpness) / width + 0.4 * haze * exp(-14.0 * seam);
  return p.veins * clamp01(lines * ease(0.3, 0.6, cloud) + 0.8 * haze * haze * ease(0.4, 0.75, cloud));
}

Surface translucentSurface(Surface raw, vec3 position, float time, Translucent p) {
  Surface s = raw;
  s.albedo *= mix(p.bareColor, splat(1.0), s.painted);
  float veins = translucentVeins(s, position, p);
  s.pattern = vec2(1.0 - veins, sqrt(largest(s.albedo)));
  vec3 body = mix(p.color, p.interiorColor, p.thinBody * translucentDepth(s, p));
  s.albedo = mix(s.albedo, splat(largest(s.albedo)), p.recolor) * mix(body, p.veinColor, veins);
  // Highlights stay on the side that is seen, whatever the diffuse normal does.
  s.glossN = bumped(s, p.bump);
  s.N = translucentNormal(s, p);
  s.roughness = p.roughness;
  return s;
}

// 1 where all the glow gets through. The "normal" kind acts in the mask instead.
float translucentThinness(Surface s, Translucent p) {
  if (p.thinness == TRANSLUCENT_THINNESS_TEXTURE) {
    return s.thinness;
  }
  if (p.thinness == TRANSLUCENT_THINNESS_FRESNEL) {
    return raise(1.0 - abs(dot(s.N, s.V)), p.fresnelPower);
  }
  return p.thinness == TRANSLUCENT_THINNESS_BAKED ? translucentDepth(s, p) : 1.0;
}

float translucentMask(Surface s, Light light, Translucent p) {
  vec3 L = p.thinness == TRANSLUCENT_THINNESS_NORMAL ? unit(light.L + p.distortion * s.N) : light.L;
  // A lamp that is inside has less of the body to get through.
  float thinness = mix(translucentThinness(s, p), 1.0, light.isLocal * square(light.falloff));
  // Light in shadow has been scattered by other leaves, so less of it reaches the middle of the
  // crown.
  float spared = (1.0 - p.shadowAmount) * mix(1.0, square(s.occlusion), p.shadowAmount);
  float through = glowMask(s.V, L, p.power) * thinness * mix(spared, 1.0, light.entryShadow);
  // A lamp that is near or inside glows from any side. The square gathers that round the lamp.
  float nearby = light.isLocal * p.pointGlow * light.falloff * sqrt(thinness) * s.occlusion;
  // Light leaves most readily where it meets the surface squarely, which draws a carving's planes.
  float squarely = mix(1.0, raise(abs(dot(s.glossN, light.L)), 2.5), p.relief);
  return (p.scale * through + nearby) * squarely * light.falloff;
}

// How veins and the colour map's pattern filter the glow.
float translucentFilter(Surface s, Translucent p) {
  return s.pattern.x * mix(1.0, 4.0 * square(s.pattern.y), p.glowTexture);
}

vec3 translucentGlow(Surface s, Light light, Translucent p) {
  float mask = translucentMask(s, light, p);
  // Measured against the scale, so that a brighter glow does not also bleach. Veins keep their hue.
  float share = clamp01(mask / max(p.scale, 1.0)) * square(s.pattern.x);
  // Faint light has come further, and has been filtered more times. The floor keeps pow off zero.
  vec3 interior = pow(max(p.interiorColor, splat(1e-6)), splat(1.0 + p.deepening * square(1.0 - share)));
  return mix(interior * largest(light.color), light.color, p.lightTint * raise(share, p.colorPower))
      * (mask * translucentFilter(s, p));
}

// Light that wraps round has travelled inside, and so takes the interior's colour.
vec3 translucentBase(Surface s, Light light, Translucent p) {
  if (p.volume == 1.0) {
    return splat(0.0);
  }
  float NoL = dot(bumped(s, p.bump * (1.0 - 0.8 * p.wrap)), light.L);
  float lambert = clamp01(NoL) * light.shadow;
  float wrapped = square(clamp01((NoL + p.wrap) / (1.0 + p.wrap))) * light.entryShadow;
  float bounce = light.bounce * (1.0 - light.isScatterBaked);
  vec3 soft = lambert + p.interiorColor * (p.wrap * wrapped * (1.0 - lambert));
  return s.albedo * light.color * (soft + s.albedo * bounce) * (light.falloff * (1.0 - p.volume));
}

// A length in mean free paths. The floor keeps it finite in a channel that does not scatter.
vec3 translucentPaths(float lengthMm, Translucent p) {
  return lengthMm / max(vec3(p.freePathMmR, p.freePathMmG, p.freePathMmB), splat(1e-3));
}

// The share of a thick block's light that leaves close to where it entered.
vec3 translucentShallow(Surface s, Translucent p) {
  return mediumWithin(mediumColor(p.color), translucentPaths(SHALLOW_RADIUS * s.mmPerUnit, p));
}

// That light keeps the terminator and the shadows, and as much of the bump as it is sharp.
vec3 translucentShallowLight(Surface s, Light light, Translucent p) {
  vec3 shallow = translucentShallow(s, p);
  float NoL = dot(bumped(s, p.bump * square(shallow.y)), light.L);
  // It too spreads a little, which rounds the cosine's kink. The floor keeps the quotient finite.
  float width = 0.2 * square(1.0 - shallow.y) + 0.01;
  return shallow * ((max(NoL, 0.0) + square(max(width - abs(NoL), 0.0)) / (4.0 * width)) * light.shadow);
}

// A lamp that is near may be inside. An engine tells only its falloff, which gives the distance.
vec3 translucentBuriedLamp(Surface s, Light light, Translucent p) {
  vec3 color = mediumColor(p.color);
  float reach = sqrt(max(1.0 / max(light.falloff, 0.1) - 1.0, 0.0));
  vec3 depth = mediumDecay(color) * translucentPaths(reach * s.mmPerUnit, p);
  return buriedLampShare(depth, dot(s.N, light.L)) / color * (light.isLocal * (1.0 - ease(0.8, 1.3, reach)));
}

// The rest, as a share of the colour: an estimate from the thickness, which an export's bake
// corrects. The viewer puts the light of host/gathered.glsl in its place, once it has that.
vec3 translucentDeepLight(Surface s, Light light, Translucent p) {
  vec3 color = mediumColor(p.color);
  float NoL = dot(s.N, light.L);
  float guessed = s.occlusion * mix(0.6, 0.5 + 0.5 * light.shadow, ease(-0.3, 0.3, NoL)) + light.bounce;
  // The floor keeps pow off zero.
  float ratio = max(mix(guessed, BAKED_RANGE * light.bounce, light.isScatterBaked), 1e-3);
  vec3 estimate = mediumEstimate(color, translucentPaths(s.thicknessMm, p), translucentShallow(s, p), NoL);
  vec3 dimmed = pow(splat(min(ratio, 1.0)), mediumDeepening(color, translucentPaths(1.0, p)));
  return max(estimate * dimmed * square(max(ratio, 1.0)), translucentBuriedLamp(s, light, p));
}

vec3 translucentScattering(Surface s, Light light, Translucent p) {
  if (p.volume == 0.0) {
    return splat(0.0);
  }
  vec3 share = translucentShallowLight(s, light, p) + translucentDeepLight(s, light, p);
  return s.albedo * light.color * share * (light.falloff * p.volume);
}

// The same for the environment's light.
vec3 translucentDeepSky(Surface s, Ambient ambient, Translucent p) {
  vec3 color = mediumColor(p.color);
  vec3 depth = translucentPaths(s.thicknessMm, p);
  vec3 open = s.occlusion / (1.0 - 0.8 * (1.0 - s.occlusion) * color);
  return (slabReflectance(color, depth) * open / color - translucentShallow(s, p) * s.occlusion) * ambient.front
      + slabTransmittance(color, depth) * open / color * ambient.back;
}

vec3 translucentSkyScattering(Surface s, Ambient ambient, Translucent p) {
  if (p.volume == 0.0) {
    return splat(0.0);
  }
  vec3 light = translucentShallow(s, p) * s.occlusion * ambient.front + translucentDeepSky(s, ambient, p);
  return s.albedo * max(light, splat(0.0)) * p.volume;
}

vec3 translucentSpecular(Surface s, Light light, Translucent p) {
  float fresnel = schlick(0.04, halfPhaseCosine(s, light)) * square(s.occlusion);
  return arriving(light) * (p.specular * fresnel * glossLobe(s, light, square(s.roughness)));
}

vec3 translucentAmbient(Surface s, Ambient ambient, Translucent p) {
  float through = p.ambientGlow * translucentThinness(s, p) * translucentFilter(s, p) * s.occlusion;
  return ambientAlbedo(s) * ambient.front * (1.0 - p.volume) + p.interiorColor * ambient.back * through;
}

vec3 translucentReflection(Surface s, Ambient ambient, Translucent p) {
  return ambient.reflection * (p.specular * reflectance(s, 0.04));
}
