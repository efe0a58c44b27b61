
// From Unreal's axes to glTF's, or back.
float3 fromEngine(float3 v) {
  return v.xzy;
}

// With its handedness as in glTF. Unreal's bitangent runs down the image.
float4 meshTangent(float3 normal, float3 tangent, float3 bitangent) {
  return float4(fromEngine(tangent), -dot(cross(fromEngine(normal), fromEngine(tangent)), fromEngine(bitangent)));
}

// No interpolator is left for a posed mesh's axes. They come from how its triangle has turned: from the
// steps to the next pixels in model space, to the same steps in the world.
Axes triangleAxes(float3 restDx, float3 restDy, float3 worldDx, float3 worldDy) {
  // Steps are short, and their cross products would be too short to make units of.
  float3 restAlong = unit(restDx);
  float3 restUp = unit(cross(restAlong, unit(restDy)));
  float3 restAcross = cross(restUp, restAlong);
  float3 along = unit(worldDx);
  float3 up = unit(cross(along, unit(worldDy)));
  float3 across = cross(up, along);
  Axes a;
  a.x = restAlong.x * along + restAcross.x * across + restUp.x * up;
  a.y = restAlong.y * along + restAcross.y * across + restUp.y * up;
  a.z = restAlong.z * along + restAcross.z * across + restUp.z * up;
  return a;
}

// A mesh holds its vertex colours as sRGB.
float4 vertexColor(float3 color, float alpha) {
  return float4(decodeSrgb(color), alpha);
}

float3 hemisphere(float3 direction, float3 sky, float3 ground) {
  return lerp(ground, sky, 0.5 + 0.5 * direction.y);
}

Ambient ambientBetween(Surface s, float3 sky, float3 ground) {
  return ambientOf(hemisphere(s.N, sky, ground), hemisphere(-s.N, sky, ground),
                   hemisphere(reflect(-s.V, s.glossN), sky, ground));
}

float4 mapAt(int map, float2 uv) {
  float4 texel = 1.0;
{{#maps}}
  if (map == {{number}}) texel = Texture2DSample({{name}}, {{name}}Sampler, uv);
{{/maps}}
  return texel;
}

float4 mapGrad(int map, float2 uv, float2 dx, float2 dy) {
  float4 texel = 1.0;
{{#maps}}
  if (map == {{number}}) texel = Texture2DSampleGrad({{name}}, {{name}}Sampler, uv, dx, dy);
{{/maps}}
  return texel;
}

float4 mapLevel(int map, float2 uv, float level) {
  float4 texel = 1.0;
{{#maps}}
  if (map == {{number}}) texel = Texture2DSampleLevel({{name}}, {{name}}Sampler, uv, level);
{{/maps}}
  return texel;
}

float2 mapSize(int map) {
  uint width = 1;
  uint height = 1;
{{#maps}}
  if (map == {{number}}) {{name}}.GetDimensions(width, height);
{{/maps}}
  return float2(width, height);
}
{{#ramps}}

// -1 and 1 are the centres of the strip's end texels.
float3 {{function}}(float position) {
  float u = 0.5 + 0.5 * position * (1.0 - 1.0 / {{width}});
  return {{scale}} * Texture2DSampleLevel({{name}}, {{name}}Sampler, float2(u, 0.5), 0.0).rgb;
}
{{/ramps}}
