package halflight.build.generate.sculpt;

import static halflight.build.generate.Curves.bell;
import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Spheres;
import halflight.build.generate.Vertex;
import halflight.build.generate.rig.AlienSkeleton;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The eyeballs, and the lids that open over them in an almond. In the left eye's own space x runs
 * to the outer corner, y up and z out of the head; the right eye is its mirror image.
 */
final class AlienEye {
  private static final Matrix4dc TO_HEAD =
      new Matrix4d()
          .translate(3.35, 8.5, 7.35)
          .rotateY(Math.toRadians(38))
          .rotateX(Math.toRadians(6))
          .rotateZ(Math.toRadians(24));
  private static final Matrix4dc FROM_HEAD = TO_HEAD.invertAffine(new Matrix4d());
  private static final Vector3dc BALL = new Vector3d(3.75, 2.4, 2.35);
  private static final double HALF_LENGTH = 3.15;
  private static final double HALF_HEIGHT = 1.5;

  /** The radius of each lid's edge. */
  private static final double ARC =
      (HALF_LENGTH * HALF_LENGTH + HALF_HEIGHT * HALF_HEIGHT) / (2 * HALF_HEIGHT);

  /** The ball sinks in a blink, as a frog's does. A lid's straight path would otherwise cut it. */
  private static final double SINK = 0.4;

  /** Where the lids meet, from −1 at the lower one to 1 at the upper. */
  private static final double SHUT_AT = -0.4;

  private AlienEye() {}

  static void addBalls(ModelBuilder model) {
    for (int side : new int[] {1, -1}) {
      model.grid(
          36,
          24,
          (column, row) -> {
            // Only the front half is visible, but the ball must be closed to bake as a solid.
            Vector3d unit = Spheres.direction(side * column / 36.0, 1 - row / 24.0);
            Vector3d normal = TO_HEAD.transformDirection(new Vector3d(unit).div(BALL));
            Vector3d at = TO_HEAD.transformPosition(unit.mul(BALL));
            Vertex vertex = new Vertex(at.mul(side, 1, 1)).normal(normal.mul(side, 1, 1));
            Vector3d sunk = TO_HEAD.transformDirection(new Vector3d(0, 0, -SINK));
            vertex.morphs.put(AlienSkeleton.BLINK, sunk.mul(side, 1, 1));
            return vertex;
          });
    }
  }

  /** How far a point of the skin is outside the lids' edge; large on the far side of the head. */
  static double fromLids(Vector3dc p) {
    Vector3d q = local(p);
    return almond(q) + Math.max(0, -1.5 - q.z);
  }

  /** Moves the skin round an eye onto its lids, and the skin between them behind the ball. */
  static Vector3d socket(Vector3d p) {
    Vector3d q = local(p);
    double out = almond(q);
    double upper = smoothstep(-0.9, 0.9, q.y);
    double lid =
        mix(0.17, 0.3, upper) * smoothstep(-0.2, 0.14, out) - 0.6 * smoothstep(0.04, -0.5, out);
    double hold = smoothstep(mix(1.7, 1.5, upper), 0.1, out) * smoothstep(-3, -1.5, q.z);
    double folds = -mix(0.1, 0.2, upper) * bell(out - 0.6, 0.14) - 0.07 * bell(out - 1.1, 0.15);
    q.z =
        mix(q.z, ballHeight(q) + lid, hold)
            + folds * smoothstep(-3, -1.5, q.z) * smoothstep(3.9, 2, Math.abs(q.x));
    return TO_HEAD.transformPosition(q).mul(p.x < 0 ? -1 : 1, 1, 1);
  }

  /**
   * How far a point of the skin moves as the lids shut. They roll over the ball, about its length.
   */
  static Vector3d blink(Vector3dc p) {
    Vector3d q = local(p);
    double half = Math.sqrt(Math.max(0, ARC * ARC - q.x * q.x)) - ARC + HALF_HEIGHT;
    double pull = smoothstep(1.65, 0.45, almond(q)) * smoothstep(-1, 0, q.z);
    if (half <= 0 || pull == 0) {
      return new Vector3d();
    }
    double radius = Math.max(ballHeight(new Vector3d(q.x, 0, 0)) + 0.2, 1);
    double middle = middleLine(q.x);
    double from = middle + Math.max(-half, Math.min(half, q.y - middle));
    double angle = Math.asin((middle + SHUT_AT * half) / radius) - Math.asin(from / radius);
    Vector3d move = new Vector3d(q).rotateX(-angle * pull).sub(q);
    return TO_HEAD.transformDirection(move).mul(p.x() < 0 ? -1 : 1, 1, 1);
  }

  private static Vector3d local(Vector3dc p) {
    return FROM_HEAD.transformPosition(new Vector3d(Math.abs(p.x()), p.y(), p.z()));
  }

  /** Nearly the distance to two arcs that meet in points. */
  private static double almond(Vector3dc q) {
    double y = q.y() - middleLine(q.x());
    return Math.hypot(q.x(), Math.hypot(y, 0.1) + ARC - HALF_HEIGHT) - ARC;
  }

  /** The height midway between the lids. The inner corner is drawn down. */
  private static double middleLine(double x) {
    double t = x / HALF_LENGTH;
    return 0.12 * (1 - t * t) + 0.22 * t * t * t / (1 + t * t * t * t / 4);
  }

  /**
   * The height of the ball's front. It levels off past the rim, where the square root is undefined.
   */
  private static double ballHeight(Vector3dc q) {
    double square = 1 - Math.pow(q.x() / BALL.x(), 2) - Math.pow(q.y() / BALL.y(), 2);
    return BALL.z() * Math.sqrt((square + Math.hypot(square, 0.15)) / 2);
  }
}
