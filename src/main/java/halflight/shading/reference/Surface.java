package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;

/**
 * The struct of {@code lib/surface.glsl}, which explains each member. It starts as white, open and
 * seen head-on. Like a struct it is filled in by assignment, so {@link #copy} it first.
 */
public final class Surface {
  public Vec3 axisX = vec3(1, 0, 0);
  public Vec3 axisY = vec3(0, 1, 0);
  public Vec3 axisZ = vec3(0, 0, 1);
  public Vec3 N = axisZ;
  public Vec3 V = axisZ;
  public Vec3 bump = Vec3.ZERO;
  public Vec3 albedo = Vec3.ONE;
  public double painted;
  public double roughness = 0.5;
  public double metallic;
  public double specular = 0.5;
  public double thinness = 1;
  public double thicknessMm;
  public double occlusion = 1;
  public double facing = 1;
  public double mmPerUnit = 1;
  public double pixelSize;
  public double normalVariance;
  public Vec3 glossN = axisZ;
  public Vec3 tangent = axisY;
  public Vec2 pattern = new Vec2(0, 0);

  public Surface copy() {
    Surface s = new Surface();
    s.axisX = axisX;
    s.axisY = axisY;
    s.axisZ = axisZ;
    s.N = N;
    s.V = V;
    s.bump = bump;
    s.albedo = albedo;
    s.painted = painted;
    s.roughness = roughness;
    s.metallic = metallic;
    s.specular = specular;
    s.thinness = thinness;
    s.thicknessMm = thicknessMm;
    s.occlusion = occlusion;
    s.facing = facing;
    s.mmPerUnit = mmPerUnit;
    s.pixelSize = pixelSize;
    s.normalVariance = normalVariance;
    s.glossN = glossN;
    s.tangent = tangent;
    s.pattern = pattern;
    return s;
  }
}
