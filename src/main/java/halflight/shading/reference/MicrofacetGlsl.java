package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

/** The twin of {@code lib/microfacet.glsl}. */
public final class MicrofacetGlsl {
  private MicrofacetGlsl() {}

  public static double ggx(Vec3 N, Vec3 V, Vec3 L, double a2) {
    double NoL = clamp01(dot(N, L));
    double NoV = clamp(dot(N, V), 1e-4, 1);
    double HoH = dot(V.plus(L), V.plus(L));
    double spread = max(HoH - (1 - a2) * square(dot(N, L) + dot(N, V)), a2 * HoH);
    double masking = NoL * sqrt(mix(NoV * NoV, 1, a2)) + NoV * sqrt(mix(NoL * NoL, 1, a2));
    return 0.5 * a2 * NoL * HoH * HoH / max(spread * spread * masking, 1e-36);
  }

  public static double widened(double alpha, Surface s, IncidentLight light) {
    return min(alpha * alpha + s.normalVariance + 0.25 * square(light.radius), 1);
  }

  public static boolean canShine(Surface s, IncidentLight light) {
    return dot(s.N, light.L) > -0.15 && light.shadow * light.falloff > 0;
  }

  public static double glossLobe(Surface s, IncidentLight light, double alpha) {
    return ggx(s.glossN, s.V, light.L, widened(alpha, s, light))
        * ease(-0.15, 0, dot(s.N, light.L));
  }

  public static double schlick(double r0, double cosine) {
    double x = 1 - clamp01(cosine);
    return r0 + (1 - r0) * x * square(x * x);
  }

  public static double halfPhaseCosine(Surface s, IncidentLight light) {
    return 0.5 * length(s.V.plus(light.L));
  }

  public static double reflectance(Surface s, double r0) {
    double grazing = max(square(1 - s.roughness), r0);
    return mix(r0, grazing, schlick(0, dot(s.glossN, s.V))) * square(s.occlusion);
  }
}
