package halflight.build.generate.sculpt;

import static halflight.build.generate.Curves.bell;
import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Vertex;
import halflight.build.generate.rig.AlienSkeleton;
import java.util.List;
import org.joml.Vector3d;

/** A fan of spines with a web between them, where an ear was. It is closed, and very thin. */
final class AlienFin {
  /** From the top one down, each from a root under the skin to its tip. */
  private static final List<Spline> SPINES =
      List.of(
          Spline.through(5.4, 8.2, 3.6, 10.2, 12.2, 0.2, 13.4, 16.6, -4.2, 14.6, 21.6, -9.4),
          Spline.through(5.5, 7.6, 3, 10.3, 10.2, -0.6, 13.6, 12.8, -4.8, 15.8, 16, -9.6),
          Spline.through(5.4, 7, 2.5, 9.8, 8.2, -1, 12.8, 9.2, -4.7, 15.2, 10.6, -8.8),
          Spline.through(5, 6.3, 2.1, 8.9, 6.3, -1, 11.4, 5.9, -4, 13.4, 5.7, -7.4),
          Spline.through(4.4, 5.6, 1.8, 7.7, 4.6, -0.8, 9.5, 3.2, -3.1, 10.8, 1.8, -5.8),
          Spline.through(3.6, 5, 1.6, 6.2, 3.1, -0.4, 7.2, 1.1, -2.1, 7.7, -1, -4));

  private static final int COLUMNS_PER_WEB = 10;
  private static final int COLUMNS = COLUMNS_PER_WEB * (SPINES.size() - 1);
  private static final int ROWS = 22;

  private AlienFin() {}

  static void addBoth(ModelBuilder model) {
    for (int side : new int[] {1, -1}) {
      model.grid(
          2 * COLUMNS,
          ROWS,
          (column, row) -> {
            int face = column <= COLUMNS ? -side : side;
            double fan = crowded(COLUMNS - Math.abs(column - COLUMNS));
            double out = (double) row / ROWS;
            Vector3d at = onFace(fan, out, face).mul(side, 1, 1);
            // Maps the fin to the scalp's part of the normal map, which has pores but no facial
            // features.
            Vertex vertex = new Vertex(at).uv(0.36 + 0.05 * fan, 0.16 - 0.13 * out);
            vertex.weights.putAll(AlienSkeleton.finWeights(side, fan / (SPINES.size() - 1), out));
            return vertex.color(tint(fan, out));
          });
    }
  }

  private static Vector3d tint(double fan, double out) {
    double spine = bell(fan - Math.rint(fan), mix(0.2, 0.08, out));
    double rim = smoothstep(0.88, 1, out);
    return new Vector3d(AlienPaint.DARK)
        .lerp(AlienPaint.PALE, smoothstep(0.2, 0.6, out))
        .lerp(AlienPaint.BRUISE, Math.max(spine, 0.7 * rim));
  }

  /**
   * A column's position, counted in spines from the top one. Columns are denser at each spine, to
   * make it round.
   */
  private static double crowded(int column) {
    double even = (double) column / COLUMNS_PER_WEB;
    return even - 0.115 * Math.sin(2 * Math.PI * even);
  }

  private static Vector3d onFace(double fan, double out, int face) {
    double last = SPINES.size() - 1;
    double toSpine = Math.abs(fan - Math.rint(fan));
    double web = Math.sin(Math.PI * toSpine);
    double along = out * (1 - 0.21 * Math.pow(web, 0.75));
    Vector3d across =
        middle(Math.min(last, fan + 0.1), along).sub(middle(Math.max(0, fan - 0.1), along));
    Vector3d normal = middle(fan, along + 0.01).sub(middle(fan, along)).cross(across).normalize();
    double gap = middle(2, along).distance(middle(3, along));
    double spine = mix(0.34, 0.07, along) * bell(toSpine * gap, mix(0.42, 0.16, along));
    double leading = 0.3 * (1 - along) * bell(fan * gap, 0.8);
    double rim =
        Math.sqrt(smoothstep(0, 0.09, Math.min(fan, last - fan)) * smoothstep(1, 0.95, out));
    double half = (0.035 + spine + leading + 0.5 * smoothstep(0.4, 0, along)) * rim;
    double billow = web * along * 0.35;
    return middle(fan, along).fma(face * half + billow, normal);
  }

  private static Vector3d middle(double fan, double along) {
    return new Spline(SPINES.stream().map(spine -> spine.at(along)).toList())
        .at(fan / (SPINES.size() - 1));
  }
}
