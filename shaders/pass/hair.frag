// Hair, whose strands follow the UVs and the lines in its maps.
#include "pass/layered.glsl"

// Lines are looked for in the mipmap of about this width, within this many texels. Any coarser, a
// colour map would show the bands that are painted across its strands.
const float LINES_MAP_SIZE = 384.0;
const float LINES_REACH = 9.0;

float brightnessAt(vec2 uv, float level) {
  vec4 texel = mapLevel(MAP_COLOR, uv, level);
  return sqrt(largest(texel.rgb)) * texel.a;
}

// It points across a line. A normal map holds slopes already, so it takes one tap and not three.
vec2 slopeAt(vec2 uv, vec2 texel, float level) {
  if (HAS_NORMAL_MAP) {
    return (mapLevel(MAP_NORMAL, uv, level).xy - vec2(0.5, 0.5)) * vec2(0.4, -0.4);
  }
  // Taps a third of a turn apart favour no direction.
  float right = brightnessAt(uv + texel * vec2(0.7, 0.0), level);
  float below = brightnessAt(uv + texel * vec2(-0.35, 0.606), level);
  float above = brightnessAt(uv + texel * vec2(-0.35, -0.606), level);
  return vec2(right - 0.5 * (below + above), 0.866 * (below - above));
}

// The map's structure tensor round this point, as hairDoubled gives it.
vec3 linesAt(int map, vec2 uv) {
  vec2 size = mapSize(map);
  float level = log2(max(size.x / LINES_MAP_SIZE, 1.0));
  vec2 texel = exp2(level) / size;
  int places = HAS_NORMAL_MAP ? 18 : 6;
  vec3 sum = splat(0.0);
  for (int i = 0; i < places; i++) {
    float reach = LINES_REACH * sqrt((float(i) + 0.5) / float(places));
    sum += hairDoubled(slopeAt(uv + texel * reach * vec2(cos(2.4 * float(i)), sin(2.4 * float(i))), texel, level));
  }
  return sum;
}

Shading passBegin(Fragment f, Tuning t) {
  Shading d = layeredShading(f, t);
  Surface s = d.surface;
  int map = HAS_NORMAL_MAP ? MAP_NORMAL : MAP_COLOR;
  vec2 uv = uvOf(f, map);
  vec2 uvDx = uvDxOf(f, map);
  vec2 uvDy = uvDyOf(f, map);
  vec3 pointDx = worldDxOf(f);
  vec3 pointDy = worldDyOf(f);
  vec3 lines = splat(0.0);
  if ((HAS_NORMAL_MAP || HAS_COLOR_MAP) && t.params.followMaps > 0.0) {
    lines = linesAt(map, uv);
  }
  float angle = hairAngle(lines, t.params);
  // Strands run where the coordinate across them stays the same.
  vec2 across = vec2(cos(angle), sin(angle));
  vec2 change = vec2(dot(across, uvDx * mapSize(map)), dot(across, uvDy * mapSize(map)));
  vec3 along = pointDx * change.y - pointDy * change.x;
  float perUnit = length(along) / (length(cross(pointDx, pointDy)) + 1e-20);
  vec2 place = uv * mapSize(map);
  if (uvDx.x * uvDy.y == uvDx.y * uvDy.x) {
    // With no UVs, hair falls from the top of the model.
    vec3 level = unit(cross(s.N, s.axisY));
    along = cross(s.N, level) * across.x + level * across.y;
    place = positionOf(f).xz;
    angle = atan(dot(level, s.axisZ) + 1e-12, dot(level, s.axisX));
    perUnit = 1.0;
  }
  // Strands that are finer than pixels are drawn as fainter locks.
  float width = t.params.strandMm / s.mmPerUnit;
  float shown = max(width, 1.2 * pixelWidthOf(f));
  float strand = hairStripes(place, angle, log2(shown * perUnit + 1e-9)) * sqrt(width / shown) * (1.0 - d.plainShare);
  d.surface = hairWithStrands(s, unit(along), strand, 1.0 - paintOf(f, t.part).a * d.coverage, t.params);
  return d;
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb + d.kept.rgb, 1.0);
}
