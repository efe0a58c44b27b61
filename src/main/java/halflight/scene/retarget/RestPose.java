package halflight.scene.retarget;

import halflight.scene.Affine;
import halflight.scene.Node;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A file's nodes in its own pose, as positions, rotations and scales in the world. */
final class RestPose {
  private final List<Node> nodes;
  private final List<Affine> worlds = new ArrayList<>();

  RestPose(List<Node> nodes) {
    this.nodes = nodes;
    for (int i = 0; i < nodes.size(); i++) {
      worlds.add(parentWorld(i).times(nodes.get(i).transform().toMatrix(), new Affine()));
    }
  }

  /** A node's transform in its parts, even if its file gave a matrix. */
  Transform local(int node) {
    Transform given = nodes.get(node).transform();
    double[] m = given.matrix();
    if (m.length == 0) {
      return given;
    }
    Affine matrix = given.toMatrix();
    Quaterniond q = rotationOf(matrix);
    double[] scale = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      scale[axis] = signedLength(matrix, axis);
    }
    return new Transform(
        new double[] {m[12], m[13], m[14]},
        new double[] {q.x, q.y, q.z, q.w},
        scale,
        new double[0]);
  }

  Vector3d position(int node) {
    double[] m = worlds.get(node).m;
    return new Vector3d(m[12], m[13], m[14]);
  }

  /** Without the node's own scale, which its rotation keys do not pass through. */
  Quaterniond rotation(int node) {
    double[] q = local(node).rotation();
    return parentRotation(node).mul(new Quaterniond(q[0], q[1], q[2], q[3])).normalize();
  }

  Quaterniond parentRotation(int node) {
    return rotationOf(parentWorld(node));
  }

  /** The world's units to one unit of a node's translation; negative in a mirror. */
  double parentScale(int node) {
    Affine world = parentWorld(node);
    return (signedLength(world, 0) + signedLength(world, 1) + signedLength(world, 2)) / 3;
  }

  private Affine parentWorld(int node) {
    int parent = nodes.get(node).parent();
    return parent == Node.NONE ? Transform.IDENTITY.toMatrix() : worlds.get(parent);
  }

  /** A mirror counts as a scale of −1 along every axis, which commutes with any rotation. */
  private static double signedLength(Affine matrix, int axis) {
    double[] m = matrix.m;
    double length = Vector3d.length(m[4 * axis], m[4 * axis + 1], m[4 * axis + 2]);
    return matrix.mirrors() ? -length : length;
  }

  private static Quaterniond rotationOf(Affine matrix) {
    double[] m = matrix.m;
    Matrix3d axes = new Matrix3d(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]);
    Quaterniond rotation =
        new Quaterniond().setFromUnnormalized(axes.scale(matrix.mirrors() ? -1 : 1)).normalize();
    // A scale of zero leaves no rotation to find.
    return rotation.isFinite() ? rotation : rotation.identity();
  }
}
