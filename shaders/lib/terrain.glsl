// Detail finer than a planet's maps. `up` is a point on the unit sphere, and lengths are in radii.
// Each octave fades in as the pixel shrinks, so coming closer only ever adds to the picture.
#include "lib/noise.glsl"

const int DETAIL_OCTAVES = 7;
const int CRATER_SIZES = 16;
const int CRACK_SIZES = 4;
const int FRACTURE_SETS = 12;

// atan(y, x) as fine as a float holds it, at a fraction of its cost (Abramowitz and Stegun, 4.4.49).
float arcTangent(float y, float x) {
  // The floor keeps it defined at a pole, where both are 0.
  float t = min(abs(x), abs(y)) / max(max(abs(x), abs(y)), 1e-20);
  float q = t * t;
  float angle = t * (1.0 + q * (-0.3333314528 + q * (0.1999355085 + q * (-0.1420889944 + q * (0.1065626393
      + q * (-0.07528964 + q * (0.0429096138 + q * (-0.0161657367 + q * 0.0028662257))))))));
  angle = abs(y) > abs(x) ? 0.5 * PI - angle : angle;
  angle = x < 0.0 ? PI - angle : angle;
  return y < 0.0 ? -angle : angle;
}

// Where a direction lies on an equirectangular map whose middle faces +Z.
vec2 globeUv(vec3 up) {
  return vec2(0.5 + arcTangent(up.x, up.z) / (2.0 * PI), arcTangent(length(up.xz), up.y) / PI);
}

float octaveShare(float size, float pixel) {
  return ease(1.0, 3.0, size / pixel);
}

// Noise about 0 in w, from cells of this size down. In xyz, its gradient with each octave's
// frequency left out: a lean for lighting, or a push for a lookup.
vec4 fractalDetail(vec3 up, float size, float pixel, float persistence) {
  vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
  float cell = size;
  float weight = 1.0;
  for (int i = 0; i < DETAIL_OCTAVES && cell > pixel; i++) {
    // Two lattices take turns, so that neither shows.
    vec4 n = i % 2 == 0 ? skewNoise(up / cell) : skewNoise(up.yzx / cell).zxyw;
    sum += vec4(n.xyz, n.w - 0.5) * (weight * octaveShare(cell, pixel));
    cell *= 0.47;
    weight *= persistence;
  }
  return sum;
}

// The cosine and sine of a wave along `across`. Each lattice point starts it at its own phase, so
// `across` may turn from place to place, and stripes fork where neighbours disagree.
vec2 stripes(vec3 p, vec3 across) {
  vec3 cell = floor(p);
  vec3 f = p - cell;
  vec3 t = f * f * (3.0 - 2.0 * f);
  vec2 sum = vec2(0.0, 0.0);
  for (int i = 0; i < 8; i++) {
    vec3 corner = vec3(float(i & 1), float((i >> 1) & 1), float(i >> 2));
    vec3 weight = mix(1.0 - t, t, corner);
    float phase = 2.0 * PI * (dot(f - corner, across) + cellValue(cell + corner));
    sum += vec2(cos(phase), sin(phase)) * (weight.x * weight.y * weight.z);
  }
  return sum / max(length(sum), 0.25);
}

// Ridges and gullies that run down the slope: their own slope in xyz, and in w their height, about
// -1 to 1. Each octave runs down the sides of those before it, so they branch as streams do.
vec4 gullies(vec3 up, vec3 slope, float size, float pixel) {
  vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
  float cell = size;
  float depth = 0.6;
  float steepness = 0.6;
  for (int i = 0; i < DETAIL_OCTAVES && cell > 1.5 * pixel; i++) {
    vec3 across = cross(up, slope + sum.xyz);
    // Where the ground levels out there is no downhill, and the stripes widen to nothing.
    across *= inversesqrt(dot(across, across) + 0.03);
    vec2 wave = stripes(askew(up) / cell, askew(across));
    // Between a sine and a zigzag: straight sides and sharp crests, as sharp as the pixel allows.
    float side = wave.y * inversesqrt(square(wave.y) + 0.02 + 2.0 * pixel / cell);
    sum += vec4(across * (-side * steepness), wave.x * depth) * octaveShare(cell, 1.5 * pixel);
    cell *= 0.47;
    depth *= 0.68;
    steepness *= 0.94;
  }
  return sum;
}

