// Puts the light that host/gather.frag has found in the place of the translucent technique's own
// estimate of it. The renderer puts this file ahead of such a part's fragment shader.
#include "translucent.glsl"

// The light at a lattice's nodes, in a block for each of six facings: see Lattice. Alpha is 1 at a node
// that has any. The first two texels hold the counts of nodes, and the resolution and the columns.
uniform sampler2D uGathered;

// As a share of the surface's colour. Alpha is 0 where there is none, as on the back of an open scan.
vec4 gGathered;

// Where a place in the lattice is in the first block, in the slices on either side of it.
vec4 gatheredUvs(vec3 at, vec3 counts, float columns) {
  vec2 slices = floor(at.z) + vec2(0.0, 1.0);
  vec2 rows = floor((slices + 0.5) / columns);
  vec4 texels = vec4(slices - rows * columns, rows).xzyw * counts.xyxy + at.xyxy + 0.5;
  return texels / vec2(textureSize(uGathered, 0)).xyxy;
}

vec4 gatheredFacing(vec4 uvs, float between, float facing) {
  vec2 block = vec2(0.0, facing / 6.0);
  return mix(textureLod(uGathered, uvs.xy + block, 0.0), textureLod(uGathered, uvs.zw + block, 0.0), between);
}

// Both are in the model's space, and its file's own pose.
vec4 gatheredAt(vec3 position, vec3 N) {
  vec3 counts = round(1023.0 * texelFetch(uGathered, ivec2(0, 0), 0).rgb);
  vec2 sizes = round(1023.0 * texelFetch(uGathered, ivec2(1, 0), 0).rg);
  vec3 at = clamp(position * sizes.x + 0.5 * (counts - 1.0), splat(1.0), counts - 2.0);
  vec3 facings = vec3(0.0, 2.0, 4.0) + step(N, splat(0.0));
  vec3 weights = N * N * N * N;
  vec4 uvs = gatheredUvs(at, counts, sizes.y);
  vec4 sum = weights.x * gatheredFacing(uvs, fract(at.z), facings.x)
      + weights.y * gatheredFacing(uvs, fract(at.z), facings.y)
      + weights.z * gatheredFacing(uvs, fract(at.z), facings.z);
  // The floor is for where there is none, and the cap for a light that is past the encoding's range.
  vec3 encoded = min(sum.rgb / max(sum.a, 1e-4), 0.999);
  return vec4(3.0 * encoded * encoded / (1.0 - encoded * encoded), ease(0.02, 0.1, sum.a));
}

vec3 gatheredScattering(Surface s, Light light, Translucent p) {
  vec3 shallow = s.albedo * light.color * translucentShallowLight(s, light, p) * (light.falloff * p.volume);
  return gGathered.a < 1.0 ? mix(translucentScattering(s, light, p), shallow, gGathered.a) : shallow;
}

vec3 gatheredSkyScattering(Surface s, Ambient ambient, Translucent p) {
  vec3 shallow = s.albedo * translucentShallow(s, p) * ambient.front * (s.occlusion * p.volume);
  return gGathered.a < 1.0 ? mix(translucentSkyScattering(s, ambient, p), shallow, gGathered.a) : shallow;
}

#define translucentScattering gatheredScattering
#define translucentSkyScattering gatheredSkyScattering

#include "host/fragment.glsl"
#include "pass"

Shading gatheredBegin(Fragment f, Tuning t) {
  gGathered = gatheredAt(positionOf(f), toModel(f, f.facing * unit(f.normal)));
  return passBegin(f, t);
}

vec4 gatheredEnd(Shading d, vec4 sum, Tuning t) {
  float share = gGathered.a * t.params.volume * (1.0 - d.plainShare);
  return passEnd(d, sum + vec4(d.surface.albedo * gGathered.rgb * share, 0.0), t);
}

#define passBegin gatheredBegin
#define passEnd gatheredEnd
