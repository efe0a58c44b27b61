package halflight.rig;

import halflight.scene.Affine;
import halflight.scene.Clip;
import halflight.scene.geometry.Vectors;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A rig's joint matrices and morph weights, in one clip. Setting its time allocates nothing. */
public final class RigPose {
  /** How often a clip is measured. A long one gets fewer to a second. */
  private static final int SAMPLES_A_SECOND = 12;

  private static final int LEAST_SAMPLES = 24;
  private static final int MOST_SAMPLES = 240;

  /** By joint, into model space. */
  public final Affine[] matrices;

  /** By morph. */
  public final double[] weights;

  public final Rig rig;

  private final NodePose nodes;
  private final @Nullable RootMotion rootMotion;

  /** By morph: the weight that wins over the clip's, or NaN. */
  private final double[] givenWeights;

  private final Affine inner = new Affine();
  private final Vector3d correction = new Vector3d();
  private final float[] point = new float[3];

  /** The file's own pose. */
  public RigPose(Rig rig) {
    this(rig, null, Map.of(), null);
  }

  /**
   * @param morphs weights by name, which win over the clip's
   * @param inPlaceAbout if the clip's travel is to be taken out, the upright direction in model
   *     space
   */
  public RigPose(
      Rig rig, @Nullable Clip clip, Map<String, ?> morphs, @Nullable Vector3d inPlaceAbout) {
    this.rig = rig;
    nodes = new NodePose(rig.nodes(), clip);
    rootMotion =
        clip == null || inPlaceAbout == null ? null : new RootMotion(rig, clip, inPlaceAbout);
    matrices = new Affine[rig.joints().size()];
    for (int i = 0; i < matrices.length; i++) {
      matrices[i] = new Affine();
      place(i);
    }
    weights = new double[rig.morphs().size()];
    givenWeights = new double[weights.length];
    for (int i = 0; i < weights.length; i++) {
      Object given = morphs.get(rig.morphs().get(i).name());
      givenWeights[i] = given instanceof Double weight ? weight : Double.NaN;
    }
    setTime(0);
  }

  /** Of the clip, in seconds; 0 with none. */
  public double duration() {
    return nodes.duration;
  }

  /** Whether a joint's matrix may differ from that of the file's own pose. */
  public boolean moves(int joint) {
    return nodes.isMoved(rig.joints().get(joint).node());
  }

  /** From the clip's start, with no looping. */
  public void setTime(double seconds) {
    nodes.setTime(seconds);
    if (rootMotion != null) {
      rootMotion.correction(nodes, seconds, correction);
    }
    for (int i = 0; i < matrices.length; i++) {
      if (moves(i)) {
        place(i);
      }
    }
    for (int i = 0; i < weights.length; i++) {
      Rig.Morph morph = rig.morphs().get(i);
      weights[i] =
          Double.isNaN(givenWeights[i])
              ? nodes.morphWeight(morph.node(), morph.target())
              : givenWeights[i];
    }
  }

  /** Writes a vertex's place in model space, as {@code host/skinning.vert} finds it. */
  public void position(int vertex, float[] out, int at) {
    RigVertices all = rig.vertices();
    for (int axis = 0; axis < 3; axis++) {
      point[axis] = all.positions()[3 * vertex + axis];
      out[at + axis] = 0;
    }
    for (int i = all.offsetStarts()[vertex]; i < all.offsetStarts()[vertex + 1]; i++) {
      double weight = weights[all.morphs()[i]];
      if (weight != 0) {
        Vectors.add(point, 0, all.offsets(), RigVertices.OFFSET_STRIDE * i, 3, weight);
      }
    }
    for (int i = all.influenceStarts()[vertex]; i < all.influenceStarts()[vertex + 1]; i++) {
      for (int axis = 0; axis < 3; axis++) {
        out[at + axis] += (float) (all.weights()[i] * matrices[all.joints()[i]].apply(point, axis));
      }
    }
  }

  /** Writes the xyz of each vertex of the hull. */
  public void hull(float[] out) {
    for (int i = 0; i < rig.hull().length; i++) {
      position(rig.hull()[i], out, 3 * i);
    }
  }

  /** Gives out the hull at even steps through the whole clip, in one array. It changes the time. */
  public void sweep(Consumer<float[]> visit) {
    int steps =
        (int) Math.max(LEAST_SAMPLES, Math.min(duration() * SAMPLES_A_SECOND, MOST_SAMPLES));
    float[] points = new float[3 * rig.hull().length];
    for (int step = duration() > 0 ? 0 : steps; step <= steps; step++) {
      setTime(duration() * step / steps);
      hull(points);
      visit.accept(points);
    }
  }

  private void place(int index) {
    Rig.Joint joint = rig.joints().get(index);
    double[] m =
        joint
            .outer()
            .times(nodes.world(joint.node()).times(joint.inner(), inner), matrices[index])
            .m;
    if (rootMotion != null && rootMotion.carries(joint.node())) {
      m[12] += correction.x;
      m[13] += correction.y;
      m[14] += correction.z;
    }
  }
}
