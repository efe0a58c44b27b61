package halflight.build.generate.sculpt;

import static halflight.build.generate.Curves.bell;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Curves;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The tint of the alien's skin, countershaded as a fish's is: a dark back and a pale throat. */
final class AlienPaint {
  static final Vector3dc PALE = new Vector3d(1, 0.98, 0.94);
  static final Vector3dc DARK = new Vector3d(0.46, 0.6, 0.58);
  static final Vector3dc BRUISE = new Vector3d(0.36, 0.22, 0.42);

  /**
   * Tints are quantised below 8 bits to compress better. Interpolation across triangles hides the
   * steps.
   */
  private static final double LEVELS = 51;

  private AlienPaint() {}

  /** One for each point. */
  static List<Vector3d> tints(SculptMesh skin) {
    List<Vector3d> normals = skin.normals();
    List<Vector3d> smooth = skin.relaxed(p -> 1, 14).points();
    return IntStream.range(0, smooth.size())
        .mapToObj(
            i -> {
              Vector3d p = skin.points().get(i);
              return tint(p, new Vector3d(p).sub(smooth.get(i)).dot(normals.get(i)));
            })
        .toList();
  }

  /** {@code relief} is the height in centimetres above the surface round about. */
  private static Vector3d tint(Vector3dc p, double relief) {
    double face = smoothstep(1, 9, p.z()) * smoothstep(15, 7, p.y()) * smoothstep(-8, -2, p.y());
    double throat =
        bell(p.x(), 3.2 + 4 * smoothstep(-14, -22, p.y()))
            * smoothstep(-1, 3, p.z())
            * smoothstep(2, -3, p.y());
    double pale = Math.max(face, throat) + 0.45 * smoothstep(0.05, 0.35, relief);
    double sore =
        0.9 * smoothstep(1.5, 0.1, AlienEye.fromLids(p)) + 0.8 * smoothstep(-0.01, -0.13, relief);
    return new Vector3d(DARK)
        .lerp(PALE, Curves.saturate(pale))
        .lerp(BRUISE, Curves.saturate(sore))
        .mul(LEVELS)
        .round()
        .div(LEVELS);
  }
}
