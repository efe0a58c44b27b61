package halflight.shading.reference;

/** The struct of {@code lib/surface.glsl}, which explains each member. It starts dark. */
public final class Ambient {
  public Vec3 front = Vec3.ZERO;
  public Vec3 back = Vec3.ZERO;
  public Vec3 reflection = Vec3.ZERO;
}
