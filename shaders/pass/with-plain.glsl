// The material model of a part that has a mask, or glTF's material extensions: its technique where
// the mask is white, and `plain` with those extensions where it is black.
#include "pass/mapped.glsl"
#include "extensions.glsl"

// A map that the part lacks reads as white.
Shading withPlainMaps(Shading bare, Tuning t) {
  Shading d = bare;
  Fragment f = d.fragment;
  d.plainShare = IS_PLAIN ? 1.0 : 1.0 - texelOf(f, MAP_MASK).r;
  Extensions e = extensionsOf(t);
  e.specularColor *= texelOf(f, MAP_SPECULARCOLOR).rgb;
  e.specular *= texelOf(f, MAP_SPECULARSTRENGTH).a;
  e.sheenColor *= texelOf(f, MAP_SHEENCOLOR).rgb;
  e.sheenRoughness *= texelOf(f, MAP_SHEENROUGHNESS).a;
  e.clearcoat *= texelOf(f, MAP_CLEARCOAT).r;
  e.clearcoatRoughness *= texelOf(f, MAP_CLEARCOATROUGHNESS).g;
  d.extensions = e;
  return d;
}

// Both are shaded on one surface, so that the environment is looked up once.
Surface blendedSurface(Surface own, Surface bare, float share) {
  Surface s = own;
  s.N = unit(mix(own.N, bare.N, share));
  s.glossN = unit(mix(own.glossN, bare.glossN, share));
  s.albedo = mix(own.albedo, bare.albedo, share);
  s.roughness = mix(own.roughness, bare.roughness, share);
  s.metallic = bare.metallic * share;
  s.specular = mix(own.specular, bare.specular, share);
  s.occlusion = mix(own.occlusion, bare.occlusion, share);
  return s;
}

Shading withMaterial(Shading mapped, Tuning t) {
  Shading d = withPlainMaps(mapped, t);
  Fragment f = d.fragment;
  Surface bare = plainSurface(forPlain(mapped.surface), positionOf(f), timeOf(f), plainOf(t));
  if (HAS_SPECULARCOLOR_MAP) {
    // The same image fills the specular slot, for the other techniques.
    bare.specular = 0.5;
  }
  d.surface = bare;
  if (!IS_PLAIN) {
    d.surface = blendedSurface(applyTechnique(mapped.surface, positionOf(f), timeOf(f), t.params), bare, d.plainShare);
  }
  if (HAS_CLEARCOATNORMAL_MAP) {
    vec3 texel = texelOf(f, MAP_CLEARCOATNORMAL).xyz;
    d.coatN = unit(bare.N + f.facing * normalBump(texel, d.extensions.clearcoatBump, unit(f.normal), tangentOf(f)));
  }
  if (HAS_CLEARCOAT) {
    Surface coat = coatOf(d);
    d.kept *= 1.0 - d.plainShare * clearcoatShare(coat, d.extensions);
    if (PLAIN_SHOWS_REFLECTION) {
      d.coatReflectance = d.plainShare * d.extensions.clearcoat * reflectance(coat, CLEARCOAT_R0);
    }
  }
  return d;
}

// What is left of the bottom layer under the sheen, and of both under the clear coat.
vec3 coated(Shading d, vec3 bottom, vec3 sheen) {
  vec3 sum = HAS_SHEEN ? bottom * underSheen(d.surface, d.extensions) + sheen : bottom;
  return HAS_CLEARCOAT ? sum * (1.0 - clearcoatShare(coatOf(d), d.extensions)) : sum;
}

vec3 materialLight(Shading d, Light light, Tuning t) {
  Surface s = d.surface;
  Light reflected = light;
  reflected.bounce *= 1.0 - light.isScatterBaked;
  vec3 bottom = PLAIN_SHOWS_BASE ? plainBase(s, reflected, plainOf(t)) : splat(0.0);
  vec3 sheen = splat(0.0);
  vec3 coat = splat(0.0);
  if (PLAIN_SHOWS_SPECULAR) {
    bottom += extendedSpecular(s, light, d.extensions, plainOf(t));
    sheen = HAS_SHEEN ? sheenLight(s, light, d.extensions) : sheen;
    coat = HAS_CLEARCOAT ? clearcoatLight(coatOf(d), light, d.extensions) : coat;
  }
  vec3 sum = coated(d, bottom, sheen) + coat;
  return IS_PLAIN ? sum : mix(shadeLight(s, light, t.params), sum, d.plainShare);
}

vec3 materialAmbient(Shading d, Ambient ambient, Tuning t) {
  Surface s = d.surface;
  vec3 bottom = PLAIN_SHOWS_AMBIENT ? plainAmbient(s, ambient, plainOf(t)) : splat(0.0);
  vec3 sheen = splat(0.0);
  if (PLAIN_SHOWS_REFLECTION) {
    bottom += extendedReflection(s, ambient, d.extensions, plainOf(t));
    sheen = HAS_SHEEN ? sheenAmbient(s, ambient, d.extensions) : sheen;
  }
  vec3 sum = coated(d, bottom, sheen);
  return IS_PLAIN ? sum : mix(shadeAmbient(s, ambient, t.params), sum, d.plainShare);
}
