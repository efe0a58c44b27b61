// Finds the light that scatters through the model, in stages, with a pixel to each row of a stage.
// The first samples the lights on patches of the surface. Each later one multiplies by a sparse
// matrix, and the last fills the atlas of host/gathered.glsl. TransportTable lays out the table.
#include "host/lights.glsl"
#include "host/scene.glsl"
#include "host/shadow-coordinates.glsl"
#include "lib/environment.glsl"
#include "lib/medium.glsl"
#include "lib/wind.glsl"

const int SHADOW_TAPS = 3;

uniform mat4 uModel;
uniform int uStage;
uniform ivec4 uRows;  // the stage's count, its list in the table and its width; and the first stage's count
uniform bool uIsPosed;

// With a precision, they are left out by TextureUnits. GpuTransport binds them.
uniform highp sampler2D uTable;
uniform highp sampler2D uPosed;    // seven numbers to a vertex: its position and its turn
uniform highp usampler2D uLit;     // the first stage's results
uniform highp usampler2D uBefore;  // those of the stage before

layout(location = 0) out uvec4 oResult;
layout(location = 1) out vec4 oAtlas;

vec4 texelAt(int i) {
  return texelFetch(uTable, ivec2(i & 2047, i >> 11), 0);
}

float numberAt(int i) {
  return texelAt(i >> 2)[i & 3];
}

vec3 posedAt(int first) {
  int width = textureSize(uPosed, 0).x;
  vec3 numbers;
  for (int k = 0; k < 3; k++) {
    numbers[k] = texelFetch(uPosed, ivec2((first + k) % width, (first + k) / width), 0).r;
  }
  return numbers;
}

vec3 turnedBy(vec4 q, vec3 v) {
  return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// Where the sample that starts at a texel is in the world, and how the model's axes lie there.
vec3 place(int first, out mat3 axes) {
  vec3 position = texelAt(first).xyz;
  axes = mat3(uModel);
  if (uIsPosed) {
    vec4 anchor = texelAt(first + 2);
    int at = 7 * int(anchor.w);
    vec4 q = vec4(posedAt(at + 3), posedAt(at + 4).z);
    mat3 own = mat3(turnedBy(q, vec3(1.0, 0.0, 0.0)), turnedBy(q, vec3(0.0, 1.0, 0.0)), turnedBy(q, vec3(0.0, 0.0, 1.0)));
    position = posedAt(at) + own * (position - anchor.xyz);
    axes *= own;
  }
  vec3 point = (uModel * vec4(position, 1.0)).xyz;
  // As host/wind.vert bends a mesh that has no weights for the wind.
  float bend = square(clamp01((point.y - uFloorHeight) / max(-2.0 * uFloorHeight, 0.1)));
  return point + windOffset(point, vec4(bend, 0.0, 0.0, 0.0), uTime, uWind);
}

// Blurred over the sample's share of its patch, and by the light's size as if the caster were near.
float litShare(int i, vec3 point, vec3 N, vec3 L, float cell) {
  float texel, depthPerUnit;
  float radius = 0.35 * cell + 0.15 * uShadowMaps[i].radius;
  mat3 coordinates = shadowCoordinates(i, isLocal(i), point, N, L, radius * square(1.0 - dot(N, L)), texel, depthPerUnit);
  float lit = 0.0;
  for (int k = 0; k < SHADOW_TAPS; k++) {
    float angle = 2.0 * PI * float(k) / float(SHADOW_TAPS);
    lit += float(gapAt(i, tap(coordinates, radius, vec2(cos(angle), sin(angle)))) == 0.0);
  }
  return lit / float(SHADOW_TAPS);
}

// How far a lamp is inside the body, from 0 to 1, if the body there has moved as this sample has.
float insideShare(int i, int first, vec3 point, mat3 axes) {
  vec4 lattice = texelAt(0);
  vec3 position = texelAt(first).xyz + (uLightPositions[i] - point) * axes;
  vec3 at = clamp(position * lattice.w + 0.5 * (lattice.xyz - 1.0), splat(0.0), lattice.xyz - 1.001);
  float inside = 0.0;
  for (int corner = 0; corner < 8; corner++) {
    vec3 node = floor(at) + vec3(corner & 1, corner >> 1 & 1, corner >> 2);
    vec3 weights = 1.0 - abs(at - node);
    inside += weights.x * weights.y * weights.z
        * numberAt(int(texelAt(1).x + node.x + lattice.x * (node.y + lattice.y * node.z)));
  }
  return inside;
}

// The light that lands on a patch, as white Lambert would show it.
vec3 irradiance(int first, int end) {
  float cell = 1.0 / texelAt(0).w;
  vec4 sky = texelAt(first);
  float open = ease(0.0, 0.25, sky.w);
  vec3 sum = splat(0.0);
  mat3 axes;
  for (int at = first + 1; at < end; at += 3) {
    vec3 point = place(at, axes);
    vec3 N = axes * texelAt(at + 1).xyz;
    for (int i = 0; i < LIGHT_COUNT; i++) {
      Light light = unshadowedLight(i, point);
      float share = dot(N, light.L) * light.falloff;
      if (share > 0.0) {
        // A light that casts no shadow still reaches no closed hollow, nor out of a body that it is in.
        sum += light.color * share * (castsShadow(i) ? litShare(i, point, N, light.L, cell)
            : open * (isLocal(i) ? 1.0 - insideShare(i, at, point, axes) : 1.0));
      }
    }
  }
  return sum * 3.0 / float(end - first - 1)
      + uDisplay.ambient * sky.w * environmentDiffuse(axes * sky.xyz, uToSun, uSunColor, uEnvironment);
}

// What leaves a patch, of the lamps that are inside the body.
vec3 buriedLight(int first) {
  vec3 sum = splat(0.0);
  mat3 axes;
  vec3 point = place(first + 1, axes);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    if (isLocal(i)) {
      Light light = unshadowedLight(i, point);
      vec3 depth = texelAt(first).rgb * distance(uLightPositions[i], point);
      sum += light.color * light.falloff * insideShare(i, first + 1, point, axes)
          * buriedLampShare(depth, dot(axes * texelAt(first + 2).xyz, light.L));
    }
  }
  return sum;
}

vec3 product(int first, int end) {
  int litCount = uRows.w;
  vec3 sum = splat(0.0);
  for (int at = first; at < end; at++) {
    vec4 entry = texelAt(at);
    int column = int(entry.w);
    int i = column < litCount ? column : column - litCount;
    ivec2 place = ivec2(i & 255, i >> 8);
    sum += entry.rgb * uintBitsToFloat((column < litCount ? texelFetch(uLit, place, 0) : texelFetch(uBefore, place, 0)).rgb);
  }
  return sum;
}

void main() {
  int row = int(gl_FragCoord.x) + int(gl_FragCoord.y) * uRows.z;
  int first = int(numberAt(uRows.y + min(row, uRows.x)));
  int end = int(numberAt(uRows.y + min(row + 1, uRows.x)));
  // An empty row stays 0, and in the atlas clear.
  if (first == end) {
    discard;
  }
  vec3 light = uStage > 0 ? product(first, end)
      : 2 * row < uRows.x ? irradiance(first, end)
      : LOCAL_MASK != 0 ? buriedLight(first) : splat(0.0);
  oResult = floatBitsToUint(vec4(light, 0.0));
  light = max(light, splat(0.0));
  oAtlas = vec4(sqrt(light / (light + 3.0)), 1.0);
}
