package halflight.build.generate.sculpt;

import halflight.build.generate.Curves;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Noise;
import halflight.build.generate.Spheres;
import halflight.build.generate.Vertex;
import org.joml.Vector3d;

/** The folded mass inside the cranium. */
final class AlienCore {
  private static final int COLUMNS = 80;
  private static final int ROWS = 56;

  private AlienCore() {}

  static void add(ModelBuilder model) {
    model.grid(
        COLUMNS,
        ROWS,
        (column, row) ->
            new Vertex(at(Spheres.direction((double) column / COLUMNS, 1 - (double) row / ROWS))));
  }

  /** Furrows follow the zeros of a noise, which wind as a brain's do; a cleft parts two halves. */
  private static Vector3d at(Vector3d unit) {
    Vector3d smooth = new Vector3d(unit).mul(6, 10.5, 5.2);
    Vector3d mirrored = new Vector3d(Math.abs(smooth.x), 0.6 * smooth.y, smooth.z);
    double furrow = Curves.bell(Noise.at(mirrored, 0.5, 2), 0.16);
    double cleft = Curves.bell(smooth.x, 0.6);
    return smooth
        .mul(1 - 0.12 * Math.max(furrow, 1.4 * cleft))
        .rotateX(Math.toRadians(-56))
        .add(0, 17, -4.2);
  }
}
