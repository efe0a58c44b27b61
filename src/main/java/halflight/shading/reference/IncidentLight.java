package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;

/**
 * The struct of {@code lib/surface.glsl}, which explains each member. It starts as a white sun of
 * intensity 1 and no size, with nothing in its way.
 */
public final class IncidentLight {
  public Vec3 L = vec3(0, 0, 1);
  public Vec3 color = Vec3.ONE;
  public double shadow = 1;
  public double entryShadow = 1;
  public double falloff = 1;
  public double bounce;
  public double radius;
  public double isLocal;
  public double isScatterBaked;
}
