package halflight.build.generate.map;

import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Noise;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The deep furrows of an old oak, cut into the maps of a younger one. They tile both ways. */
public final class Furrows {
  /** Ridges across the map, and along it. */
  private static final int COLUMNS = 14;

  private static final int ROWS = 2;

  /** In texels of a map 1,024 wide. */
  private static final double DEPTH = 18;

  /** 0 in a furrow, and 1 on a ridge. */
  private final ImageChannel height;

  /** A ridge is a long Voronoi cell. */
  public Furrows(int side) {
    double[] jitter = new Random(5).doubles(2 * COLUMNS * ROWS, 0.15, 0.85).toArray();
    height =
        ImageChannel.of(
            side,
            side,
            (x, y) -> {
              double u = (double) x / side;
              double v = (double) y / side;
              double across = COLUMNS * u + 0.4 * wobble(u, v, 1);
              return smoothstep(
                  -0.06, 0.3, toEdge(across, ROWS * v + 0.1 * wobble(u, v, 9), jitter));
            });
  }

  /** Ridges weather to grey, and furrows stay dark. */
  public FloatImage color(FloatImage bark) {
    return FloatImage.of(
        3,
        c ->
            height.paint(
                (x, y) -> {
                  double ridge = height.at(x, y);
                  double grey = 0.5 * bark.channel(1).at(x, y) + 0.3;
                  return mix(bark.channel(c).at(x, y), grey, 0.45 * ridge)
                      * mix(0.3, 1.15, Math.sqrt(ridge));
                }));
  }

  public FloatImage normals(FloatImage bark) {
    double scale = 0.5 * DEPTH * height.width() / 1024;
    return FloatImage.of(
        3,
        c ->
            height.paint(
                (x, y) -> {
                  Vector3d normal = new Vector3d();
                  for (int axis = 0; axis < 3; axis++) {
                    normal.setComponent(axis, 2 * bark.channel(axis).at(x, y) - 1);
                  }
                  normal.x -= scale * (height.at(x + 1, y) - height.at(x - 1, y));
                  normal.y += scale * (height.at(x, y + 1) - height.at(x, y - 1));
                  return 0.5 + 0.5 * normal.normalize().get(c);
                }));
  }

  /** Noise on a torus, which has no seams. */
  private static double wobble(double u, double v, int seed) {
    Vector3d onTorus = new Vector3d(1, 0, 0).rotateZ(2 * Math.PI * v).add(2, 0, 0);
    return Noise.fractal(onTorus.rotateY(2 * Math.PI * u), 1.2, 4, 0.55, seed);
  }

  /** From the nearest cell's edge, in widths of a cell whichever way that edge runs. */
  private static double toEdge(double x, double y, double[] jitter) {
    List<Vector2d> middles = new ArrayList<>();
    for (int i = 0; i < 15; i++) {
      int column = (int) Math.floor(x) + i % 3 - 1;
      int row = (int) Math.floor(y) + i / 3 - 2;
      int cell = 2 * (Math.floorMod(row, ROWS) * COLUMNS + Math.floorMod(column, COLUMNS));
      // Staggered, or the ends of the ridges would line up in rings round the trunk.
      double along = row + jitter[cell + 1] + 3.0 * Math.floorMod(column, 7) / 7 % 1;
      middles.add(new Vector2d(column + jitter[cell] - x, along - y));
    }
    middles.sort(Comparator.comparingDouble(Vector2d::lengthSquared));
    Vector2d own = middles.get(0);
    double least = Double.MAX_VALUE;
    for (Vector2d other : middles.subList(1, middles.size())) {
      double apart = Math.hypot(other.x - own.x, (other.y - own.y) * ROWS / COLUMNS);
      least = Math.min(least, 0.5 * (other.lengthSquared() - own.lengthSquared()) / apart);
    }
    return least;
  }
}
