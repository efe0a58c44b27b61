package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.step;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.square;
import static java.lang.Math.max;

/** The twin of {@code lib/simplex.glsl}. An {@code int} holds the bits of a {@code uint}. */
public final class SimplexGlsl {
  private SimplexGlsl() {}

  public static int mixStep(int target, int source, int places) {
    return (target ^ source) - Integer.rotateLeft(source, places);
  }

  public static int jenkins(int x, int y, int z) {
    int c = mixStep(z, y, 14);
    int a = mixStep(x, c, 11);
    int b = mixStep(y, a, 25);
    c = mixStep(c, b, 16);
    a = mixStep(a, c, 4);
    b = mixStep(b, a, 14);
    return mixStep(c, b, 24);
  }

  public static Vec3 simplexGradient(int hash) {
    int at = 2 * (hash & 15);
    return vec3((0x520a4646 >>> at) & 3, (0x25281919 >>> at) & 3, (0x0a5500aa >>> at) & 3).minus(1);
  }

  public static double simplexCorner(Vec3 corner, Vec3 offset) {
    int column = jenkins((int) corner.z(), 0, 0xdeadbeef) ^ 0xdeadbeef;
    int hash = jenkins((int) corner.x(), (int) corner.y(), column);
    return square(square(max(0.5 - dot(offset, offset), 0))) * dot(simplexGradient(hash), offset);
  }

  public static double usimplex(Vec3 p) {
    Vec3 origin = p.plus((p.x() + p.y() + p.z()) / 3).map(Math::floor);
    Vec3 d = p.minus(origin).plus((origin.x() + origin.y() + origin.z()) / 6);
    Vec3 beatsNext = vec3(step(d.y(), d.x()), step(d.z(), d.y()), 1 - step(d.z(), d.x()));
    Vec3 beatsPrevious = Vec3.ONE.minus(beatsNext.zxy());
    // For zeros and ones, the minimum equals the product.
    Vec3 first = beatsNext.times(beatsPrevious);
    Vec3 second = beatsNext.plus(beatsPrevious).minus(first);
    return 0.5
        + 34
            * (simplexCorner(origin, d)
                + simplexCorner(origin.plus(first), d.minus(first).plus(1.0 / 6))
                + simplexCorner(origin.plus(second), d.minus(second).plus(1.0 / 3))
                + simplexCorner(origin.plus(1), d.minus(0.5)));
  }
}
