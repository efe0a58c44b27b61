// three.js's lights, shadows and environment, as Halflight's shading takes them.

// The scene's shadow maps are read twice: round the point, and where the light enters the body.
const shadows = /* glsl */ `
#include <shadowmap_pars_fragment>
#ifdef USE_SHADOWMAP
  #ifdef SHADOWMAP_TYPE_PCF
    #define FLAT_MAP sampler2DShadow
    #define CUBE_MAP samplerCubeShadow
  #else
    #define FLAT_MAP sampler2D
    #define CUBE_MAP samplerCube
  #endif
  const int HERE_TAPS = 4;
  const int TAPS = 7;

  // The world positions of a shadow's taps, and how many texels each spans.
  struct Probe {
    vec3 taps[TAPS];
    float radius;
  };

  Probe probeAt(hl_Shading d, hl_Light light, float texel, float radius) {
    float unitLength = length(vAxes[1]);
    vec3 L = light.L;
    // A sheet's normals may be bent, and its lit side is whichever faces the light.
    vec3 facet = normalize(cross(dFdx(vWorld), dFdy(vWorld)));
    vec3 N = hl_isSheet(d) ? facet * sign(dot(facet, L)) : normalize(vWorldNormal) * (hl_IS_TWO_SIDED ? d.surface.facing : 1.0);
    float blur = texel * radius + unitLength * hl_shadowBlur(d, light, hl_tuning());
    float lift = 1.5 * texel + 0.6 * blur * (1.0 - pow2(saturate(dot(N, L))));
    float angle = PI2 * fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984)));
    vec3 across = normalize(cross(L, abs(L.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 along = cross(L, across);
    float depth = unitLength * hl_entryDepth(d, L);
    Probe probe;
    probe.radius = 0.6 * blur / texel;
    for (int k = 0; k < TAPS; k++) {
      float turned = angle + PI_HALF * float(k);
      vec3 aside = 0.5 * blur * (cos(turned) * across + sin(turned) * along);
      // A tap follows the surface toward the light but never away, so a slope does not shade itself.
      probe.taps[k] = vWorld + aside + (k < HERE_TAPS
          ? N * lift + L * (texel + max(-dot(aside, N), 0.0) / max(dot(N, L), 0.2))
          : L * (depth + min(depth, 0.5 * unitLength) * (0.2 + 0.3 * float(k - HERE_TAPS))));
    }
    return probe;
  }

  vec2 tapWeight(int k) {
    return k < HERE_TAPS ? vec2(1.0 / float(HERE_TAPS), 0.0) : vec2(0.0, 1.0 / float(TAPS - HERE_TAPS));
  }

  hl_Light inFlatShadow(hl_Shading d, hl_Light light, FLAT_MAP map, mat4 matrix, vec2 size, vec3 settings) {
    vec4 here = matrix * vec4(vWorld, 1.0);
    mat4 rows = transpose(matrix);
    float texel = abs(here.w) / (size.y * length(rows[1].xyz - rows[3].xyz * 0.5));
    Probe probe = probeAt(d, light, texel, settings.z);
    vec2 lit = vec2(0.0);
    for (int k = 0; k < TAPS; k++) {
      vec4 at = matrix * vec4(probe.taps[k], 1.0);
      lit += tapWeight(k) * (at.w > 0.0 ? getShadow(map, size, settings.x, settings.y, probe.radius, at) : 1.0);
    }
    return hl_withShadow(d, light, lit.x, lit.y);
  }

  #define SETTINGS(shadow) shadow.shadowMapSize, vec3(shadow.shadowIntensity, shadow.shadowBias, shadow.shadowRadius)

  #if NUM_DIR_LIGHT_SHADOWS > 0
    uniform mat4 directionalShadowMatrix[NUM_DIR_LIGHT_SHADOWS];
  #endif
  #if NUM_SPOT_LIGHT_COORDS > 0
    uniform mat4 spotLightMatrix[NUM_SPOT_LIGHT_COORDS];
  #endif
  #if NUM_SUN_LIGHT_SHADOWS > 0
    mat4 cascadeMatrix(int sun) {
      int cascade = sun * SUN_LIGHT_CASCADES;
      float depth = -(viewMatrix * vec4(vWorld, 1.0)).z;
      for (int k = 1; k < SUN_LIGHT_CASCADES && depth >= sunShadowCascade[cascade].y; k++) cascade++;
      return sunShadowMatrix[cascade];
    }
  #endif
  #if NUM_POINT_LIGHT_SHADOWS > 0 && !defined(SHADOWMAP_TYPE_VSM)
    uniform mat4 pointShadowMatrix[NUM_POINT_LIGHT_SHADOWS];

    hl_Light inCubeShadow(hl_Shading d, hl_Light light, CUBE_MAP map, mat4 matrix, PointLightShadow shadow) {
      vec3 here = (matrix * vec4(vWorld, 1.0)).xyz;
      Probe probe = probeAt(d, light, 2.0 * length(here) / shadow.shadowMapSize.x, shadow.shadowRadius);
      vec2 lit = vec2(0.0);
      for (int k = 0; k < TAPS; k++) {
        vec4 at = matrix * vec4(probe.taps[k], 1.0);
        // A tap that is past the lamp has found it inside the body.
        lit += tapWeight(k) * (dot(at.xyz, here) <= 0.0 ? 1.0 : getPointShadow(map, shadow.shadowMapSize,
            shadow.shadowIntensity, shadow.shadowBias, 2.0 * probe.radius, at, shadow.shadowCameraNear, shadow.shadowCameraFar));
      }
      return hl_withShadow(d, light, lit.x, lit.y);
    }
  #endif
#endif
`;

