// GGX highlights and Fresnel reflectance.
#include "lib/surface.glsl"

// pi * D * G / (4 N.V): the highlight of a light of intensity 1, cosine included, Fresnel left out.
// G is Smith's height-correlated term (Heitz 2014), and a2 is alpha squared.
float ggx(vec3 N, vec3 V, vec3 L, float a2) {
  float NoL = clamp01(dot(N, L));
  // Mapped normals can face away from the eye, where G would divide by zero.
  float NoV = clamp(dot(N, V), 1e-4, 1.0);
  // H is left at its length, which the last line divides out.
  float HoH = dot(V + L, V + L);
  // The floor is the peak of D, which rounding would overshoot in a sharp highlight.
  float spread = max(HoH - (1.0 - a2) * square(dot(N, L) + dot(N, V)), a2 * HoH);
  float masking = NoL * sqrt(mix(NoV * NoV, 1.0, a2)) + NoV * sqrt(mix(NoL * NoL, 1.0, a2));
  // This floor takes over only where H is zero.
  return 0.5 * a2 * NoL * HoH * HoH / max(spread * spread * masking, 1e-36);
}

// The square of alpha, widened by the light's size and by how much the normal turns within the pixel.
float widened(float alpha, Surface s, Light light) {
  return min(alpha * alpha + s.normalVariance + 0.25 * square(light.radius), 1.0);
}

// Whether the light can make a highlight here at all. Most lights miss most of a model.
bool canShine(Surface s, Light light) {
  return dot(s.N, light.L) > -0.15 && light.shadow * light.falloff > 0.0;
}

// Bump must not catch a light that is below the mesh's own horizon.
float glossLobe(Surface s, Light light, float alpha) {
  return ggx(s.glossN, s.V, light.L, widened(alpha, s, light)) * ease(-0.15, 0.0, dot(s.N, light.L));
}

float schlick(float r0, float cosine) {
  float x = 1.0 - clamp01(cosine);
  return r0 + (1.0 - r0) * x * square(x * x);
}

// The cosine of half the phase, which is V.H.
float halfPhaseCosine(Surface s, Light light) {
  return 0.5 * length(s.V + light.L);
}

// The share of the environment that a rough surface reflects: Fresnel whose grazing peak sinks
// with roughness, dimmed in creases.
float reflectance(Surface s, float r0) {
  float grazing = max(square(1.0 - s.roughness), r0);
  return mix(r0, grazing, schlick(0.0, dot(s.glossN, s.V))) * square(s.occlusion);
}
