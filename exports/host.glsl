{{flags}}
{{#slots}}
const int MAP_{{slot}} = {{index}};
{{/slots}}

#include "pass/{{vertex}}"
#include "pass/body.glsl"
#include "lib/falloff.glsl"
#include "lib/wind.glsl"
#include "vertex"

// What the engine knows of a pixel. Its own code fills this in.
struct Fragment {
  vec3 axisX;  // from modelAxes
  vec3 axisY;
  vec3 axisZ;
  vec3 normal;  // in the world; not turned round on a back face
  vec4 tangent;  // in the world, with its handedness as in glTF; 0 if the mesh has none
  vec3 V;
  float facing;  // -1 on a back face
  float pixelAngle;  // the width of a pixel at unit distance
  vec4 color;  // COLOR_0
  vec2 body;  // from bakedAt, as are the next three
  vec4 bounce0;
  vec4 bounce1;
  float bounce2;
{{#hasPixelMembers}}
  vec3 position;
  vec3 worldDx;
  vec3 worldDy;
  vec3 toEye;
  float time;
  vec2 uv;
  vec2 uvDx;
  vec2 uvDy;
  vec4 moreUvs;
  vec4 moreUvsDx;
  vec4 moreUvsDy;
{{/hasPixelMembers}}
};

#include "pixel"

vec2 chooseUv(int map, vec2 first, vec4 more) {
{{#maps}}
{{#hasMoreUvs}}
  if (map == {{number}}) {
    return more.{{moreUvs}};
  }
{{/hasMoreUvs}}
{{/maps}}
  return first;
}

vec3 toWorld(Fragment f, vec3 direction) {
  return direction.x * f.axisX + direction.y * f.axisY + direction.z * f.axisZ;
}

vec3 alongModel(Fragment f, vec3 direction) {
  return vec3(dot(direction, f.axisX), dot(direction, f.axisY), dot(direction, f.axisZ));
}

vec4 meshTangentOf(Fragment f) { return HAS_TANGENTS ? f.tangent : vec4(0.0, 0.0, 0.0, 1.0); }
vec3 eyeOf(Fragment f) { return toWorld(f, positionOf(f)) + toEyeOf(f); }
float pixelWidthOf(Fragment f) { return length(toEyeOf(f)) * f.pixelAngle; }
vec2 uvOf(Fragment f, int map) { return chooseUv(map, firstUvOf(f), moreUvsOf(f)); }
vec2 uvDxOf(Fragment f, int map) { return chooseUv(map, firstUvDxOf(f), moreUvsDxOf(f)); }
vec2 uvDyOf(Fragment f, int map) { return chooseUv(map, firstUvDyOf(f), moreUvsDyOf(f)); }
float bounceOf(Fragment f, vec3 L) { return max(bakedBounce(f.bounce0, f.bounce1, f.bounce2, L), 0.0); }

float alphaAt(vec2 uv) {
  return HAS_OPACITY_MAP ? mapAt(MAP_OPACITY, uv).g : mapAt(MAP_COLOR, uv).a;
}

float alphaChangeOf(Fragment f, float alpha, float factor) {
  vec2 uv = firstUvOf(f);
  return abs(factor * alphaAt(uv + firstUvDxOf(f)) - alpha) + abs(factor * alphaAt(uv + firstUvDyOf(f)) - alpha);
}

// An engine has no map of this. The mean is the share where texels are clear or opaque, but not where
// they all have about that alpha.
float keptShareOf(Fragment f, int map, float mean, float cutoff) {
  vec4 finest = mapLevel(map, uvOf(f, map), 0.0);
  float spread = abs((map == MAP_COLOR ? finest.a : finest.g) - mean);
  return mix(step(cutoff, mean), mean, ease(0.1, 0.3, spread / max(min(mean, 1.0 - mean), 1e-3)));
}

// The mipmap is chosen by how the true direction changes, which neither the date line nor a pushed
// lookup disturbs. The floor keeps a pole from blurring to the map's average.
vec4 globeMapOf(Fragment f, int map, vec2 uv) {
  vec3 up = unit(positionOf(f));
  vec3 upDx = unit(positionOf(f) + alongModel(f, worldDxOf(f))) - up;
  vec3 upDy = unit(positionOf(f) + alongModel(f, worldDyOf(f))) - up;
  vec3 east = unit(vec3(up.z, 0.0, -up.x));
  vec3 toU = east / (2.0 * PI * max(length(up.xz), 0.1));
  vec3 toV = cross(east, up) / PI;
  return mapGrad(map, uv, vec2(dot(toU, upDx), dot(toV, upDx)), vec2(dot(toU, upDy), dot(toV, upDy)));
}

#include "pass/{{fragment}}"

float scatterMm(Params p) {
  return {{scatterMm}};
}

// At a colour of 1, white Lambert that faces the light shows 1. Its size is its width in degrees.
Light sunLight(vec3 L, vec3 color, float size) {
  Light light;
  light.L = L;
  light.color = color;
  light.shadow = 1.0;
  light.entryShadow = 1.0;
  light.falloff = 1.0;
  light.bounce = 1.0;
  light.radius = sin(0.5 * radians(size));
  light.isLocal = 0.0;
  light.isScatterBaked = IS_SCATTER_BAKED ? 1.0 : 0.0;
  return light;
}

// A point or spot light. toLamp runs along the world's axes; it and the range are in model units.
// cone is the share that a spot's beam leaves.
Light lampLight(Shading d, vec3 toLamp, vec3 color, float size, float range, float cone) {
  Light light = sunLight(unit(toLamp), color, size);
  light.falloff = distanceFalloff(length(toLamp), range) * cone;
  vec3 lamp = positionOf(d.fragment) + toModel(d.fragment, toLamp);
  // Baked scattering is most of a solid's light, so only a lamp that is likely to be inside loses it.
  light.bounce = IS_SCATTER_BAKED ? ease(0.35, 0.6, length(lamp)) : lampBounceShare(lamp);
  light.isLocal = 1.0;
  return light;
}

// How far toward the light, in model units, it enters the body on its way here.
float entryDepth(Shading d, vec3 L) {
  return isSheet(d) ? 0.0 : depthOfEntry(thicknessOf(d.fragment), dot(d.surface.N, L));
}

// How wide a shadow's edge is, in model units, for an engine that lets a material filter its shadows.
// Light spreads under the surface; and a light's size counts as if the caster were near.
float shadowBlur(Shading d, Light light, Tuning t) {
  return 0.12 * light.radius + (isSheet(d) ? 0.0 : min(scatterMm(t.params) / t.part.mmPerUnit, 0.04));
}

// `here` is the engine's shadow at the point, and `entry` its shadow entryDepth toward the light. An
// engine that cannot look there passes 1, and then nothing shades a thin part's glow.
Light withShadow(Shading d, Light unshadowed, float here, float entry) {
  Light light = unshadowed;
  light.shadow = here;
  light.entryShadow = isSheet(d) ? here : shadowOfEntry(here, entry, dot(d.surface.N, light.L));
  return light;
}
