
// Stand-ins for what Unreal puts round two Custom nodes. Its axes are glTF's x, z and y, in centimetres.
const static float PI = 3.1415926535897932f;

float4 Texture2DSample(Texture2D Tex, SamplerState Sampler, float2 UV) { return Tex.Sample(Sampler, UV); }
float4 Texture2DSampleLevel(Texture2D Tex, SamplerState Sampler, float2 UV, float Mip) { return Tex.SampleLevel(Sampler, UV, Mip); }
float4 Texture2DSampleGrad(Texture2D Tex, SamplerState Sampler, float2 UV, float2 DDX, float2 DDY) { return Tex.SampleGrad(Sampler, UV, DDX, DDY); }

SamplerState SharedSampler;
{{#textures}}
Texture2D Bound_{{name}};
{{/textures}}

{{include}}

float4 ColorNode({{#colorPins}}{{type}} {{name}}{{^isLast}}, {{/isLast}}{{/colorPins}}) {
{{color}}
}

float3 OffsetNode({{#offsetPins}}{{type}} {{name}}{{^isLast}}, {{/isLast}}{{/offsetPins}}) {
{{offset}}
}

struct Attributes {
  float3 position : ATTRIBUTE0;
  float3 normal : ATTRIBUTE1;
  float4 color : ATTRIBUTE2;
  float2 uv0 : ATTRIBUTE3;
  float2 uv1 : ATTRIBUTE4;
  float2 uv2 : ATTRIBUTE5;
  float2 uv3 : ATTRIBUTE6;
  float2 uv4 : ATTRIBUTE7;
  float2 uv5 : ATTRIBUTE8;
  float2 uv6 : ATTRIBUTE9;
  float2 uv7 : ATTRIBUTE10;
  float4 tangent : ATTRIBUTE11;
};

struct Varyings {
  float4 clip : SV_Position;
  float3 rest : TEXCOORD0;
  float3 moved : TEXCOORD1;
  float3 normal : TEXCOORD2;
  float4 color : TEXCOORD3;
  float4 uv01 : TEXCOORD4;
  float4 uv23 : TEXCOORD5;
  float4 uv45 : TEXCOORD6;
  float4 uv67 : TEXCOORD7;
  float4 tangent : TEXCOORD8;
};

// What the nodes in the README's table give.
struct MeshPins {
  float3 RestPosition, MovedPosition, EyePosition, ToEye, AxisX, AxisY, AxisZ, MeshNormal, MeshColor;
  float3 MeshTangent, MeshBitangent;
  float Facing, Seconds, MeshAlpha, Lit;
  float2 UV0, UV1, UV2, UV3, UV4, UV5, UV6, UV7;
};

float3 ToWorld(float3 local) { return SCENE_SCALE * SceneTurned(local.xzy).xzy; }
float3 ToLocal(float3 world) { return SceneUnturned(world.xzy).xzy / SCENE_SCALE; }

MeshPins PinsAt(Varyings v, float facing) {
  MeshPins mesh;
  mesh.RestPosition = v.rest;
  mesh.MovedPosition = v.moved;
  mesh.EyePosition = ToLocal(100.0 * SCENE_METRES * SCENE_EYE.xzy);
  mesh.ToEye = normalize(ToWorld(mesh.EyePosition - v.moved));
  mesh.AxisX = ToWorld(float3(1.0, 0.0, 0.0));
  mesh.AxisY = ToWorld(float3(0.0, 1.0, 0.0));
  mesh.AxisZ = ToWorld(float3(0.0, 0.0, 1.0));
  mesh.MeshNormal = v.normal;
  mesh.MeshTangent = v.tangent.xyz;
  mesh.MeshBitangent = cross(v.normal, v.tangent.xyz) * v.tangent.w;
  mesh.MeshColor = v.color.rgb;
  mesh.MeshAlpha = v.color.a;
  mesh.Facing = facing;
  mesh.Seconds = SCENE_SECONDS;
  mesh.Lit = 1.0;
  mesh.UV0 = v.uv01.xy;
  mesh.UV1 = v.uv01.zw;
  mesh.UV2 = v.uv23.xy;
  mesh.UV3 = v.uv23.zw;
  mesh.UV4 = v.uv45.xy;
  mesh.UV5 = v.uv45.zw;
  mesh.UV6 = v.uv67.xy;
  mesh.UV7 = v.uv67.zw;
  return mesh;
}

Varyings Vertex(Attributes input) {
  Varyings v;
  v.clip = 0.0;
  v.rest = input.position;
  v.moved = input.position;
  v.tangent = float4(ToWorld(input.tangent.xyz) / SCENE_SCALE, input.tangent.w);
  v.normal = normalize(ToWorld(input.normal));
  v.color = input.color;
  v.uv01 = float4(input.uv0, input.uv1);
  v.uv23 = float4(input.uv2, input.uv3);
  v.uv45 = float4(input.uv4, input.uv5);
  v.uv67 = float4(input.uv6, input.uv7);
  MeshPins mesh = PinsAt(v, 1.0);
  v.moved += ToLocal(OffsetNode({{#offsetPins}}{{value}}{{^isLast}}, {{/isLast}}{{/offsetPins}}));
  v.clip = SceneProjected(ToWorld(v.moved).xzy / (100.0 * SCENE_METRES));
  return v;
}

float4 Pixel(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target {
  MeshPins mesh = PinsAt(input, isFront ? 1.0 : -1.0);
  float4 color = ColorNode({{#colorPins}}{{value}}{{^isLast}}, {{/isLast}}{{/colorPins}});
{{#isAveraged}}
  color.rgb *= color.a;
{{/isAveraged}}
{{#isSampled}}
  // The dither is the engine's own. This one is the viewer's, so that single pixels can agree.
  float grain = frac(52.9829189 * frac(dot(input.clip.xy, float2(0.06711056, 0.00583715))));
  color.a = floor(4.0 * color.a + grain) / 4.0;
{{/isSampled}}
  return color;
}
