// Runs a pass under the lights and the environment, and writes the picture.
#include "host/fragment.glsl"
#include "host/pixel-shadows.glsl"
#include "host/output.glsl"
#include "lib/environment.glsl"
#include "pass"
#include "layers"

in vec4 vBounce[2];

Light shadowedLight(int i, vec3 point, PixelShadows shadows) {
  Light light = unshadowedLight(i, point);
  light.bounce = max((i < 4 ? vBounce[0] : vBounce[1])[i & 3], 0.0);
  if (castsShadow(i)) {
    light.shadow = shadows.of[i].x;
    light.entryShadow = shadows.of[i].y;
  }
  return light;
}

Ambient ambientAround(Surface s) {
  float alpha = sqrt(square(square(s.roughness)) + s.normalVariance);
  vec3 mirrored = reflect(-s.V, s.glossN);
  return Ambient(
      uDisplay.ambient * environmentDiffuse(s.N, uToSun, uSunColor, uEnvironment),
      uDisplay.ambient * environmentDiffuse(-s.N, uToSun, uSunColor, uEnvironment),
      uDisplay.ambient * environmentRadiance(mirrored, alpha, uToSun, uSunColor, uEnvironment));
}

// Lights are written out one by one. A compiler then does just once what they have in common, and
// no ramp or map is read in a loop.
#define ADD(i) if (i < LIGHT_COUNT) sum += passLight(d, shadowedLight(i, point, shadows), t);

void main() {
  Tuning t = tuning();
  Fragment f = thisFragment();
  bool isInLayer = IS_IN_LAYER;
  if (IS_ALPHA_BLENDED && !IS_OVERLAY) {
    // Most of a blend's fragments are clear or in another slice. They end at once, unless one of the
    // same four pixels needs them for its derivatives. A clear cornea has no map, and still glints.
    float needed = (HAS_COLOR_MAP ? step(LEAST_COVERAGE, cutOut(f, t.part)) : 1.0) * float(isInLayer);
    needed += fwidth(needed);
    if (needed + fwidth(needed) == 0.0) {
      discard;
    }
  }
  PixelShadows shadows = findShadows(bareShading(f, t.part));
  Shading d = passBegin(f, t);
  d.surface.normalVariance = normalSpread(dFdx(d.surface.glossN), dFdy(d.surface.glossN));
  // cut-out.frag has chosen a cut-out's samples, but its clear parts may lie in another surface's plane.
  if ((IS_CUT_OUT || IS_OVERLAY) && (!isInLayer || d.coverage < (IS_OVERLAY ? LEAST_OPACITY : LEAST_COVERAGE))) {
    discard;
  }
#ifdef IS_SCENERY
  d.surface.occlusion *= 1.0 - contactShadow(vWorld);
#endif
  vec3 point = IS_OVERLAY ? vWorld + f.V * d.litNearer : vWorld;
  vec4 sum = vec4(0.0);
  ADD(0) ADD(1) ADD(2) ADD(3) ADD(4) ADD(5) ADD(6) ADD(7)
  if (uDisplay.ambient > 0.0) {
    sum.rgb += passAmbient(d, ambientAround(d.surface), t);
    if (HAS_CLEARCOAT) {
      sum.rgb += d.coatReflectance * ambientAround(coatOf(d)).reflection;
    }
  }
  vec4 color = passEnd(d, sum, t);
  if (uEnvironment.type == ENVIRONMENT_TYPE_SKY && !IS_OVERLAY && !IS_UNLIT) {
    color.rgb = hazed(color.rgb, f.V, distance(uEye, vWorld), uToSun, uSunColor, uEnvironment);
  }
  oColor = vec4(dithered(toneMapped(color.rgb, uDisplay)), color.a);
  if (IS_OVERLAY || IS_ALPHA_BLENDED) {
    oColor *= d.coverage;
  }
}
