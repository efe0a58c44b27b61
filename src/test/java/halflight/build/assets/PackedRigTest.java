package halflight.build.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Vertex;
import halflight.build.generate.rig.AlienIdle;
import halflight.build.generate.rig.AlienSkeleton;
import halflight.build.generate.rig.GeneratedRig;
import halflight.mesh.Model;
import halflight.mesh.PackedModel;
import halflight.rig.Rig;
import halflight.rig.RigFormat;
import halflight.rig.RigPose;
import halflight.scene.Material;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The alien's skeleton and clip on a sheet of its height, packed and read back. */
final class PackedRigTest {
  private final Model model = new PackedModel(ModelPacker.pack(sheet())).model();
  private final float[] own = model.mesh().positions();
  private final Rig rig = RigFormat.read(model.rig(), own, model.mesh().normals());

  @Test
  void theIdleClipStartsAndEndsInTheOwnPoseAndNeverJumps() {
    RigPose pose = new RigPose(rig, rig.clip("Idle"), Map.of(), null);
    assertArrayEquals(own, positions(pose, 0), 1e-6f);
    assertArrayEquals(own, positions(pose, pose.duration()), 1e-6f);
    float[] before = own;
    for (double time = 0; time < pose.duration(); time += 1 / 60.0) {
      float[] now = positions(pose, time);
      assertArrayEquals(before, now, 0.025f, "at " + time);
      before = now;
    }
  }

  @Test
  void eachVertexKeepsItsOwnMorphAndWeightsInTheNewOrder() {
    float[] blinked = positions(new RigPose(rig, null, Map.of(AlienSkeleton.BLINK, 1.0), null), 0);
    float[] turned = positions(new RigPose(rig, rig.clip("Idle"), Map.of(), null), 7);
    for (int at = 0; at < own.length; at += 3) {
      assertEquals(own[at] > 0.01, blinked[at + 2] > own[at + 2] + 0.01, "a blink's vertex");
      if (Math.abs(own[at]) > 0.2 && Math.abs(own[at + 1]) > 0.8) {
        assertEquals(own[at + 1] > 0, Math.abs(turned[at + 2] - own[at + 2]) > 0.02, "the head");
      }
    }
  }

  private float[] positions(RigPose pose, double time) {
    pose.setTime(time);
    float[] positions = new float[own.length];
    for (int vertex = 0; vertex < positions.length / 3; vertex++) {
      pose.position(vertex, positions, 3 * vertex);
    }
    return positions;
  }

  private static Model sheet() {
    ModelBuilder builder = new ModelBuilder();
    builder.grid(
        4, 10, (column, row) -> new Vertex(new Vector3d(5 * column - 10, 5 * row - 25, 0)));
    builder.endPart("Skin", new Material(new float[4], 0, 1, 1, 0, false, Map.of()));
    for (Vertex vertex : builder.vertices()) {
      vertex.weights.putAll(AlienSkeleton.skinWeights(vertex.position));
      vertex.morphs.put(AlienSkeleton.BLINK, new Vector3d(0, 0, vertex.position.x > 0 ? 0.5 : 0));
    }
    GeneratedRig rig =
        new GeneratedRig(
            AlienSkeleton.bones(),
            AlienSkeleton.MORPHS,
            AlienIdle.clip(),
            builder.vertices(),
            builder.toModel());
    return ModelPacker.withRig(builder.model(), rig);
  }
}
