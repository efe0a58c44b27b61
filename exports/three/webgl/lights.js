// WebGLRenderer's lights, shadow maps and environment, as host.js takes them.

const shadows = /* glsl */ `
#include <shadowmap_pars_fragment>
#ifdef USE_SHADOWMAP
  #ifdef USE_REVERSED_DEPTH_BUFFER
    #define BIASED(depth, bias) depth - bias
    #define CUBE_DEPTH(depth) (1.0 - depth)
  #else
    #define BIASED(depth, bias) depth + bias
    #define CUBE_DEPTH(depth) depth
  #endif
  // One comparison to a tap, where three.js's own filter would make five.
  #ifdef SHADOWMAP_TYPE_PCF
    #define FLAT_MAP sampler2DShadow
    #define CUBE_MAP samplerCubeShadow

    float flatTap(FLAT_MAP map, vec2 size, float bias, vec4 at) {
      vec3 place = at.xyz / at.w;
      bool isInMap = place.xy == saturate(place.xy) && place.z <= 1.0;
      return isInMap ? textureLod(map, vec3(tapInMap(place.xy, size), BIASED(place.z, bias)), 0.0) : 1.0;
    }
  #else
    #define FLAT_MAP sampler2D
    #define CUBE_MAP samplerCube

    float flatTap(FLAT_MAP map, vec2 size, float bias, vec4 at) {
      return getShadow(map, size, 1.0, bias, 0.0, at);
    }
  #endif

  // settings holds the shadow's intensity, bias and radius.
  void addFlatShadow(FLAT_MAP map, mat4 matrix, vec2 size, vec3 settings) {
    vec4 here = matrix * vec4(vWorld, 1.0);
    mat4 rows = transpose(matrix);
    beginShadow(abs(here.w) / (size.y * length(rows[1].xyz - rows[3].xyz * 0.5)), settings.z);
    for (int k = 0; k < SHADOW_TAPS; k++) {
      if (needsShadowTap(k)) {
        vec4 at = matrix * vec4(shadowTap(k), 1.0);
        addShadowTap(k, at.w > 0.0 ? flatTap(map, size, settings.y, at) : 1.0);
      }
    }
    endShadow(settings.x);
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

    float cubeTap(CUBE_MAP map, PointLightShadow shadow, vec3 at) {
      float near = shadow.shadowCameraNear;
      float far = shadow.shadowCameraFar;
      #ifdef SHADOWMAP_TYPE_PCF
        float z = max3(abs(at));
        float depth = far * (z - near) / (z * (far - near));
        vec4 place = vec4(at, BIASED(CUBE_DEPTH(depth), shadow.shadowBias));
        return z >= near && z <= far ? textureGrad(map, place, vec3(0.0), vec3(0.0)) : 1.0;
      #else
        return getPointShadow(map, shadow.shadowMapSize, 1.0, shadow.shadowBias, 0.0, vec4(at, 1.0), near, far);
      #endif
    }

    void addCubeShadow(CUBE_MAP map, mat4 matrix, PointLightShadow shadow) {
      vec3 here = (matrix * vec4(vWorld, 1.0)).xyz;
      beginShadow(2.0 * length(here) / shadow.shadowMapSize.x, shadow.shadowRadius);
      for (int k = 0; k < SHADOW_TAPS; k++) {
        if (needsShadowTap(k)) addShadowTap(k, cubeTap(map, shadow, (matrix * vec4(shadowTap(k), 1.0)).xyz));
      }
      endShadow(shadow.shadowIntensity);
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

// What white Lambert that faces this way would show.
vec3 diffuseAround(vec3 normalWorld) {
  vec3 N = mat3(viewMatrix) * normalWorld;
  vec3 irradiance = ambientLightColor;
  #if NUM_HEMI_LIGHTS > 0
    for (int k = 0; k < NUM_HEMI_LIGHTS; k++) irradiance += getHemisphereLightIrradiance(hemisphereLights[k], N);
  #endif
  #ifdef USE_ENVMAP
    irradiance += getIBLIrradiance(N);
  #endif
  return irradiance / PI;
}

// The direction is given as the normal and the view too, so that three.js looks straight along it.
vec3 reflectionAlong(vec4 directionAndRoughness) {
  vec3 R = mat3(viewMatrix) * directionAndRoughness.xyz;
  vec3 reflection = getIndirectLightRadiance(R, R, directionAndRoughness.w);
  #ifdef USE_ENVMAP
    reflection += getIBLRadiance(R, R, directionAndRoughness.w);
  #endif
  return reflection;
}

void addLights() {
  // three.js's lights are in view space. A vector times this matrix is in the world.
  mat3 view = mat3(viewMatrix);
  vec3 point = (viewMatrix * vec4(vWorld, 1.0)).xyz;
  int n = 0;
  vec3 toLamp;
  #if NUM_SUN_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_SUN_LIGHTS; i++) {
      beginSun(sunLights[i].direction * view, sunLights[i].color, lightSizes[n++]);
      #if defined(USE_SHADOWMAP) && UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS
        if (receiveShadow) addFlatShadow(sunShadowMap[i], cascadeMatrix(UNROLLED_LOOP_INDEX), SETTINGS(sunLightShadows[i]));
      #endif
      addLight();
    }
    #pragma unroll_loop_end
  #endif
  #if NUM_DIR_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_DIR_LIGHTS; i++) {
      beginSun(directionalLights[i].direction * view, directionalLights[i].color, lightSizes[n++]);
      #if defined(USE_SHADOWMAP) && UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS
        if (receiveShadow) addFlatShadow(directionalShadowMap[i], directionalShadowMatrix[i], SETTINGS(directionalLightShadows[i]));
      #endif
      addLight();
    }
    #pragma unroll_loop_end
  #endif
  #if NUM_POINT_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_POINT_LIGHTS; i++) {
      toLamp = pointLights[i].position - point;
      beginLamp(toLamp * view, pointLights[i].color, lightSizes[n++], pointLights[i].distance, pointLights[i].decay, 1.0);
      #if defined(USE_SHADOWMAP) && !defined(SHADOWMAP_TYPE_VSM) && UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS
        if (receiveShadow) addCubeShadow(pointShadowMap[i], pointShadowMatrix[i], pointLightShadows[i]);
      #endif
      addLight();
    }
    #pragma unroll_loop_end
  #endif
  #if NUM_SPOT_LIGHTS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_SPOT_LIGHTS; i++) {
      toLamp = spotLights[i].position - point;
      beginLamp(toLamp * view, spotLights[i].color, lightSizes[n++], spotLights[i].distance, spotLights[i].decay,
          spotBeam(toLamp, spotLights[i].direction, spotLights[i].coneCos, spotLights[i].penumbraCos));
      #if defined(USE_SHADOWMAP) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS
        if (receiveShadow) addFlatShadow(spotShadowMap[i], spotLightMatrix[i], SETTINGS(spotLightShadows[i]));
      #endif
      addLight();
    }
    #pragma unroll_loop_end
  #endif
  vec3 N = shadingNormal();
  addAmbient(diffuseAround(N), diffuseAround(-N), reflectionAlong(mirrored(false)), reflectionAlong(mirrored(true)));
}
`;
