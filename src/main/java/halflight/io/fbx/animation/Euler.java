package halflight.io.fbx.animation;

import java.util.List;
import org.joml.Quaterniond;

/** FBX's rotations: degrees about x, y and z, in one of six orders. */
final class Euler {
  /** By the value of RotationOrder. The first axis is turned about first. */
  private static final List<String> ORDERS = List.of("xyz", "xzy", "yzx", "yxz", "zxy", "zyx");

  private Euler() {}

  static Quaterniond rotation(double[] degrees, int order) {
    String axes = ORDERS.get(order >= 0 && order < ORDERS.size() ? order : 0);
    Quaterniond rotation = new Quaterniond();
    for (int i = 2; i >= 0; i--) {
      int axis = axes.charAt(i) - 'x';
      double half = Math.toRadians(degrees[axis]) / 2;
      double sine = Math.sin(half);
      rotation.mul(
          axis == 0 ? sine : 0, axis == 1 ? sine : 0, axis == 2 ? sine : 0, Math.cos(half));
    }
    return rotation;
  }
}
