// Fills a Surface from the mesh and its maps. Traits defines the UVs of each, such as normalUv.
#include "passes/frame.glsl"
#include "passes/material.glsl"
#include "glue/texels.glsl"

#define IS_FRAGMENT

in vec3 vPosition;
in vec3 vWorld;
in vec3 vNormal;
in vec2 vUv;
in vec4 vMoreUvs;
in vec4 vColor;
in vec2 vBody;

// Below this a cut-out is not drawn. Depth and colour must agree on it, or old colour would stay.
const float LEAST_COVERAGE = 0.02;

vec4 paint() {
  return HAS_COLOR_MAP ? vColor * texture(uColorMap, vUv) : vColor;
}

// The share of the pixel that is covered.
float coverage() {
  float alpha = paint().a;
  float texels = HAS_COLOR_MAP ? length(fwidth(vUv) * vec2(textureSize(uColorMap, 0))) : 0.0;
  return IS_BLENDED ? sheerCoverage(alpha) : cutOutCoverage(alpha, fwidth(alpha), uAlphaCutoff, texels);
}

// The triangle's own normal, on the side that is seen.
vec3 facetNormal() {
  return unit(cross(dFdx(vWorld), dFdy(vWorld)));
}

vec2 heightSlope() {
  vec2 reach = max(1.0 / vec2(textureSize(uHeightMap, 0)), 0.5 * fwidth(heightUv));
  vec2 across = vec2(reach.x, 0.0);
  vec2 down = vec2(0.0, reach.y);
  vec2 rise = vec2(texture(uHeightMap, heightUv + across).r - texture(uHeightMap, heightUv - across).r,
                   texture(uHeightMap, heightUv + down).r - texture(uHeightMap, heightUv - down).r);
  return 0.5 * HEIGHT_RANGE * rise / reach;
}

vec3 mappedBump(vec3 N) {
  vec2 lean = HAS_NORMAL_MAP ? normalLean(texture(uNormalMap, normalUv).xyz, uNormalScale) : vec2(0.0);
  if (HAS_HEIGHT_MAP) {
    lean -= heightSlope();
  }
  vec2 uv = HAS_NORMAL_MAP ? normalUv : heightUv;
  return leanBump(lean, N, dFdx(uv), dFdy(uv), dFdx(vWorld), dFdy(vWorld));
}

// The surface without its maps.
Surface bareSurface() {
  Surface s;
  s.position = vPosition;
  s.axisX = uModel[0].xyz;
  s.axisY = uModel[1].xyz;
  s.axisZ = uModel[2].xyz;
  s.facing = gl_FrontFacing ? 1.0 : -1.0;
  s.V = unit(uEye - vWorld);
  s.N = s.facing * unit(vNormal);
  s.bump = vec3(0.0);
  s.albedo = max(vColor.rgb, 0.0);
  s.painted = float(uVertexColor == 0.0);
  s.roughness = uRoughness;
  s.metallic = uMetallic;
  s.specular = 0.5;
  s.thinness = 1.0;
  // Multisampling shades at the pixel's centre, which may be off the triangle and so out of range.
  s.thicknessMm = 2.0 * max(vBody.x, 0.0) * uMmPerUnit;
  s.occlusion = clamp01(vBody.y);
  s.mmPerUnit = uMmPerUnit;
  s.pixelSize = sqrt(max(dot(dFdx(vWorld), dFdx(vWorld)), dot(dFdy(vWorld), dFdy(vWorld))));
  s.normalVariance = 0.0;
  s.time = uTime;
  s.glossN = s.N;
  s.pattern = vec2(0.0);
  return s;
}

Surface mappedSurface() {
  Surface s = bareSurface();
  s.albedo = max(paint().rgb, 0.0);
  if (HAS_COLOR_MAP) {
    s.painted = 1.0;
  }
  if (HAS_NORMAL_MAP || HAS_HEIGHT_MAP) {
    s.bump = s.facing * mappedBump(s.N);
  }
  if (HAS_ROUGHNESS_MAP) {
    vec3 texel = texture(uRoughnessMap, roughnessUv).rgb;
    s.roughness *= texel.g;
    s.metallic *= texel.b;
  }
  if (HAS_SPECULAR_MAP) {
    s.specular = texture(uSpecularMap, specularUv).g;
  }
  if (HAS_OCCLUSION_MAP) {
    // The map and the bake measure the same thing, so they do not multiply.
    s.occlusion = min(s.occlusion, mix(1.0, texture(uOcclusionMap, occlusionUv).r, uOcclusion));
  }
  if (HAS_THINNESS_MAP) {
    s.thinness = texture(uThinnessMap, thinnessUv).g;
  }
  return s;
}
