
// Stand-ins for what an export uses of URP 17's Core.hlsl and Lighting.hlsl, with their signatures.
// Unity's X is glTF's -X. Where shadows are on, they cover the scene below the model's centre.
#define PI 3.14159265358979323846
#define CBUFFER_START(name)
#define CBUFFER_END
#define TEXTURE2D(name) Texture2D name
#define SAMPLER(name) SamplerState name
#define SAMPLE_TEXTURE2D(name, state, uv) name.Sample(state, uv)
#define SAMPLE_TEXTURE2D_LOD(name, state, uv, level) name.SampleLevel(state, uv, level)
#define SAMPLE_TEXTURE2D_GRAD(name, state, uv, dx, dy) name.SampleGrad(state, uv, dx, dy)
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_NEAR_CLIP_VALUE (-1.0)
#define UNITY_REVERSED_Z 0
#define FRONT_FACE_TYPE bool
#define FRONT_FACE_SEMANTIC SV_IsFrontFace
#define IS_FRONT_VFACE(face, front, back) ((face) ? (front) : (back))
#define MAX_VISIBLE_LIGHTS 256
#define HALF_MIN 6.103515625e-5

static const float _AlphaToMaskAvailable = 1.0;
static const float4 _Time = SCENE_SECONDS * float4(0.05, 1.0, 2.0, 3.0);
static const float4 unity_FogColor = float4(1.0, 0.0, 1.0, 1.0);
static const float4x4 UNITY_MATRIX_P = float4x4(1, 0, 0, 0, 0, 1.0 / SCENE_HALF_SIDE, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0);

struct Light {
  half3 direction;
  half3 color;
  float distanceAttenuation;
  half shadowAttenuation;
  uint layerMask;
};

struct InputData {
  float3 positionWS;
  float2 normalizedScreenSpaceUV;
};

float4 SRGBToLinear(float r, float g, float b, float a) {
  float3 c = float3(r, g, b);
  return float4(lerp(c / 12.92, pow((c + 0.055) / 1.055, 2.4), step(0.04045, c)), a);
}

float4 TexelSize(Texture2D image) {
  uint width, height;
  image.GetDimensions(width, height);
  return float4(1.0 / width, 1.0 / height, width, height);
}

float3 Flip(float3 v) { return v * float3(-1.0, 1.0, 1.0); }
float3 InUnity(float3 position) { return SCENE_ORIGIN + SCENE_METRES * Flip(position); }
float3 InScene(float3 positionWS) { return Flip(positionWS - SCENE_ORIGIN) / SCENE_METRES; }

float3 TransformObjectToWorldDir(float3 dirOS, bool doNormalize = true) {
  float3 dirWS = SCENE_SCALE * Flip(SceneTurned(Flip(dirOS)));
  return doNormalize ? normalize(dirWS) : dirWS;
}
float GetOddNegativeScale() { return 1.0; }
float3 TransformObjectToWorld(float3 positionOS) { return SCENE_ORIGIN + TransformObjectToWorldDir(positionOS, false); }
float3 TransformObjectToWorldNormal(float3 normalOS) { return TransformObjectToWorldDir(normalOS); }
float4 TransformWorldToHClip(float3 positionWS) { return SceneProjected(InScene(positionWS)); }
float4 TransformWorldToShadowCoord(float3 positionWS) { return float4(InScene(positionWS), 0.0); }
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection) { return positionWS; }
float3 GetCameraPositionWS() { return InUnity(SCENE_EYE); }
half3 GetWorldSpaceNormalizeViewDir(float3 positionWS) { return normalize(GetCameraPositionWS() - positionWS); }
float4 GetScaledScreenParams() { return float4(SCENE_SIDE, SCENE_SIDE, 1.0, 1.0); }
float2 GetNormalizedScreenSpaceUV(float4 positionCS) { return positionCS.xy / SCENE_SIDE; }
float ComputeFogFactor(float zPositionCS) { return 0.0; }
float3 MixFogColor(float3 fragColor, float3 fogColor, float fogFactor) { return lerp(fragColor, fogColor, fogFactor); }

// Only their signatures matter: no test reads a G-buffer.
float2 PackNormalOctQuadEncode(float3 n) { return n.xy; }
half3 PackFloat2To888(float2 f) { return half3(f, 0.0); }

half3 SampleSH(half3 normalWS) { return SceneDiffuse(Flip(normalWS)); }

half3 GlossyEnvironmentReflection(half3 reflectVector, float3 positionWS, half perceptualRoughness, half occlusion,
                                  float2 normalizedScreenSpaceUV) {
  return occlusion * SceneRadiance(Flip(reflectVector), perceptualRoughness * perceptualRoughness);
}

