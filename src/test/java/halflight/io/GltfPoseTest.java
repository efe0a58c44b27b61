package halflight.io;

import static halflight.io.Loads.assertFaces;
import static halflight.io.Loads.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import halflight.build.JvmJson;
import halflight.io.gltf.SimpleGlb;
import halflight.mesh.Model;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Skins, morphs, instances and hidden nodes, on the triangle (0,0,0), (1,0,0), (0,1,0). */
final class GltfPoseTest {
  @Test
  void aSkinIsPosedByItsJointsAndNotByItsNode() {
    // The third vertex follows the second joint, which has risen by 200 since it was bound.
    GltfSample file =
        skinned("{'children':[2],'scale':[0.01,0.01,0.01]},{'translation':[0,300,0]}")
            .floats(
                "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0,
                0, 1, 0, 0, -100, 0, 1)
            .with("skins", "[{'joints':[1,2],'inverseBindMatrices':4}]");
    assertArrayEquals(new double[] {0.01, 2.01, 0}, file.read().size(), 1e-6);
  }

  @Test
  void aSkinTurnsNormalsAndIsNotInsideOutInAMirror() {
    assertFaces(
        skinned("{'children':[2],'rotation':[0,0.70710678,0,0.70710678]},{}").read(), 1, 0, 0);
    assertFaces(skinned("{'children':[2],'scale':[-1,1,1]},{}").read(), 0, 0, 1);
  }

  @Test
  void anAvatarOfTheOldVrmIsTurnedRoundSkinnedOrNot() {
    for (GltfSample file : List.of(new GltfSample(), skinned("{'children':[2]},{}"))) {
      assertFaces(file.with("extensions", "{'VRMC_vrm':{}}").read(), 0, 0, 1);
      assertFaces(file.with("extensions", "{'VRM':{}}").read(), 0, 0, -1);
      assertNull(SimpleGlb.open(file.glb().bytes(), JvmJson::parse));
    }
  }

  @Test
  void aJointOutOfRangeIsRefused() {
    assertRefused("a joint is out of range", skinned("{}").with("skins", "[{'joints':[1]}]").glb());
  }

  @Test
  void aNodesMorphWeightsOverrideItsMeshes() {
    GltfSample file = new GltfSample().floats("VEC3", 0, 0, 0, 4, 0, 0, 0, 0, 0);
    file.with(
        "meshes",
        "[{'weights':[0.5],'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':1}]}]}]");
    assertEquals(3, file.read().size()[0]);
    assertEquals(5, file.with("nodes", "[{'mesh':0,'weights':[1]}]").read().size()[0]);
  }

  @Test
  void instancesArePlacedInsideTheirNode() {
    GltfSample file =
        new GltfSample().floats("VEC3", 0, 0, 0, 0, 0, 3).floats("VEC3", 1, 1, 1, -1, 1, 1);
    Model model = instanced(file, "'TRANSLATION':1,'SCALE':2").read();
    assertEquals(2, model.triangles());
    assertArrayEquals(new double[] {4, 2, 6}, model.size());
    assertFaces(model, 0, 0, 1);
  }

  @Test
  void instancesCountTowardTheLimit() {
    GltfSample file = new GltfSample().accessor("'componentType':5126", "VEC3", 10_000_001);
    assertRefused("10 million", instanced(file, "'TRANSLATION':1").glb());
  }

  @Test
  void aHiddenNodeHidesItsChildren() {
    GltfSample file = new GltfSample();
    file.with(
        "nodes",
        "[{'mesh':0,'children':[1]},"
            + "{'children':[2],'extensions':{'KHR_node_visibility':{'visible':false}}},{'mesh':0}]");
    assertEquals(1, file.read().triangles());
  }

  @Test
  void aFileWithNoSceneShowsItsNodesOrElseItsMeshes() {
    GltfSample file = new GltfSample().with("scenes", "[]");
    assertEquals(
        2, file.with("nodes", "[{'mesh':0},{'children':[0],'mesh':0}]").read().triangles());
    assertEquals(1, file.with("nodes", "[]").read().triangles());
  }

  private static GltfSample instanced(GltfSample file, String attributes) {
    return file.with(
        "nodes",
        "[{'mesh':0,'scale':[2,2,2],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{%s}}}}]"
            .formatted(attributes));
  }

  /** Its weights do not sum to 1, as after rounding. */
  private static GltfSample skinned(String joints) {
    return new GltfSample()
        .floats("VEC4", 0, 9, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)
        .floats("VEC4", 0.9f, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0)
        .floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1)
        .primitives("{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2,'NORMAL':3}}")
        .with("skins", "[{'joints':[1,2]}]")
        .with("scenes", "[{'nodes':[0,1]}]")
        .with("nodes", "[{'mesh':0,'skin':0,'scale':[7,7,7]}," + joints + "]");
  }
}
