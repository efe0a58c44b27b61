package halflight.io.fbx.animation;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.io.file.Limits;
import halflight.json.BadInputException;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A model's place under its parent. Pivots, offsets and the rotations before and after its own all
 * come down to one translation, rotation and scale.
 */
public final class FbxNode {
  /** Where the parts of a {@link #sample} start. The last undoes the parent's scale. */
  static final int TRANSLATION = 0;

  static final int ROTATION = 3;
  static final int SCALE = 7;
  static final int COMPENSATION = 10;

  /**
   * Values of InheritType. With the usual one, 1, a parent's scale acts along the parent's axes.
   */
  private static final int SCALE_ON_OWN_AXES = 0;

  private static final int IGNORE_PARENT_SCALE = 2;

  /** A scale is kept this far from zero, so that a child can undo it. */
  private static final double LEAST_SCALE = 1e-9;

  public final FbxObject object;
  public final @Nullable FbxNode parent;
  public final boolean isVisible;

  /** Null if the parent's whole matrix is inherited; else the parent. */
  private final @Nullable FbxNode compensated;

  /** The ancestor whose whole scale multiplies its own, axis by axis. */
  private final @Nullable FbxNode scaleSource;

  private final int depth;
  private final int rotationOrder;
  private final Quaterniond preRotation;
  private final Quaterniond postRotationInverse;
  private final Vector3d scalingPivot;

  /** From the scaling pivot to the rotation pivot, and from there to the parent's origin. */
  private final Vector3d innerOffset;

  private final Vector3d outerOffset;
  private boolean hasCompensatingChild;

  private FbxNode(FbxObject object, @Nullable FbxNode parent, boolean isLowerDetail) {
    this.object = object;
    this.parent = parent;
    depth = parent == null ? 1 : parent.depth + 1;
    Limits.checkNodeDepth(depth);
    isVisible =
        !isLowerDetail
            && object.number("Visibility", 1) != 0
            && (parent == null
                || parent.isVisible
                || object.number("Visibility Inheritance", 1) == 0);
    double inherit = object.number("InheritType", 1);
    compensated = inherit == SCALE_ON_OWN_AXES || inherit == IGNORE_PARENT_SCALE ? parent : null;
    scaleSource =
        compensated != null && inherit == IGNORE_PARENT_SCALE
            ? compensated.scaleSource
            : compensated;
    if (compensated != null) {
      compensated.hasCompensatingChild = true;
    }
    boolean hasRotationSpace =
        object.number("RotationActive", 1) != 0
            && object.number("RotationSpaceForLimitOnly", 0) == 0;
    rotationOrder = hasRotationSpace ? (int) object.number("RotationOrder", 0) : 0;
    preRotation =
        Euler.rotation(hasRotationSpace ? object.vector("PreRotation", 0) : new double[3], 0);
    postRotationInverse =
        Euler.rotation(hasRotationSpace ? object.vector("PostRotation", 0) : new double[3], 0)
            .conjugate();
    scalingPivot = vector("ScalingPivot", 0);
    innerOffset = vector("ScalingOffset", 0).add(scalingPivot).sub(vector("RotationPivot", 0));
    outerOffset = vector("RotationOffset", 0).add(vector("RotationPivot", 0));
  }

  /** All the file's models, each after its parent. */
  public static List<FbxNode> hierarchy(FbxDocument file) {
    List<FbxObject> models = file.all("Model", "");
    Map<FbxObject, List<FbxObject>> children = new HashMap<>();
    for (FbxObject model : models) {
      children.computeIfAbsent(parentOf(model), parent -> new ArrayList<>()).add(model);
    }
    List<FbxNode> nodes = new ArrayList<>();
    addChildren(null, children, nodes);
    if (nodes.size() < models.size()) {
      throw new BadInputException("its nodes form a cycle");
    }
    return nodes;
  }

  public static Transform transform(Vector3d translation, Quaterniond rotation, Vector3d scale) {
    return new Transform(
        new double[] {translation.x, translation.y, translation.z},
        new double[] {rotation.x, rotation.y, rotation.z, rotation.w},
        new double[] {scale.x, scale.y, scale.z},
        new double[0]);
  }

  /** From the space of its mesh, whose positions are relative to an origin, into its own. */
  public Transform geometric(double[] origin) {
    Quaterniond rotation = Euler.rotation(object.vector("GeometricRotation", 0), 0);
    Vector3d scale = vector("GeometricScaling", 1);
    Vector3d moved = rotation.transform(new Vector3d(origin).mul(scale));
    return transform(moved.add(vector("GeometricTranslation", 0)), rotation, scale);
  }

  /** Its matrix is translation × compensation × rotation × scale. */
  double[] sample(Take take, double time) {
    Quaterniond q =
        new Quaterniond(preRotation)
            .mul(take.rotation(object, rotationOrder, time))
            .mul(postRotationInverse);
    Vector3d scale = ownScale(take, time);
    Vector3d t = q.transform(new Vector3d(scalingPivot).mul(scale).negate().add(innerOffset));
    t.add(outerOffset).add(new Vector3d(take.value(object, Take.TRANSLATION, 0, time)));
    Vector3d s = scale.mul(wholeScale(scaleSource, take, time));
    Vector3d c = wholeScale(compensated, take, time);
    return new double[] {
      t.x, t.y, t.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z, 1 / c.x, 1 / c.y, 1 / c.z
    };
  }

  /** The inputs of a take that its {@link #sample} depends on. */
  List<Take.Input> inputs(Take take) {
    List<Take.Input> inputs = new ArrayList<>();
    for (String property : List.of(Take.TRANSLATION, Take.ROTATION, Take.SCALING)) {
      inputs.addAll(take.inputs(object, property));
    }
    for (FbxNode above = compensated; above != null; above = above.scaleSource) {
      inputs.addAll(take.inputs(above.object, Take.SCALING));
    }
    return inputs;
  }

  private Vector3d ownScale(Take take, double time) {
    double[] scale = take.value(object, Take.SCALING, 1, time);
    for (int i = 0; hasCompensatingChild && i < 3; i++) {
      scale[i] = Math.abs(scale[i]) < LEAST_SCALE ? LEAST_SCALE : scale[i];
    }
    return new Vector3d(scale);
  }

  private static Vector3d wholeScale(@Nullable FbxNode node, Take take, double time) {
    Vector3d scale = new Vector3d(1);
    for (FbxNode above = node; above != null; above = above.scaleSource) {
      scale.mul(above.ownScale(take, time));
    }
    return scale;
  }

  private Vector3d vector(String property, double fallback) {
    return new Vector3d(object.vector(property, fallback));
  }

  private static FbxObject parentOf(FbxObject model) {
    for (FbxObject.Link link : model.destinations) {
      if (link.property().isEmpty() && link.object().is("Model", "")) {
        return link.object();
      }
    }
    return FbxObject.BLANK;
  }

  private static void addChildren(
      @Nullable FbxNode parent, Map<FbxObject, List<FbxObject>> children, List<FbxNode> nodes) {
    FbxObject above = parent == null ? FbxObject.BLANK : parent.object;
    boolean isLowerDetail = false;
    for (FbxObject child : children.getOrDefault(above, List.of())) {
      FbxNode node = new FbxNode(child, parent, isLowerDetail);
      isLowerDetail |= node.isVisible && above.is("Model", "LodGroup");
      nodes.add(node);
      addChildren(node, children, nodes);
    }
  }
}
