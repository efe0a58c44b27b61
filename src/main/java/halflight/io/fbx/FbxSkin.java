package halflight.io.fbx;

import halflight.io.fbx.document.ArrayDecoder;
import halflight.io.fbx.document.FbxObject;
import halflight.json.BadInputException;
import halflight.scene.Affine;
import halflight.scene.Primitive;
import halflight.scene.SkinBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.joml.Matrix4d;

/** A skin deformer. FBX lists the points of each joint, and a scene the joints of each vertex. */
final class FbxSkin {
  private static final int MAX_INFLUENCES = 8;

  /** Dropping less of a point's weight than this does not show. */
  private static final double NOTICED_SHARE = 0.02;

  /** The transform takes the mesh's node into the joint's, at binding; it may be absent. */
  private record Cluster(FbxObject joint, double[] transform, double[] jointToWorld) {}

  private final String name;
  private final List<Cluster> clusters = new ArrayList<>();

  /** For each point, its heaviest influences in falling order. */
  private final float[] joints;

  private final float[] weights;
  private final float[] totals;

  /** Whether some point has no weight. It follows the mesh's node, as one more joint. */
  private boolean hasUnbound;

  FbxSkin(FbxObject skin, FbxMesh mesh, ArrayDecoder arrays, Consumer<String> warn) {
    name = skin.name;
    arrays.reserve(16.0 * MAX_INFLUENCES * mesh.pointCount);
    joints = new float[MAX_INFLUENCES * mesh.pointCount];
    weights = new float[joints.length];
    totals = new float[mesh.pointCount];
    for (FbxObject cluster : skin.connected("Deformer", "Cluster")) {
      List<FbxObject> linked = cluster.connected("Model", "");
      if (!linked.isEmpty()) {
        add(cluster, linked.get(0), arrays);
      }
    }
    if (skin.data.child("SkinningType").text(0).equals("DualQuaternion")) {
      warn.accept("Dual quaternion skinning is left out: the skin is blended linearly");
    }
    int most = normalize(warn);
    for (int set = 0; 4 * set < most; set++) {
      mesh.polygons.put(Primitive.JOINTS + set, setOfFour(joints, set), 4, mesh.points);
      mesh.polygons.put(Primitive.WEIGHTS + set, setOfFour(weights, set), 4, mesh.points);
    }
  }

  /**
   * For one of the nodes that show the mesh.
   *
   * @param geometric takes the mesh's positions into that node's space
   * @param meshToWorld takes that space into the file's world, in the file's own pose
   */
  SkinBinding bind(
      int node, Affine geometric, Affine meshToWorld, ToIntFunction<FbxObject> nodeOfModel) {
    int[] nodes = new int[clusters.size() + (hasUnbound ? 1 : 0)];
    List<Affine> inverseBinds = new ArrayList<>();
    for (Cluster cluster : clusters) {
      nodes[inverseBinds.size()] = nodeOfModel.applyAsInt(cluster.joint);
      Affine toJoint =
          cluster.transform.length == 16
              ? new Affine(cluster.transform)
              : inverse(cluster.jointToWorld).times(meshToWorld, new Affine());
      inverseBinds.add(toJoint.times(geometric, new Affine()));
    }
    if (hasUnbound) {
      nodes[clusters.size()] = node;
      inverseBinds.add(geometric);
    }
    return new SkinBinding(name, nodes, inverseBinds);
  }

  private void add(FbxObject cluster, FbxObject joint, ArrayDecoder arrays) {
    int[] points = arrays.ints(cluster.data.child("Indexes"));
    double[] shares = arrays.doubles(cluster.data.child("Weights"));
    double[] transform = arrays.doubles(cluster.data.child("Transform"));
    double[] jointToWorld = arrays.doubles(cluster.data.child("TransformLink"));
    if (points.length != shares.length) {
      throw new BadInputException(
          "the joint " + joint.name + " does not have one weight for each vertex");
    } else if (transform.length != 16 && jointToWorld.length != 16) {
      throw new BadInputException("the joint " + joint.name + " has no bind matrix");
    }
    for (int i = 0; i < points.length; i++) {
      // Weights outlive the vertices that an artist has deleted.
      if (points[i] >= 0 && points[i] < totals.length && shares[i] > 0 && shares[i] < 1e30) {
        insert(points[i], clusters.size(), (float) shares[i]);
      }
    }
    clusters.add(new Cluster(joint, transform, jointToWorld));
  }

  private void insert(int point, int joint, float weight) {
    totals[point] += weight;
    int first = MAX_INFLUENCES * point;
    int at = first + MAX_INFLUENCES - 1;
    if (weight > weights[at]) {
      for (; at > first && weights[at - 1] < weight; at--) {
        weights[at] = weights[at - 1];
        joints[at] = joints[at - 1];
      }
      weights[at] = weight;
      joints[at] = joint;
    }
  }

  /** Returns the most influences that a point has. */
  private int normalize(Consumer<String> warn) {
    int most = 1;
    boolean hasLost = false;
    for (int point = 0; point < totals.length; point++) {
      int first = MAX_INFLUENCES * point;
      if (weights[first] == 0) {
        hasUnbound = true;
        insert(point, clusters.size(), 1);
      }
      double kept = 0;
      int count = 0;
      while (count < MAX_INFLUENCES && weights[first + count] > 0) {
        kept += weights[first + count++];
      }
      for (int i = 0; i < count; i++) {
        weights[first + i] = (float) (weights[first + i] / kept);
      }
      most = Math.max(most, count);
      hasLost |= kept < totals[point] * (1 - NOTICED_SHARE);
    }
    if (hasLost) {
      warn.accept("Joints past the eight heaviest of a vertex are left out");
    }
    return most;
  }

  private static float[] setOfFour(float[] influences, int set) {
    float[] values = new float[influences.length / MAX_INFLUENCES * 4];
    for (int i = 0; i < values.length; i++) {
      values[i] = influences[(i >> 2) * MAX_INFLUENCES + 4 * set + (i & 3)];
    }
    return values;
  }

  private static Affine inverse(double[] matrix) {
    return new Affine(new Matrix4d().set(matrix).invertAffine().get(new double[16]));
  }
}
