package halflight.bake;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.rig.ExtremePoses;
import halflight.rig.Rig;
import halflight.rig.RigFormat;
import halflight.rig.RigPose;
import halflight.scene.Bounds;
import halflight.scene.Transform;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;

/**
 * Bakes a model that may move. What its own pose hides, such as an eyelid's fold or the side under
 * an arm, would show as a stain once it is uncovered. So occlusion is also traced in a few other
 * poses.
 */
public final class PosedBake {
  /** Two bakes of the same surface differ by about this much, through their noise. */
  private static final double NOISE = 0.05;

  private PosedBake() {}

  /** {@code baker} takes a model in one pose, and what to tell its progress. */
  public static Bake of(
      Model model, BiFunction<Model, DoubleConsumer, Bake> baker, DoubleConsumer progress) {
    if (model.rig().length == 0) {
      return baker.apply(model, progress);
    }
    Mesh mesh = model.mesh();
    short[] values = baker.apply(model, done -> progress.accept(0.5 * done)).values();
    Rig rig = RigFormat.read(model.rig(), mesh.positions(), mesh.normals());
    List<RigPose> poses =
        ExtremePoses.of(
            rig, vertex -> 1 - values[vertex * Bake.STRIDE + Bake.OCCLUSION] / Bake.ONE);
    for (int i = 0; i < poses.size(); i++) {
      double start = i + poses.size();
      Model posed =
          model.withMesh(Mesh.forRays(positions(poses.get(i)), mesh.uvs(), mesh.indices()));
      if (Double.isFinite(Bounds.of(posed.mesh().positions()).radius())) {
        addUncovered(
            values,
            baker
                .apply(posed, done -> progress.accept(0.5 * (start + done) / poses.size()))
                .values());
      }
    }
    progress.accept(1);
    return new Bake(values);
  }

  /** Centred, since a clip may carry the model far off. */
  private static float[] positions(RigPose pose) {
    float[] positions = new float[3 * pose.rig.vertices().count()];
    for (int at = 0; at < positions.length; at += 3) {
      pose.position(at / 3, positions, at);
    }
    Transform.IDENTITY
        .toMatrix()
        .apply(positions, 0, positions.length / 3, Bounds.of(positions).center());
    return positions;
  }

  private static void addUncovered(short[] values, short[] posed) {
    for (int at = 0; at < values.length; at += Bake.STRIDE) {
      double gain = posed[at + Bake.OCCLUSION] - values[at + Bake.OCCLUSION];
      double kept = gain * Math.max(0, Math.min(gain / (NOISE * Bake.ONE) - 0.5, 1));
      values[at + Bake.UNCOVERED] = (short) Math.max(values[at + Bake.UNCOVERED], (int) kept);
    }
  }
}