export default /* glsl */ `
#include <lights_pars_begin>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
${shadows}
// In degrees, for suns, then directional, point and spot lights. An array may not be empty.
uniform float lightSizes[NUM_SUN_LIGHTS + NUM_DIR_LIGHTS + NUM_POINT_LIGHTS + NUM_SPOT_LIGHTS + 1];

hl_Light farLight(vec3 direction, vec3 color, float size) {
  return hl_sunLight(direction * mat3(viewMatrix), color / PI, size);
}

// Far off, it is as bright as on any other material. Within a model unit, it levels out.
hl_Light nearLight(hl_Shading d, vec3 toLamp, vec3 color, float size, float range, float decay, float cone) {
  float unitLength = length(vAxes[1]);
  vec3 offset = toLamp * mat3(viewMatrix) / unitLength;
  float scale = pow(1.0 + dot(offset, offset), 1.0 - 0.5 * decay) / (PI * pow(unitLength, decay));
  return hl_lampLight(d, offset, color * scale, size, range > 0.0 ? range / unitLength : 1e6, cone);
}

vec4 directLight(hl_Shading d, hl_Tuning t) {
  vec3 point = (viewMatrix * vec4(vWorld, 1.0)).xyz;
  vec4 sum = vec4(0.0);
  int n = 0;
  hl_Light light;
  vec3 toLamp;
  #if NUM_SUN_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_SUN_LIGHTS; i++) {
      light = farLight(sunLights[i].direction, sunLights[i].color, lightSizes[n++]);
      #if defined(USE_SHADOWMAP) && UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS
        if (receiveShadow) light = inFlatShadow(d, light, sunShadowMap[i], cascadeMatrix(UNROLLED_LOOP_INDEX), SETTINGS(sunLightShadows[i]));
      #endif
      sum += hl_passLight(d, light, t);
    }
    #pragma unroll_loop_end
  #endif
  #if NUM_DIR_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_DIR_LIGHTS; i++) {
      light = farLight(directionalLights[i].direction, directionalLights[i].color, lightSizes[n++]);
      #if defined(USE_SHADOWMAP) && UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS
        if (receiveShadow) light = inFlatShadow(d, light, directionalShadowMap[i], directionalShadowMatrix[i], SETTINGS(directionalLightShadows[i]));
      #endif
      sum += hl_passLight(d, light, t);
    }
    #pragma unroll_loop_end
  #endif
  #if NUM_POINT_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_POINT_LIGHTS; i++) {
      toLamp = pointLights[i].position - point;
      light = nearLight(d, toLamp, pointLights[i].color, lightSizes[n++], pointLights[i].distance, pointLights[i].decay, 1.0);
      #if defined(USE_SHADOWMAP) && !defined(SHADOWMAP_TYPE_VSM) && UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS
        if (receiveShadow) light = inCubeShadow(d, light, pointShadowMap[i], pointShadowMatrix[i], pointLightShadows[i]);
      #endif
      sum += hl_passLight(d, light, t);
    }
    #pragma unroll_loop_end
  #endif
  #if NUM_SPOT_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_SPOT_LIGHTS; i++) {
      toLamp = spotLights[i].position - point;
      light = nearLight(d, toLamp, spotLights[i].color, lightSizes[n++], spotLights[i].distance, spotLights[i].decay,
          hl_coneFalloff(dot(normalize(toLamp), spotLights[i].direction), spotLights[i].coneCos, spotLights[i].penumbraCos));
      #if defined(USE_SHADOWMAP) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS
        if (receiveShadow) light = inFlatShadow(d, light, spotShadowMap[i], spotLightMatrix[i], SETTINGS(spotLightShadows[i]));
      #endif
      sum += hl_passLight(d, light, t);
    }
    #pragma unroll_loop_end
  #endif
  return sum;
}

// What white Lambert with this normal, in view space, would show.
vec3 diffuseAround(vec3 N) {
  vec3 irradiance = ambientLightColor;
  #if NUM_HEMI_LIGHTS > 0
    for (int k = 0; k < NUM_HEMI_LIGHTS; k++) irradiance += getHemisphereLightIrradiance(hemisphereLights[k], N);
  #endif
  #ifdef USE_ENVMAP
    irradiance += getIBLIrradiance(N);
  #endif
  return irradiance / PI;
}

hl_Ambient ambientAround(hl_Surface s) {
  vec3 N = mat3(viewMatrix) * s.N;
  vec3 V = mat3(viewMatrix) * s.V;
  vec3 glossN = mat3(viewMatrix) * s.glossN;
  float roughness = pow(pow4(s.roughness) + s.normalVariance, 0.25);
  vec3 reflection = getIndirectLightRadiance(reflect(-V, glossN), glossN, roughness);
  #ifdef USE_ENVMAP
    reflection += getIBLRadiance(V, glossN, roughness);
  #endif
  return hl_Ambient(diffuseAround(N), diffuseAround(-N), reflection);
}
`;
