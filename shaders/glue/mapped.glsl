// Fills a Surface from the mesh and its maps.
#include "glue/lights.glsl"
#include "glue/texels.glsl"

vec4 barePaint(Fragment f, Part part) {
  return HAS_VERTEX_COLORS ? vec4(part.color, part.alpha) * f.color : vec4(part.color, part.alpha);
}

vec4 paintAt(Fragment f, vec2 uv, Part part) {
  vec4 paint = barePaint(f, part);
  if (HAS_COLOR_MAP) {
    paint *= mapAt(MAP_COLOR, uv);
  }
  return paint;
}

// The share of the pixel that is covered.
float cutOut(Fragment f, Part part) {
  float alpha = paintAt(f, f.uv, part).a;
  if (IS_SHEER) {
    return sheerCoverage(alpha);
  }
  float change = abs(paintAt(f, f.uv + f.uvDx, part).a - alpha) + abs(paintAt(f, f.uv + f.uvDy, part).a - alpha);
  float texels = HAS_COLOR_MAP ? length((abs(f.uvDx) + abs(f.uvDy)) * mapSize(MAP_COLOR)) : 0.0;
  return cutOutCoverage(alpha, change, part.alphaCutoff, texels);
}

vec2 heightSlope(Fragment f) {
  vec2 reach = max(1.0 / mapSize(MAP_HEIGHT), 0.5 * (abs(f.uvDx) + abs(f.uvDy)));
  vec2 across = vec2(reach.x, 0.0);
  vec2 down = vec2(0.0, reach.y);
  vec2 rise = vec2(mapAt(MAP_HEIGHT, f.uv + across).r - mapAt(MAP_HEIGHT, f.uv - across).r,
                   mapAt(MAP_HEIGHT, f.uv + down).r - mapAt(MAP_HEIGHT, f.uv - down).r);
  return 0.5 * HEIGHT_RANGE * rise / reach;
}

vec3 mappedBump(Fragment f, Surface s, Part part) {
  vec2 lean = vec2(0.0, 0.0);
  if (HAS_NORMAL_MAP) {
    lean = normalLean(mapAt(MAP_NORMAL, f.uv).xyz, part.normalScale);
  }
  if (HAS_HEIGHT_MAP) {
    lean -= heightSlope(f);
  }
  return f.facing * leanBump(lean, s.N, f.uvDx, f.uvDy, alongSurface(s, f.positionDx), alongSurface(s, f.positionDy));
}

// The pixel without its maps.
Shading bareShading(Fragment f, Part part) {
  Surface s;
  s.position = f.position;
  s.axisX = f.axisX;
  s.axisY = f.axisY;
  s.axisZ = f.axisZ;
  s.facing = f.facing;
  s.V = f.V;
  s.N = f.facing * unit(f.normal);
  s.bump = splat(0.0);
  s.albedo = max(barePaint(f, part).rgb, splat(0.0));
  s.painted = HAS_VERTEX_COLORS ? 1.0 : 0.0;
  s.roughness = part.roughness;
  s.metallic = part.metallic;
  s.specular = 0.5;
  s.thinness = 1.0;
  // Multisampling shades at the pixel's centre, which may be off the triangle and so out of range.
  s.thicknessMm = 2.0 * max(f.body.x, 0.0) * part.mmPerUnit;
  s.occlusion = clamp01(f.body.y);
  s.mmPerUnit = part.mmPerUnit;
  s.pixelSize = max(length(f.positionDx), length(f.positionDy));
  s.normalVariance = 0.0;
  s.time = f.time;
  s.glossN = s.N;
  s.pattern = vec2(0.0, 0.0);
  Shading d;
  d.fragment = f;
  d.surface = s;
  d.coverage = 1.0;
  d.overBody = 0.0;
  d.kept = vec4(0.0, 0.0, 0.0, 0.0);
  return d;
}

Shading mappedShading(Fragment f, Part part) {
  Shading d = bareShading(f, part);
  d.surface.albedo = max(paintAt(f, f.uv, part).rgb, splat(0.0));
  if (IS_CUT_OUT) {
    d.coverage = cutOut(f, part);
  }
  if (HAS_COLOR_MAP) {
    d.surface.painted = 1.0;
  }
  if (HAS_NORMAL_MAP || HAS_HEIGHT_MAP) {
    d.surface.bump = mappedBump(f, d.surface, part);
  }
  if (HAS_ROUGHNESS_MAP) {
    vec4 texel = mapAt(MAP_ROUGHNESS, f.uv);
    d.surface.roughness *= texel.g;
    d.surface.metallic *= texel.b;
  }
  if (HAS_SPECULAR_MAP) {
    d.surface.specular = mapAt(MAP_SPECULAR, f.uv).g;
  }
  if (HAS_OCCLUSION_MAP) {
    // The map and the bake measure the same thing, so they do not multiply.
    d.surface.occlusion = min(d.surface.occlusion, mix(1.0, mapAt(MAP_OCCLUSION, f.uv).r, part.occlusion));
  }
  if (HAS_THINNESS_MAP) {
    d.surface.thinness = mapAt(MAP_THINNESS, f.uv).g;
  }
  return d;
}
