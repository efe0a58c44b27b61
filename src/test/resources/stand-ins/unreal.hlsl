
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

float3 OffsetNode({{#offsetPins}}{{type}} {{name}}{{^isLast}}, {{/isLast}}{{/offsetPins}},
    out float4 ToPixel0, out float4 ToPixel1, out float4 ToPixel2, out float4 ToPixel3) {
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

// The four interpolators are all that a material may have.
struct Varyings {
  float4 clip : SV_Position;
  float3 world : TEXCOORD0;
  float3 normal : TEXCOORD1;
  float4 tangent : TEXCOORD2;
  float4 color : TEXCOORD3;
  float4 own0 : TEXCOORD4;
  float4 own1 : TEXCOORD5;
  float4 own2 : TEXCOORD6;
  float4 own3 : TEXCOORD7;
};

// What the nodes in the README's table give. A skeletal mesh has four UV sets.
struct MeshPins {
  float3 LocalPosition, ToCamera, ToEye, AxisX, AxisY, AxisZ, MeshNormal, MeshColor, MeshTangent, MeshBitangent;
  float Facing, Seconds, MeshAlpha, Lit;
  float4 FromVertex0, FromVertex1, FromVertex2, FromVertex3;
  float2 UV0, UV1, UV2, UV3{{^isPosed}}, UV4, UV5, UV6, UV7{{/isPosed}};
};

float3 ToWorld(float3 local) { return SCENE_SCALE * SceneTurned(local.xzy).xzy; }

MeshPins PinsAt(Varyings v, float facing) {
  MeshPins mesh = (MeshPins) 0;
  mesh.ToCamera = 100.0 * SCENE_METRES * SCENE_EYE.xzy - v.world;
  mesh.ToEye = normalize(mesh.ToCamera);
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
  mesh.FromVertex0 = v.own0;
  mesh.FromVertex1 = v.own1;
  mesh.FromVertex2 = v.own2;
  mesh.FromVertex3 = v.own3;
  return mesh;
}

Varyings Vertex(Attributes input) {
  Varyings v = (Varyings) 0;
  v.world = ToWorld(input.position);
  v.tangent = float4(ToWorld(input.tangent.xyz) / SCENE_SCALE, input.tangent.w);
  v.normal = normalize(ToWorld(input.normal));
  v.color = input.color;
  MeshPins mesh = PinsAt(v, 1.0);
  mesh.LocalPosition = input.position;
  mesh.UV0 = input.uv0;
  mesh.UV1 = input.uv1;
  mesh.UV2 = input.uv2;
  mesh.UV3 = input.uv3;
{{^isPosed}}
  mesh.UV4 = input.uv4;
  mesh.UV5 = input.uv5;
  mesh.UV6 = input.uv6;
  mesh.UV7 = input.uv7;
{{/isPosed}}
  v.world += OffsetNode({{#offsetPins}}{{value}}, {{/offsetPins}}v.own0, v.own1, v.own2, v.own3);
  v.clip = SceneProjected(v.world.xzy / (100.0 * SCENE_METRES));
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
