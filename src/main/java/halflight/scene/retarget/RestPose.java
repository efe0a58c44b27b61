package halflight.scene.retarget;

import halflight.scene.Affine;
import halflight.scene.Node;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.List;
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
    return nodes.get(node).transform().inParts();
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
    return parentWorld(node).rotation(new Quaterniond());
  }

  /** The world's units to one unit of a node's translation; negative in a mirror. */
  double parentScale(int node) {
    Affine world = parentWorld(node);
    return (world.scale(0) + world.scale(1) + world.scale(2)) / 3;
  }

  private Affine parentWorld(int node) {
    int parent = nodes.get(node).parent();
    return parent == Node.NONE ? Transform.IDENTITY.toMatrix() : worlds.get(parent);
  }
}