Light GetMainLight(float4 shadowCoord, float3 positionWS, half4 shadowMask) {
  Light light;
  light.direction = Flip(SCENE_PLACES[0]);
  light.color = SCENE_COLORS[0];
  light.distanceAttenuation = SCENE_SUNS > 0 ? 1.0 : 0.0;
  light.shadowAttenuation = 1.0;
#if defined(_MAIN_LIGHT_SHADOWS) || defined(_MAIN_LIGHT_SHADOWS_CASCADE) || defined(_MAIN_LIGHT_SHADOWS_SCREEN)
  light.shadowAttenuation = step(0.0, shadowCoord.y);
#endif
  light.layerMask = 1;
  return light;
}

// The first sun is the main light, and the rest are additional.
static const uint FIRST_ADDITIONAL = min(SCENE_SUNS, 1u);
static const uint ADDITIONAL_COUNT = SCENE_LIGHTS - FIRST_ADDITIONAL;

// A macro, since glslang takes no call in a global's value.
#define SCENE_PLACE(i) (SCENE_PLACES[min(i, SCENE_LIGHTS)] * float3(-1.0, 1.0, 1.0))
#define AdditionalPlace(index) (FIRST_ADDITIONAL + index < SCENE_SUNS \
    ? float4(SCENE_PLACE(FIRST_ADDITIONAL + index), 0.0) \
    : float4(SCENE_ORIGIN + SCENE_METRES * SCENE_PLACE(FIRST_ADDITIONAL + index), 1.0))

static const float4 _AdditionalLightsPosition[8] = {
  AdditionalPlace(0), AdditionalPlace(1), AdditionalPlace(2), AdditionalPlace(3),
  AdditionalPlace(4), AdditionalPlace(5), AdditionalPlace(6), AdditionalPlace(7)
};

#define RANGE(index) (SCENE_METRES * SCENE_RANGES[min(FIRST_ADDITIONAL + index, SCENE_LIGHTS)])
#define Fading(index) half4(FIRST_ADDITIONAL + index < SCENE_SUNS ? 0.0 : 1.0 / (RANGE(index) * RANGE(index)), 0.0, 0.0, 1.0)

static const half4 _AdditionalLightsAttenuation[8] = {
  Fading(0), Fading(1), Fading(2), Fading(3), Fading(4), Fading(5), Fading(6), Fading(7)
};

float DistanceAttenuation(float distanceSqr, half2 distanceAttenuation) {
  float reach = distanceSqr * distanceAttenuation.x;
  float window = saturate(1.0 - reach * reach);
  return window * window / distanceSqr;
}

// An object's own list of lights is in an order of its own.
int GetPerObjectLightIndex(uint index) { return ADDITIONAL_COUNT - 1 - index; }

#if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
#define URP_FP_DIRECTIONAL_LIGHTS_COUNT (SCENE_SUNS - FIRST_ADDITIONAL)
#define LIGHT_LOOP_BEGIN(count) { float2 cluster = inputData.normalizedScreenSpaceUV + inputData.positionWS.xy; \
    for (uint lightIndex = URP_FP_DIRECTIONAL_LIGHTS_COUNT; lightIndex < ADDITIONAL_COUNT; lightIndex++) {
#define LIGHT_LOOP_END } }
int GetAdditionalLightsCount() { return 0; }
uint LightIndex(uint i) { return i; }
#else
#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0u; lightIndex < count; lightIndex++) {
#define LIGHT_LOOP_END }
int GetAdditionalLightsCount() { return ADDITIONAL_COUNT; }
uint LightIndex(uint i) { return GetPerObjectLightIndex(i); }
#endif

// A lamp has the intensity that the export's README gives it.
Light GetAdditionalLight(uint i, float3 positionWS, half4 shadowMask) {
  uint index = LightIndex(i);
  float4 place = _AdditionalLightsPosition[index];
  float3 toLight = place.xyz - positionWS * place.w;
  Light light;
  light.direction = normalize(toLight);
  light.color = SCENE_COLORS[FIRST_ADDITIONAL + index] * lerp(1.0, SCENE_METRES * SCENE_METRES, place.w);
  light.distanceAttenuation = DistanceAttenuation(max(dot(toLight, toLight), HALF_MIN), _AdditionalLightsAttenuation[index].xy);
  light.shadowAttenuation = 1.0;
#if defined(_ADDITIONAL_LIGHT_SHADOWS)
  light.shadowAttenuation = step(0.0, InScene(positionWS).y);
#endif
  light.layerMask = 1;
  return light;
}
