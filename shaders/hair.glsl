// Hair, after Kajiya and Kay (1989) and Scheuermann (2004): two highlights that depend on the
// strands' direction and hardly on the cards' normals, wrapped light, and a glow against the light.
// pattern.x is the strand's own number, -1 to 1, and pattern.y how sparse the hair is here.
#include "lib/glow.glsl"
#include "lib/noise.glsl"
#include "lib/surface.glsl"
#include "params/hair"

// Strands are drawn at this many angles over a half turn, and the two nearest are blended.
const float HAIR_ANGLES = 8.0;

// Light is scattered on from strand to strand, so less of it is lost than the bake's rays were.
const float HAIR_LEAST_OCCLUSION = 0.3;

Surface hairSurface(Surface raw, vec3 position, float time, Hair p) {
  Surface s = raw;
  s.albedo *= p.color * mix(p.bareColor, splat(1.0), s.painted);
  s.pattern = vec2(0.0, 0.0);
  s.occlusion = mix(HAIR_LEAST_OCCLUSION, 1.0, sqrt(s.occlusion));
  s.roughness = 0.7;
  return s;
}

// A slope with its angle doubled, so that the two sides of a line add up; z is its squared length.
vec3 hairDoubled(vec2 slope) {
  return vec3(slope.x * slope.x - slope.y * slope.y, 2.0 * slope.x * slope.y, dot(slope, slope));
}

// In xy, the direction across the strands with its angle from +u doubled. It is 1 long where all
// agree on it: the map's lines, as a sum of doubled slopes, and the doubled direction that is level.
// Where neither has a say, the strands run along v.
vec2 hairAcross(vec3 lines, vec3 level, Hair p) {
  vec2 mapped = p.followMaps * lines.xy / (abs(lines.z) + 1e-4) + vec2(mix(1.0, 0.08, p.followMaps), 0.0);
  return mix(mapped, level.xy / (abs(level.z) + 1e-30), p.fall);
}

float hairAngle(vec2 doubled, Hair p) {
  // Some GPUs take the angle of a negative zero for a half turn.
  return 0.5 * atan(doubled.y + 1e-12, doubled.x) + radians(p.angle);
}

// Noise along one axis, -1 to 1. Each row is another noise.
float hairNoise(float x, float row) {
  float cell = floor(x);
  float here = cellValue(vec3(cell, floor(row), 0.0));
  return 2.0 * mix(here, cellValue(vec3(cell + 1.0, floor(row), 0.0)), ease(0.0, 1.0, x - cell)) - 1.0;
}

// Stripes 2^octave wide, in the units of `place`. They are drawn only at whole octaves and steps of
// angle, and blended, since a stripe that turned or widened from pixel to pixel would be noise.
float hairStripes(vec2 place, float angle, float octave) {
  float heading = angle * HAIR_ANGLES / PI;
  float sum = 0.0;
  for (int i = 0; i < 2; i++) {
    float whole = floor(heading) + float(i);
    float turned = PI * fract(whole / HAIR_ANGLES);
    float x = dot(place, vec2(cos(turned), sin(turned))) * exp2(-floor(octave));
    sum += (1.0 - abs(heading - whole))
        * mix(hairNoise(x, octave), hairNoise(0.5 * x, floor(octave) + 1.0), fract(octave));
  }
  return sum;
}

// The surface with its strands: their direction, either way along them, and the two of `pattern`.
Surface hairWithStrands(Surface even, vec3 along, float strand, float sparse, Hair p) {
  Surface s = even;
  vec3 N = bumped(s, 0.25 * p.bump);
  s.tangent = unit(along - N * dot(along, N));
  s.pattern = vec2(p.strands * strand, sparse);
  s.albedo *= 1.0 + 0.22 * s.pattern.x;
  return s;
}

// The colour of light that has been through a strand once, where the albedo is of many times.
vec3 hairTint(Surface s) {
  return s.albedo * inversesqrt(largest(s.albedo) + 1e-4);
}

