// What Blender has in place of functions of the shared GLSL. It comes first, so these replace them.
// A prototype is a node: see halflight_blender/nodes.py.

float nodeWhiteNoise(vec3 p);
vec4 nodeValueTable(vec2 uv);
vec3 nodeSimplexTable(vec2 uv);

// From Blender's axes to glTF's.
vec3 fromEngine(vec3 v) {
  return vec3(v.x, v.z, -v.y);
}

vec3 toEngine(vec3 v) {
  return vec3(v.x, -v.z, v.y);
}

// Blender's leaves a zero vector as it is.
vec3 unit(vec3 v) {
  return normalize(v);
}

float arcCosine(float x) {
  return acos(clamp(x, -1.0, 1.0));
}

float arcTangent(float y, float x) {
  return atan(y, x);
}

// Nodes have no integers to hash. Stars, strands and gullies take other random numbers.
float cellValue(vec3 cell) {
  return nodeWhiteNoise(cell);
}

// The noises that place veins, flecks and windows read their lattices from images: see NoiseTables.
vec2 inTable(vec3 point) {
  vec3 cell = point - 64.0 * floor(point / 64.0);
  float row = floor(cell.z / 8.0);
  vec2 texel = cell.xy + 64.0 * vec2(cell.z - 8.0 * row, row) + 0.5;
  return vec2(texel.x, 512.0 - texel.y) / 512.0;
}

vec4 valueNoise(vec3 p) {
  vec3 f = fract(p);
  vec3 t = f * f * (3.0 - 2.0 * f);
  vec4 low = nodeValueTable(inTable(floor(p)));
  vec4 rise = nodeValueTable(inTable(floor(p) + vec3(0.0, 0.0, 1.0))) - low;
  vec4 face = low + rise * t.z;
  vec2 edge = mix(face.xy, face.zw, t.y);
  vec2 risen = mix(rise.xy, rise.zw, t.y);
  vec3 slope = vec3(edge.y - edge.x, mix(face.z - face.x, face.w - face.y, t.x), mix(risen.x, risen.y, t.x));
  return vec4(slope * 6.0 * f * (1.0 - f), mix(edge.x, edge.y, t.x));
}

float simplexCorner(vec3 corner, vec3 offset) {
  vec3 gradient = 2.55 * nodeSimplexTable(inTable(corner)) - 1.0;
  return square(square(max(0.5 - dot(offset, offset), 0.0))) * dot(gradient, offset);
}
