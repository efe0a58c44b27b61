package halflight.shading.reference;

/** The struct of {@code lib/surface.glsl}. It starts with glTF's defaults, which change nothing. */
public final class Extensions {
  public Vec3 specularColor = Vec3.ONE;
  public double specular = 1;
  public Vec3 sheenColor = Vec3.ZERO;
  public double sheenRoughness;
  public double ior = 1.5;
  public double clearcoat;
  public double clearcoatRoughness;
  public double clearcoatBump = 1;
}
