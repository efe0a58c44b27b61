// Hair, whose strands follow the UVs and the lines in its maps.
#include "pass/layered.glsl"

// Lines are looked for in the mipmap of about this width. Any coarser, a colour map would show the
// bands that are painted across its strands.
const float LINES_MAP_SIZE = 512.0;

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
  float right = brightnessAt(uv + texel * vec2(0.35, 0.0), level);
  float below = brightnessAt(uv + texel * vec2(-0.175, 0.303), level);
  float above = brightnessAt(uv + texel * vec2(-0.175, -0.303), level);
  return vec2(2.0 * right - below - above, 1.732 * (below - above));
}

// The map's structure tensor round this point, as hairDoubled gives it. The taps stay on a lattice and
// only their weights move, so the direction turns smoothly. Taps that moved would add the map's grain.
vec3 linesAt(int map, vec2 uv) {
  vec2 size = mapSize(map);
  float level = log2(max(size.x / LINES_MAP_SIZE, 1.0));
  vec2 texel = exp2(level) / size;
  int side = HAS_NORMAL_MAP ? 4 : 3;
  // A colour map gives a less certain direction. Over a wider lattice its errors are waves, not blots.
  vec2 spacing = texel * (HAS_NORMAL_MAP ? 10.0 : 15.0);
  vec2 here = uv / spacing;
  vec2 first = floor(here + 1.0 - 0.5 * float(side));
  vec3 sum = splat(0.0);
  for (int i = 0; i < side * side; i++) {
    vec2 point = first + vec2(float(i - i / side * side), float(i / side));
    vec2 away = (point - here) * (2.0 / float(side));
    vec3 line = hairDoubled(slopeAt(point * spacing, texel, level));
    // One steep edge, such as the end of a lock, must not outvote the strands.
    sum += line * ((1.0 - away.x * away.x) * (1.0 - away.y * away.y) / (1.0 + 300.0 * line.z));
  }
  return 4.0 * sum;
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
  // Hair that only falls, or that has no UVs, is striped in the model's space, and so across any seam.
  bool isHanging = t.params.fall >= 1.0 || uvDx.x * uvDy.y == uvDx.y * uvDy.x;
  vec3 lines = splat(0.0);
  if ((HAS_NORMAL_MAP || HAS_COLOR_MAP) && t.params.followMaps > 0.0 && !isHanging) {
    lines = linesAt(map, uv);
  }
  vec3 level = unit(cross(s.N, s.axisY));
  vec2 texelsDx = uvDx * mapSize(map);
  vec2 texelsDy = uvDy * mapSize(map);
  // The way in the map along which distance to the side grows fastest.
  vec2 aside = texelsDy.yx * dot(level, pointDx) - texelsDx.yx * dot(level, pointDy);
  vec2 doubled = isHanging ? vec2(1.0, 0.0) : hairAcross(lines, hairDoubled(vec2(aside.x, -aside.y)), t.params);
  float angle = hairAngle(doubled, t.params);
  // Strands run where the coordinate across them stays the same.
  vec2 across = vec2(cos(angle), sin(angle));
  vec2 change = vec2(dot(across, texelsDx), dot(across, texelsDy));
  vec3 along = pointDx * change.y - pointDy * change.x;
  float perUnit = length(along) / (length(cross(pointDx, pointDy)) + 1e-20);
  vec2 place = uv * mapSize(map);
  if (isHanging) {
    along = cross(s.N, level) * across.x + level * across.y;
    place = positionOf(f).xz;
    angle = atan(dot(level, s.axisZ) + 1e-12, dot(level, s.axisX));
    perUnit = 1.0;
  }
  // Strands that are finer than pixels are drawn as fainter locks.
  float width = t.params.strandMm / s.mmPerUnit;
  float shown = max(width, 1.2 * pixelWidthOf(f));
  float strand = hairStripes(place, angle, log2(shown * perUnit + 1e-9)) * sqrt(width / shown) * (1.0 - d.plainShare);
  // Where their direction is in doubt, it turns too fast for stripes, which would make whorls.
  strand *= mix(1.0, ease(0.05, 0.35, length(doubled)), ease(0.0, 0.002, lines.z));
  d.surface = hairWithStrands(s, unit(along), strand, 1.0 - paintOf(f, t.part).a * d.coverage, t.params);
  if (IS_ALPHA_BLENDED) {
    // Cards are painted to be blended in sRGB. In linear light, their dark wisps would fade into the skin.
    d.coverage *= 1.0 + 0.7 * (1.0 - d.coverage) * (1.0 - d.plainShare);
  }
  return d;
}

vec4 passEnd(Shading d, vec4 sum, Tuning t) {
  return vec4(sum.rgb + d.kept.rgb, 1.0);
}
