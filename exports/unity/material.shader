// Exported from Halflight, for the part "{{partInComment}}". {{description}}.
Shader "Halflight/{{lookId}}/{{id}}" {
Properties {
{{#properties}}
{{#opensSection}}
  [Header({{section}})]
{{/opensSection}}
  // {{help}}
{{#isNumber}}
  {{name}} ("{{member}}", Range({{min}}, {{max}})) = {{value}}
{{/isNumber}}
{{#isColor}}
  {{name}} ("{{member}}", Color) = ({{srgb}}, 1)
{{/isColor}}
{{#isChoice}}
  [Enum({{#options}}{{option}}, {{index}}{{^isLast}}, {{/isLast}}{{/options}})] {{name}} ("{{member}}", Float) = {{value}}
{{/isChoice}}
{{/properties}}
{{#textures}}
  [NoScaleOffset] {{name}} ("{{name}}", 2D) = "white" {}
{{/textures}}
}

SubShader {
Tags {
  "RenderPipeline" = "UniversalPipeline"
{{#isBlended}}
  "RenderType" = "Transparent"
  "Queue" = "Transparent+{{order}}"
{{/isBlended}}
{{^isBlended}}
  "RenderType" = "{{#isCutOut}}TransparentCutout{{/isCutOut}}{{^isCutOut}}Opaque{{/isCutOut}}"
  "Queue" = "{{#isCutOut}}AlphaTest{{/isCutOut}}{{^isCutOut}}Geometry{{/isCutOut}}"
{{/isBlended}}
}
Cull {{#isFarSide}}Front{{/isFarSide}}{{^isFarSide}}{{#isTwoSided}}Off{{/isTwoSided}}{{^isTwoSided}}Back{{/isTwoSided}}{{/isFarSide}}

HLSLINCLUDE
{{#isBlended}}
#define _SURFACE_TYPE_TRANSPARENT 1
{{/isBlended}}
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

// The same in every pass, as the SRP Batcher needs.
CBUFFER_START(UnityPerMaterial)
{{#properties}}
  float{{#isColor}}4{{/isColor}} {{name}};
{{/properties}}
{{#maps}}
  float4 {{name}}_TexelSize;
{{/maps}}
CBUFFER_END

{{#textures}}
TEXTURE2D({{name}});
SAMPLER(sampler{{name}});
{{/textures}}

{{library}}

{{passes}}ENDHLSL

// On the Deferred paths, URP draws a ForwardOnly pass after the G-buffer has been lit.
Pass {
  Name "Forward"
  Tags { "LightMode" = "UniversalForwardOnly" }
{{#isBlended}}
  Blend One OneMinusSrcAlpha
{{/isBlended}}
{{^isBlended}}
{{#isCutOut}}
  AlphaToMask On
{{/isCutOut}}
{{/isBlended}}
  ZWrite {{#isOverlay}}Off{{/isOverlay}}{{^isOverlay}}{{#isAlphaBlended}}Off{{/isAlphaBlended}}{{^isAlphaBlended}}On{{/isAlphaBlended}}{{/isOverlay}}
  HLSLPROGRAM
  #pragma target 3.5
  #pragma vertex CameraVertex
  #pragma fragment ForwardFragment
{{^isOverlay}}
  #pragma multi_compile_fragment _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
  #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
  #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
  #pragma multi_compile_fragment _ _REFLECTION_PROBE_BLENDING
  #pragma multi_compile_fragment _ _REFLECTION_PROBE_BOX_PROJECTION
{{/isOverlay}}
  #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
  #pragma multi_compile_fragment _ _LIGHT_COOKIES
  #if UNITY_VERSION >= 60010000
    #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
    #pragma multi_compile_fragment _ _REFLECTION_PROBE_ATLAS
  #else
    #pragma multi_compile _ _FORWARD_PLUS
  #endif
  #pragma multi_compile_fog
  #pragma multi_compile_instancing
  ENDHLSL
}
{{#isSurface}}

Pass {
  Name "ShadowCaster"
  Tags { "LightMode" = "ShadowCaster" }
  ColorMask 0
  HLSLPROGRAM
  #pragma target 3.5
  #pragma vertex ShadowVertex
  #pragma fragment DepthFragment
  #pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW
  #pragma multi_compile_instancing
  ENDHLSL
}
{{/isSurface}}
{{^isBlended}}

Pass {
  Name "DepthOnly"
  Tags { "LightMode" = "DepthOnly" }
  ColorMask R
  HLSLPROGRAM
  #pragma target 3.5
  #pragma vertex CameraVertex
  #pragma fragment DepthFragment
  #pragma multi_compile_instancing
  ENDHLSL
}

Pass {
  Name "DepthNormalsOnly"
  Tags { "LightMode" = "DepthNormalsOnly" }
  HLSLPROGRAM
  #pragma target 3.5
  #pragma vertex CameraVertex
  #pragma fragment NormalsFragment
  #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
  #pragma multi_compile_instancing
  ENDHLSL
}
{{/isBlended}}
}
}
