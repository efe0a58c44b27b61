// Fills a Surface from the mesh and its maps.
#include "pass/interface.glsl"
#include "pass/body.glsl"
#include "pass/texels.glsl"

vec4 texelOf(Fragment f, int map) {
  return mapAt(map, uvOf(f, map));
}

vec4 barePaintOf(Fragment f, Part part) {
  return HAS_VERTEX_COLORS ? vec4(part.color, part.alpha) * f.color : vec4(part.color, part.alpha);
}

vec4 paintOf(Fragment f, Part part) {
  vec4 paint = barePaintOf(f, part);
  if (HAS_COLOR_MAP) {
    vec4 texel = texelOf(f, MAP_COLOR);
    paint *= HAS_OPACITY_MAP ? vec4(texel.rgb, 1.0) : texel;
  }
  if (HAS_OPACITY_MAP) {
    paint.a *= texelOf(f, MAP_OPACITY).g;
  }
  return paint;
}

// How far a map's UVs change over the pixel.
vec2 footprintOf(Fragment f, int map) {
  return abs(uvDxOf(f, map)) + abs(uvDyOf(f, map));
}

// The share of the pixel that is covered.
float cutOut(Fragment f, Part part) {
  float alpha = paintOf(f, part).a;
  if (IS_ALPHA_BLENDED) {
    return blendedCoverage(alpha);
  }
  int map = HAS_OPACITY_MAP ? MAP_OPACITY : MAP_COLOR;
  float texels = HAS_OPACITY_MAP || HAS_COLOR_MAP ? length(footprintOf(f, map) * mapSize(map)) : 0.0;
  // The floor keeps a wholly clear part's quotients finite.
  float factor = max(barePaintOf(f, part).a, 1e-3);
  float change = alphaChangeOf(f, alpha, factor);
  // A built-in map is clear or opaque and has no fine strands, so its mean alpha is its coverage.
  float share = alpha;
  float far = ease(4.0, 11.0, texels);
  if (HAS_USERS_ALPHA) {
    share = keptShareOf(f, map, alpha / factor, part.alphaCutoff / factor) * step(part.alphaCutoff, factor);
    far = max(far, unresolvedStrands(change, texels));
  }
  return cutOutCoverage(alpha, change, part.alphaCutoff, share, far);
}

vec2 heightSlope(Fragment f) {
  if (HAS_SLOPES) {
    return HEIGHT_RANGE * texelOf(f, MAP_HEIGHT).gb;
  }
  vec2 uv = uvOf(f, MAP_HEIGHT);
  vec2 reach = max(1.0 / mapSize(MAP_HEIGHT), 0.5 * footprintOf(f, MAP_HEIGHT));
  vec2 across = vec2(reach.x, 0.0);
  vec2 down = vec2(0.0, reach.y);
  vec2 rise = vec2(mapAt(MAP_HEIGHT, uv + across).r - mapAt(MAP_HEIGHT, uv - across).r,
                   mapAt(MAP_HEIGHT, uv + down).r - mapAt(MAP_HEIGHT, uv - down).r);
  return 0.5 * HEIGHT_RANGE * rise / reach;
}

// The direction of a step in a map's UVs, along the triangle.
vec3 alongUvOf(Fragment f, int map, vec2 uvStep) {
  return alongUv(uvStep, unit(f.normal), uvDxOf(f, map), uvDyOf(f, map), worldDxOf(f), worldDyOf(f));
}

// The unit direction of u, and in w the sign that turns cross(f.normal, tangent) up the image. It is
// smooth where the mesh has tangents, and is otherwise the triangle's own.
vec4 tangentOf(Fragment f) {
  vec4 given = meshTangentOf(f);
  vec3 across = alongUvOf(f, MAP_NORMAL, vec2(1.0, 0.0));
  float upward = dot(cross(f.normal, across), alongUvOf(f, MAP_NORMAL, vec2(0.0, -1.0)));
  vec4 chosen = dot(given.xyz, given.xyz) > 1e-4 ? given : vec4(across, upward);
  return vec4(unit(chosen.xyz), chosen.w < 0.0 ? -1.0 : 1.0);
}

vec3 mappedBump(Fragment f, Part part) {
  vec3 bump = splat(0.0);
  if (HAS_NORMAL_MAP) {
    bump = normalBump(texelOf(f, MAP_NORMAL).xyz, part.normalScale, unit(f.normal), tangentOf(f));
  }
  if (HAS_HEIGHT_MAP) {
    vec2 slope = heightSlope(f);
    bump -= slope.x * alongUvOf(f, MAP_HEIGHT, vec2(1.0, 0.0)) + slope.y * alongUvOf(f, MAP_HEIGHT, vec2(0.0, 1.0));
  }
  return f.facing * bump;
}

