package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.unit;
import static java.lang.Math.min;

/** The twin of {@code lib/surface.glsl}. */
public final class SurfaceGlsl {
  private SurfaceGlsl() {}

  public static Vec3 bumped(Surface s, double strength) {
    return unit(s.N.plus(s.bump.times(strength)));
  }

  public static Vec3 alongSurface(Surface s, Vec3 gradient) {
    Vec3 world =
        s.axisX
            .times(gradient.x())
            .plus(s.axisY.times(gradient.y()))
            .plus(s.axisZ.times(gradient.z()));
    return world.minus(s.N.times(dot(world, s.N)));
  }

  public static double resolved(Surface s, double sizeMm) {
    return 1 - ease(0.35, 1, s.pixelSize * s.mmPerUnit / sizeMm);
  }

  public static Vec3 arriving(IncidentLight light) {
    return light.color.times(light.shadow * light.falloff);
  }

  public static Vec3 ambientAlbedo(Surface s) {
    return s.albedo.map(a -> a * s.occlusion / (1 - 0.8 * (1 - s.occlusion) * min(a, 1)));
  }
}
