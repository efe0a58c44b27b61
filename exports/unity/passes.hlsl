struct Attributes {
  float3 positionOS : POSITION;
  float3 normalOS : NORMAL;
  float4 color : COLOR;
  float2 uv0 : TEXCOORD0;
  float2 uv1 : TEXCOORD1;
  float2 uv2 : TEXCOORD2;
  float2 uv3 : TEXCOORD3;
  float2 uv4 : TEXCOORD4;
  float2 uv5 : TEXCOORD5;
  float2 uv6 : TEXCOORD6;
  float2 uv7 : TEXCOORD7;
  float4 tangentOS : TANGENT;
  UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
  float4 positionCS : SV_POSITION;
  float4 positionAndFog : TEXCOORD0;
  float4 positionWSAndUnit : TEXCOORD1;
  float4 normalAndBounce : TEXCOORD2;
  float4 color : TEXCOORD3;
  float4 uvAndBody : TEXCOORD4;
  float4 bounce0 : TEXCOORD5;
  float4 bounce1 : TEXCOORD6;
  float4 tangent : TEXCOORD7;
  float4 axisXAndHand : TEXCOORD8;
  float3 axisY : TEXCOORD9;
{{#hasMoreUvs}}
  float4 moreUvs : TEXCOORD10;
{{/hasMoreUvs}}
  UNITY_VERTEX_INPUT_INSTANCE_ID
  UNITY_VERTEX_OUTPUT_STEREO
};

// The length of a model unit in the world, at this pixel.
static float MetresPerUnit = 1.0;

// The shader that draws shadow maps is given these.
float3 _LightDirection;
float3 _LightPosition;

// From Unity's axes to glTF's, or back: the importer mirrors X.
float3 Mirrored(float3 v) {
  return float3(-v.x, v.y, v.z);
}

// The importer flips the v of each UV set.
float2 AsInFile(float2 uv) {
  return float2(uv.x, 1.0 - uv.y);
}

float3 MeshAxis(float3 axis) {
  return Mirrored(TransformObjectToWorldDir(Mirrored(axis), false));
}

// Unity has already skinned and morphed the position, the normal and the tangent.
Varyings CameraVertex(Attributes input) {
  Varyings output = (Varyings) 0;
  UNITY_SETUP_INSTANCE_ID(input);
  UNITY_TRANSFER_INSTANCE_ID(input, output);
  UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
  hl_Tuning t = hl_tuning();
  float2 bakeUv = AsInFile(input.uv{{bakeUvSet}});
  hl_Baked b = hl_bakedAt(bakeUv);
  float3 normal = Mirrored(TransformObjectToWorldNormal(input.normalOS));
  // A mirror changes its handedness.
  float4 tangent = float4(MeshAxis(Mirrored(input.tangentOS.xyz)), -input.tangentOS.w * GetOddNegativeScale());
  float3 up = MeshAxis(float3(0.0, 1.0, 0.0));
  hl_Axes a = hl_modelAxes(b, MeshAxis(float3(1.0, 0.0, 0.0)), up, MeshAxis(float3(0.0, 0.0, 1.0)), normal, tangent, t.part);
  float metres = t.part.meshUnit * {{#isPosed}}model_scale{{/isPosed}}{{^isPosed}}length(up){{/isPosed}};
  float3 positionWS = TransformObjectToWorld(input.positionOS);
  float3 rest = hl_restPosition(b, bakeUv, Mirrored(input.positionOS), t.part);
  float3 eye = rest + hl_intoModel(a, Mirrored(GetCameraPositionWS() - positionWS) / metres);
  float3 position = hl_passPosition(rest, hl_intoModel(a, normal), eye, t);
  positionWS += metres * Mirrored(hl_vertexOffset(b, a, rest, position, _Time.y, t));
  output.positionWSAndUnit = float4(positionWS, metres);
  output.positionCS = TransformWorldToHClip(positionWS);
  output.positionAndFog = float4(position, ComputeFogFactor(output.positionCS.z));
  if (hl_passIsOnTop(eye, t)) {
    output.positionCS.z = 0.999 * UNITY_NEAR_CLIP_VALUE * output.positionCS.w;
  }
  output.normalAndBounce = float4(normal, b.bounce2);
  output.tangent = float4(hl_unit(tangent.xyz), tangent.w);
  output.axisXAndHand = float4(a.x, dot(cross(a.x, a.y), a.z));
  output.axisY = a.y;
  output.color = input.color;
  output.uvAndBody = float4(hl_firstUvs(AsInFile(input.uv{{uvSet0}})), b.body);
{{#hasMoreUvs}}
  output.moreUvs = hl_moreUvs(AsInFile(input.uv{{uvSet1}}), AsInFile(input.uv{{uvSet2}}));
{{/hasMoreUvs}}
  output.bounce0 = b.bounce0;
  output.bounce1 = b.bounce1;
  return output;
}

Varyings ShadowVertex(Attributes input) {
  Varyings output = CameraVertex(input);
  float3 positionWS = output.positionWSAndUnit.xyz;
#if defined(_CASTING_PUNCTUAL_LIGHT_SHADOW)
  float3 toLight = normalize(_LightPosition - positionWS);
#else
  float3 toLight = _LightDirection;
#endif
  float4 positionCS = TransformWorldToHClip(ApplyShadowBias(positionWS, Mirrored(output.normalAndBounce.xyz), toLight));
  // What is in front of the shadow map's near plane still casts.
#if UNITY_REVERSED_Z
  positionCS.z = min(positionCS.z, UNITY_NEAR_CLIP_VALUE);
#else
  positionCS.z = max(positionCS.z, UNITY_NEAR_CLIP_VALUE);
#endif
  output.positionCS = positionCS;
  return output;
}

hl_Shading Begin(Varyings input, float facing) {
  MetresPerUnit = input.positionWSAndUnit.w;
  hl_pixelPosition = input.positionAndFog.xyz;
  hl_pixelToEye = Mirrored(GetCameraPositionWS() - input.positionWSAndUnit.xyz) / MetresPerUnit;
  hl_pixelWorldDx = -ddx(hl_pixelToEye);
  hl_pixelWorldDy = -ddy(hl_pixelToEye);
  hl_pixelTime = _Time.y;
  hl_pixelUv = input.uvAndBody.xy;
  hl_pixelUvDx = ddx(hl_pixelUv);
  hl_pixelUvDy = ddy(hl_pixelUv);
{{#hasMoreUvs}}
  hl_pixelMoreUvs = input.moreUvs;
  hl_pixelMoreUvsDx = ddx(hl_pixelMoreUvs);
  hl_pixelMoreUvsDy = ddy(hl_pixelMoreUvs);
{{/hasMoreUvs}}
  hl_Fragment f;
  f.pixelAngle = 2.0 / (abs(UNITY_MATRIX_P[1][1]) * GetScaledScreenParams().y);
  f.axisX = hl_unit(input.axisXAndHand.xyz);
  f.axisY = hl_unit(input.axisY);
  f.axisZ = sign(input.axisXAndHand.w) * cross(f.axisX, f.axisY);
  f.normal = input.normalAndBounce.xyz;
  f.tangent = input.tangent;
  f.V = Mirrored(GetWorldSpaceNormalizeViewDir(input.positionWSAndUnit.xyz));
  f.facing = facing;
  f.color = input.color;
  f.body = input.uvAndBody.zw;
  f.bounce0 = input.bounce0;
  f.bounce1 = input.bounce1;
  f.bounce2 = input.normalAndBounce.w;
  hl_Shading d = hl_passBegin(f, hl_tuning());
  d.surface.normalVariance = hl_normalSpread(ddx(d.surface.glossN), ddy(d.surface.glossN));
  return d;
}

// Where light enters the far side on its way here.
float3 EntryPoint(hl_Shading d, float3 positionWS, float3 toLight) {
  return positionWS + toLight * (MetresPerUnit * hl_entryDepth(d, Mirrored(toLight)));
}

float4 ShadeMainLight(hl_Shading d, float3 positionWS) {
  Light source = GetMainLight(TransformWorldToShadowCoord(positionWS), positionWS, half4(1.0, 1.0, 1.0, 1.0));
  hl_Light light = hl_sunLight(Mirrored(source.direction), source.color * source.distanceAttenuation, light_size);
{{^isOverlay}}
#if defined(_MAIN_LIGHT_SHADOWS_SCREEN) && !defined(_SURFACE_TYPE_TRANSPARENT)
  // Screen-space shadows cover only what the camera sees.
  float entry = 1.0;
#else
  float3 entryWS = EntryPoint(d, positionWS, source.direction);
  float entry = GetMainLight(TransformWorldToShadowCoord(entryWS), entryWS, half4(1.0, 1.0, 1.0, 1.0)).shadowAttenuation;
#endif
  light = hl_withShadow(d, light, source.shadowAttenuation, entry);
{{/isOverlay}}
  return hl_passLight(d, light, hl_tuning());
}

float4 ShadeAdditionalLight(hl_Shading d, float3 positionWS, uint index) {
  Light source = GetAdditionalLight(index, positionWS, half4(1.0, 1.0, 1.0, 1.0));
#if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
  uint slot = index;
#else
  uint slot = GetPerObjectLightIndex(index);
#endif
  hl_Light light = hl_sunLight(Mirrored(source.direction), source.color * source.distanceAttenuation, light_size);
  if (_AdditionalLightsPosition[slot].w > 0.0) {
    // The techniques are tuned to Halflight's falloff, which levels off near the lamp. Dividing Unity's
    // own out of its attenuation leaves the spot's cone.
    float3 toLamp = _AdditionalLightsPosition[slot].xyz - positionWS;
    float2 fading = _AdditionalLightsAttenuation[slot].xy;
    float cone = source.distanceAttenuation / max(DistanceAttenuation(max(dot(toLamp, toLamp), HALF_MIN), fading), 1e-12);
    light = hl_lampLight(d, Mirrored(toLamp) / MetresPerUnit, source.color / hl_square(MetresPerUnit), light_size,
                         rsqrt(fading.x) / MetresPerUnit, saturate(cone));
  }
{{^isOverlay}}
  float3 entryWS = EntryPoint(d, positionWS, source.direction);
  float entry = GetAdditionalLight(index, entryWS, half4(1.0, 1.0, 1.0, 1.0)).shadowAttenuation;
  light = hl_withShadow(d, light, source.shadowAttenuation, entry);
{{/isOverlay}}
  return hl_passLight(d, light, hl_tuning());
}

hl_Ambient AmbientAround(hl_Surface s, InputData inputData) {
  float alpha = sqrt(hl_square(hl_square(s.roughness)) + s.normalVariance);
  hl_Ambient ambient;
  ambient.front = SampleSH(Mirrored(s.N));
  ambient.back = SampleSH(-Mirrored(s.N));
  ambient.reflection = GlossyEnvironmentReflection(
      Mirrored(reflect(-s.V, s.glossN)), inputData.positionWS, sqrt(alpha), 1.0, inputData.normalizedScreenSpaceUV);
  return ambient;
}

float4 ForwardFragment(Varyings input, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target {
  UNITY_SETUP_INSTANCE_ID(input);
  UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
  hl_Shading d = Begin(input, IS_FRONT_VFACE(face, 1.0, -1.0));
  // LIGHT_LOOP_BEGIN reads it by this name.
  InputData inputData = (InputData) 0;
  inputData.positionWS = input.positionWSAndUnit.xyz;
  inputData.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS);
  float4 sum = ShadeMainLight(d, inputData.positionWS);
#if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
  // Clusters hold no directional lights.
  [loop] for (uint sun = 0; sun < min(URP_FP_DIRECTIONAL_LIGHTS_COUNT, MAX_VISIBLE_LIGHTS); sun++) {
    sum += ShadeAdditionalLight(d, inputData.positionWS, sun);
  }
#endif
#if defined(_ADDITIONAL_LIGHTS) || defined(_ADDITIONAL_LIGHTS_VERTEX) || defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
  uint count = GetAdditionalLightsCount();
  LIGHT_LOOP_BEGIN(count)
    sum += ShadeAdditionalLight(d, inputData.positionWS, lightIndex);
  LIGHT_LOOP_END
#endif
  sum.rgb += hl_passAmbient(d, AmbientAround(d.surface, inputData), hl_tuning());
{{#hasClearcoat}}
  sum.rgb += d.coatReflectance * AmbientAround(hl_coatOf(d), inputData).reflection;
{{/hasClearcoat}}
  float4 color = hl_passEnd(d, sum, hl_tuning());
  color.rgb = MixFogColor(color.rgb, unity_FogColor.rgb * color.a, input.positionAndFog.w);
{{#isBlended}}
{{#isCutOut}}
  clip(d.coverage - {{#isAlphaBlended}}0.004{{/isAlphaBlended}}{{^isAlphaBlended}}0.5{{/isAlphaBlended}});
{{/isCutOut}}
  return color * d.coverage;
{{/isBlended}}
{{^isBlended}}
{{#isCutOut}}
  // With multisampling, alpha becomes the samples that are covered.
  color.a = _AlphaToMaskAvailable > 0.0 ? hl_coveredSamples(d.coverage, input.positionCS.xy) : step(0.5, d.coverage);
  clip(color.a - 0.02);
{{/isCutOut}}
  return color;
{{/isBlended}}
}

float4 DepthFragment(Varyings input) : SV_Target {
  UNITY_SETUP_INSTANCE_ID(input);
  UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
{{#isCutOut}}
  clip(Begin(input, 1.0).coverage - 0.5);
{{/isCutOut}}
  return input.positionCS.z;
}

float4 NormalsFragment(Varyings input, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target {
  UNITY_SETUP_INSTANCE_ID(input);
  UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
  hl_Shading d = Begin(input, IS_FRONT_VFACE(face, 1.0, -1.0));
{{#isCutOut}}
  clip(d.coverage - 0.5);
{{/isCutOut}}
  float3 normalWS = Mirrored(d.surface.glossN);
#if defined(_GBUFFER_NORMALS_OCT)
  // The Deferred paths' Accurate G-buffer Normals.
  return float4(PackFloat2To888(saturate(0.5 * PackNormalOctQuadEncode(normalWS) + 0.5)), 0.0);
#else
  return float4(normalWS, 0.0);
#endif
}