// In model units. Multisampling shades at the pixel's centre, which may be off the triangle and so
// out of range.
float thicknessOf(Fragment f) {
  return 2.0 * max(f.body.x, 0.0);
}

// Whether it has no inside for light to enter.
bool isSheet(Shading d) {
  return !IS_VOLUME
      && ((IS_CUT_OUT && !IS_ALPHA_BLENDED) || (IS_TWO_SIDED && thicknessOf(d.fragment) < SHEET_THICKNESS));
}

// To `plain`, as in glTF, a white specular map is neutral; to the other techniques, a mid grey is.
Surface forPlain(Surface mapped) {
  Surface s = mapped;
  s.specular *= HAS_SPECULAR_MAP ? 0.5 : 1.0;
  return s;
}

Extensions noExtensions() {
  Extensions e;
  e.specularColor = splat(1.0);
  e.specular = 1.0;
  e.sheenColor = splat(0.0);
  e.sheenRoughness = 0.0;
  e.ior = 1.5;
  e.clearcoat = 0.0;
  e.clearcoatRoughness = 0.0;
  e.clearcoatBump = 1.0;
  return e;
}

// The pixel without its maps.
Shading bareShading(Fragment f, Part part) {
  Surface s;
  s.axisX = f.axisX;
  s.axisY = f.axisY;
  s.axisZ = f.axisZ;
  s.facing = f.facing;
  s.V = f.V;
  s.N = f.facing * unit(f.normal);
  s.bump = splat(0.0);
  s.albedo = max(barePaintOf(f, part).rgb, splat(0.0));
  s.painted = HAS_VERTEX_COLORS ? 1.0 : 0.0;
  s.roughness = part.roughness;
  s.metallic = part.metallic;
  s.specular = 0.5;
  s.thinness = 1.0;
  s.thicknessMm = thicknessOf(f) * part.mmPerUnit;
  s.occlusion = mix(1.0, clamp01(f.body.y), part.bakedOcclusion);
  s.mmPerUnit = part.mmPerUnit;
  s.pixelSize = sqrt(max(dot(worldDxOf(f), worldDxOf(f)), dot(worldDyOf(f), worldDyOf(f))));
  s.normalVariance = 0.0;
  s.glossN = s.N;
  s.tangent = splat(0.0);
  s.pattern = vec2(0.0, 0.0);
  Shading d;
  d.fragment = f;
  d.surface = s;
  d.coverage = 1.0;
  d.overBody = 0.0;
  d.litNearer = 0.0;
  d.kept = vec4(0.0, 0.0, 0.0, 0.0);
  d.plainShare = 0.0;
  d.extensions = noExtensions();
  d.coatN = s.N;
  d.coatReflectance = 0.0;
  return d;
}

Shading mappedShading(Fragment f, Part part) {
  Shading d = bareShading(f, part);
  d.surface.albedo = max(paintOf(f, part).rgb, splat(0.0));
  if (IS_CUT_OUT) {
    d.coverage = cutOut(f, part);
  }
  if (HAS_COLOR_MAP) {
    d.surface.painted = 1.0;
  }
  if (HAS_NORMAL_MAP || HAS_HEIGHT_MAP) {
    d.surface.bump = mappedBump(f, part);
  }
  if (HAS_ROUGHNESS_MAP) {
    vec4 texel = texelOf(f, MAP_ROUGHNESS);
    d.surface.roughness *= texel.g;
    d.surface.metallic *= texel.b;
  }
  if (HAS_METALLIC_MAP) {
    d.surface.metallic = part.metallic * texelOf(f, MAP_METALLIC).b;
  }
  if (HAS_SPECULAR_MAP) {
    d.surface.specular = texelOf(f, MAP_SPECULAR).g;
  }
  if (HAS_OCCLUSION_MAP) {
    // The map and the bake measure the same thing, so they do not multiply.
    d.surface.occlusion = min(d.surface.occlusion, mix(1.0, texelOf(f, MAP_OCCLUSION).r, part.occlusion));
  }
  if (HAS_THINNESS_MAP) {
    d.surface.thinness = texelOf(f, MAP_THINNESS).g;
  }
  return d;
}