// Bowls with raised rims: their slope in xyz, and in w the bright rock round the young ones. This
// share of the cells of a lattice holds a ball, and a crater lies where the ground cuts it.
vec4 smallCraters(vec3 up, float size, float share, float pixel) {
  vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
  float cell = size;
  for (int i = 0; i < CRATER_SIZES && cell > 4.0 * pixel; i++) {
    vec3 corner = floor(askew(up) / cell);
    float chance = cellValue(corner + 1000.0 * float(i));
    vec3 centre = askew(corner + 0.4 + 0.2 * fract(chance * vec3(61.0, 173.0, 419.0))) * cell;
    float radius = 0.5 * sqrt(max(square(0.4 * cell) - square(length(centre) - 1.0), 1e-14));
    vec3 outward = up - unit(centre);
    float away = length(outward) / radius;
    float blur = 0.04 + 0.25 * (1.0 - chance) + pixel / radius;
    float flank = square(clamp01(2.0 - away));
    // The largest have flat floors.
    float wall = away * ease(-0.2, 0.2, away - 0.6 * ease(0.05, 0.2, radius / size) * (1.3 - chance));
    float slope = mix(wall, -0.75 * flank * flank, ease(1.0 - blur, 1.0 + blur, away)) * step(away, 2.0);
    float young = chance * chance * chance;
    sum += vec4(unit(outward) * (slope * (0.2 + 0.8 * young)), young * young * flank)
        * (ease(0.8, 2.0, radius / pixel) * step(0.3, chance) * step(fract(977.0 * chance), share));
    cell *= 0.7;
  }
  return sum;
}

// The Voronoi cell round a point of a surface: how far its edge is along that, in cells, and a number
// from 0 to 1 that is the cell's own. Sites keep near the lattice's points, so eight are enough.
vec2 voronoiCell(vec3 p, vec3 N) {
  vec3 cell = floor(p);
  vec4 nearest = vec4(9.0, 0.0, 0.0, 0.0);
  vec3 second = nearest.xyz;
  for (int i = 0; i < 8; i++) {
    vec3 corner = cell + vec3(float(i & 1), float((i >> 1) & 1), float(i >> 2));
    float chance = cellValue(corner);
    vec3 site = corner - p + 0.7 * (fract(chance * vec3(61.0, 173.0, 419.0)) - 0.5);
    if (dot(site, site) < dot(nearest.xyz, nearest.xyz)) {
      second = nearest.xyz;
      nearest = vec4(site, chance);
    } else if (dot(site, site) < dot(second, second)) {
      second = site;
    }
  }
  float gap = dot(second, second) - dot(nearest.xyz, nearest.xyz);
  return vec2(0.5 * gap / (length(cross(N, second - nearest.xyz)) + 0.05), nearest.w);
}

// 1 in the cracks between plates of this size. As `strain` rises to 1 they widen, and more plates break
// into smaller ones. Each breaks in its own pattern, so a small crack ends at a larger one.
float cracks(vec3 up, float size, float strain, float pixel) {
  float sum = 0.0;
  float cell = size;
  float needed = 0.0;
  float shift = 0.0;
  for (int i = 0; i < CRACK_SIZES && cell > 3.0 * pixel && strain > needed; i++) {
    vec2 plate = voronoiCell(askew(up) / cell + shift, askew(up));
    float open = ease(0.0, 0.6, strain - needed);
    float width = (0.016 + 0.008 * float(i)) * open;
    float blur = 0.5 * pixel / cell;
    float covered = ease(-blur, blur, width - plate.x) - ease(-blur, blur, -width - plate.x);
    sum = max(sum, covered * (2.0 - covered) * open * (1.0 - 0.15 * float(i)) * octaveShare(cell, 3.0 * pixel));
    needed += 0.05 + 0.4 * plate.y;
    shift = floor(16.0 * plate.y) * 0.37;
    cell *= 0.41;
  }
  return sum;
}

// Long fractures, each a trough between two ridges: their slope in xyz, and in w their brightness, about 0.
// A set has one to each lane about its own axis. The largest are the youngest, and hide what they cross.
vec4 fractures(vec3 up, float size, float pixel) {
  vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
  vec3 axis = vec3(0.36, 0.8, -0.48);
  float lane = size;
  float exposed = 1.0;
  for (int i = 0; i < FRACTURE_SETS && lane > 6.0 * pixel; i++) {
    axis = askew(axis).yzx;
    vec4 course = skewNoise(up / (3.0 * lane) + 7.0 * float(i));
    float across = dot(up, axis) / lane + 0.7 * course.w;
    float chance = cellValue(vec3(floor(across), float(i), 0.0));
    float width = (0.008 + 0.02 * chance * chance) * sqrt(size / lane) + 0.6 * pixel / lane;
    float side = (fract(across) - 0.3 - 0.4 * fract(61.0 * chance)) / width;
    float strength = exposed * ease(-0.5, 0.7, sin(6.0 * course.w + 173.0 * chance)) * octaveShare(lane, 6.0 * pixel);
    float bell = strength * exp(-square(side));
    sum += bell * vec4((axis - up * dot(up, axis)) * (2.0 * side * (1.0 - square(side))), 1.2 * square(side) - 0.7) * (0.4 + 0.6 * chance);
    exposed -= strength * exp(-0.25 * square(side));
    lane *= 0.78;
  }
  return sum;
}

// 0 on seas and plains, to 1 in high mountains. Both measures are in the height map's own units:
// its slope per radian, and how far it stands above the country round it. Valleys have flatter floors.
float ruggedness(vec3 slope, float prominence) {
  float relief = max(length(slope) + 150.0 * max(prominence, -0.3 * prominence) - 1.0, 0.0);
  return 1.0 - exp(-relief / 18.0);
}