// Light that wraps round, or gets into a shadow, has been through other strands and has their colour.
vec3 hairBase(Surface s, Light light, Hair p) {
  float NoL = dot(bumped(s, p.bump), light.L);
  float direct = clamp01(NoL) * light.shadow;
  float wrapped = clamp01((NoL + p.wrap) / (1.0 + p.wrap)) * mix(0.3 * s.occlusion, 1.0, light.entryShadow);
  vec3 scattered = sqrt(hairTint(s)) * (p.wrap * wrapped * (1.0 - direct));
  return s.albedo * light.color * (direct + scattered + s.albedo * light.bounce) * light.falloff;
}

// A band across the strands, 1 at its middle. Scales on a strand tilt it by `shift` radians toward
// the tip, which is taken to be the lower end, since a map's lines have no sense.
float hairBand(Surface s, vec3 L, float radius, float shift, float width) {
  vec3 H = unit(s.V + L);
  float tilt = shift * clamp(-3.0 * s.tangent.y, -1.0, 1.0) + 0.07 * s.pattern.x;
  // Strands fan out a little, which widens the band toward its ends, where it would glitter.
  float spread = width * width + s.normalVariance + 0.25 * square(radius) + 0.15 * square(dot(cross(s.N, s.tangent), H));
  float band = exp(-square(dot(s.tangent, H) + tilt) / spread) * width * inversesqrt(spread);
  return band * ease(-0.2, 0.6, dot(s.N, L)) * square(ease(0.0, 1.0, dot(s.N, H))) * s.occlusion;
}

// Off the strand's surface: narrow, and nearly in the light's colour. Some of it has glanced off other
// strands too; pure white over a warm brown would look lilac.
vec3 hairFirst(Surface s, vec3 L, float radius, Hair p) {
  float band = hairBand(s, L, radius, -0.5 * radians(p.shift), 0.4 * p.roughness);
  // A map is dark in the gaps between strands too, where nothing shines.
  float shine = (0.1 + 0.3 * sqrt(largest(s.albedo))) * max(1.0 + 0.6 * s.pattern.x, 0.0);
  vec3 hue = sqrt((s.albedo + 0.004) / (largest(s.albedo) + 0.004));
  return p.shineColor * mix(splat(1.0), hue, 0.7) * (2.0 * s.specular * p.shine * shine * band);
}

// Off the strand's far wall: wider, further toward the tip, and in the hair's colour.
vec3 hairSecond(Surface s, vec3 L, float radius, Hair p) {
  float band = hairBand(s, L, radius, radians(p.shift), 0.8 * p.roughness);
  return hairTint(s) * (0.25 * p.sheen * max(1.0 - 0.6 * s.pattern.x, 0.0) * band);
}

vec3 hairShine(Surface s, Light light, Hair p) {
  return arriving(light) * hairFirst(s, light.L, light.radius, p);
}

vec3 hairSheen(Surface s, Light light, Hair p) {
  return arriving(light) * hairSecond(s, light.L, light.radius, p);
}

// The translucent technique's round mask about the light, where the hair is thin: at its outline,
// and in wisps.
vec3 hairGlow(Surface s, Light light, Hair p) {
  float thin = mix(square(square(1.0 - abs(dot(s.N, s.V)))), 1.0, s.pattern.y) * s.thinness * square(s.occlusion);
  float through = glowMask(s.V, light.L, p.glowPower) * thin * max(1.0 + 0.6 * s.pattern.x, 0.0);
  // Some light only grazes the strands, so black hair has a halo too.
  return (hairTint(s) + 0.02) * light.color * (2.0 * p.glow * through * mix(0.08, 1.0, light.entryShadow) * light.falloff);
}

vec3 hairAmbient(Surface s, Ambient ambient, Hair p) {
  return ambientAlbedo(s) * mix(ambient.front, ambient.back, 0.25 * p.wrap);
}

// The surroundings are taken for a broad light above the camera, so hair has a band in any light.
// A little of them comes off every strand, which gives black hair its form.
vec3 hairReflection(Surface s, Ambient ambient, Hair p) {
  vec3 L = unit(s.V + vec3(0.0, 1.4, 0.0));
  vec3 bands = hairFirst(s, L, 0.2, p) + 0.5 * hairSecond(s, L, 0.2, p);
  return (0.4 * ambient.reflection + ambient.front) * (0.75 * bands + 0.012 * min(p.shine, 1.0) * square(s.occlusion));
}
