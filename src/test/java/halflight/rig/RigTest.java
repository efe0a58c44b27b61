package halflight.rig;

import static halflight.look.Quoted.json;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.bake.Baker;
import halflight.bake.Cutout;
import halflight.bake.PosedBake;
import halflight.io.ClipPlayer;
import halflight.io.Loads;
import halflight.io.file.ModelFiles;
import halflight.look.Animation;
import halflight.look.param.Values;
import halflight.mesh.Bake;
import halflight.mesh.Model;
import halflight.mesh.RigBuilder;
import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.MorphTarget;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Transform;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rigs as {@code RigBuilder} writes them and {@code rig.js} reads and plays them. */
final class RigTest {
  private static final Vector3d UP = new Vector3d(0, 1, 0);
  private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 2, 0};

  /** The merge poses a scene by other code, so a scene posed key by key says what is right. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void anyRigPutsEachVertexWhereTheMergeOfThatPoseDoes(int seed) {
    Scene scene = new RandomRig(seed).scene();
    Model model = RigBuilder.merge(scene, ModelFiles.NONE);
    Rig rig = rigOf(model);
    List<Vector3d> own = Loads.corners(scene);
    Vector3d low = new Vector3d(own.get(0));
    Vector3d high = new Vector3d(low);
    own.forEach(low::min);
    own.forEach(high::max);
    double radius = low.distance(high) / 2;
    Vector3d center = low.add(high).div(2);
    RigPose pose = new RigPose(rig, rig.clips().get(0).clip(), Map.of(), null);
    float[] found = new float[3];
    for (double seconds : new double[] {1.7, 0, 0.3, 1, 9}) {
      pose.setTime(seconds);
      List<Vector3d> expected = Loads.corners(ClipPlayer.posed(scene, 0, seconds));
      for (int corner = 0; corner < expected.size(); corner++) {
        pose.position(model.mesh().indices()[corner], found, 0);
        Vector3d right = expected.get(corner).sub(center).div(radius);
        assertEquals(0, right.distance(found[0], found[1], found[2]), 1e-4, "at " + seconds);
      }
    }
  }

  @Test
  void aStillModelHasNoRig() {
    Clip held = clip("Held", translation(0, 0, 0, 0, 0, 0, 0));
    assertEquals(0, RigBuilder.merge(scene(held), ModelFiles.NONE).rig().length);
  }

  @Test
  void clipsThatMoveSomethingKeepTheirOrderAndGainNamesOfTheirOwn() {
    Clip.Channel rise = translation(0, 0, 0, 0, 0, 1, 0);
    Model model =
        RigBuilder.merge(
            scene(
                clip("Of the camera", translation(1, 0, 0, 0, 5, 0, 0)),
                clip("", rise),
                clip("Jump", rise),
                clip("Held", translation(0, 0, 0, 0, 0, 0, 0)),
                clip("Jump", rise),
                clip("Broken", translation(0, 0, 0, 0, Float.NaN, 0, 0)),
                clip("Crouched", translation(0, 0, -1, 0))),
            ModelFiles.NONE);
    assertEquals(
        List.of("Clip 1", "Jump", "Jump 2", "Crouched"),
        rigOf(model).clips().stream().map(measured -> measured.clip().name()).toList());
    assertEquals(
        List.of("The clip Broken is left out: a key is NaN or infinite"), model.warnings());
  }

  @Test
  void aClipLoopsAtTimeTimesSpeed() {
    Rig rig = rigOf(scene(clip("Rise", translation(0, 0, 0, 0, 0, 1, 0, 0, 2, 0))));
    assertEquals(0.5, player(rig, "{'clip': 'Rise'}").setTime(4.5), 1e-9);
    assertEquals(1, player(rig, "{'clip': 'Rise', 'speed': 2}").setTime(1.5), 1e-9);
    assertEquals(1.5, player(rig, "{'clip': 'Rise', 'speed': -1}").setTime(0.5), 1e-9);
    assertFalse(player(rig, "{'clip': 'Rise', 'speed': 0}").moves());
    assertFalse(player(rig, "{'clip': 'Of another model'}").isPosed);
  }

  @Test
  void theFloorIsTheLowestThatTheClipReachesAndTheBallHoldsTheMesh() {
    Rig rig = rigOf(scene(clip("Dive", translation(0, 0, 0, 0, 20, -3, 0, 40, 1, 0))));
    RigPlayer player = player(rig, "{'clip': 'Dive'}");
    double unit = Math.sqrt(5) / 2;
    assertEquals(-4 / unit, player.lowest, 1e-5);
    player.setTime(1.5);
    float[] at = new float[3];
    for (int vertex = 0; vertex < 3; vertex++) {
      player.pose.position(vertex, at, 0);
      assertTrue(new Vector3f(at).distance(new Vector3f(player.state)) <= player.state[3] + 1e-5);
    }
    assertTrue(player.state[3] < 3, "it follows the mesh, so shadows keep their detail");
  }

  @Test
  void inPlaceTakesOutTravelButKeepsTheBobAndTheSway() {
    float[] keys = new float[3 * 41];
    float[] times = new float[41];
    for (int key = 0; key < times.length; key++) {
      times[key] = key / 20f;
      keys[3 * key] = (float) (0.03 * Math.sin(2 * Math.PI * times[key]));
      keys[3 * key + 1] = 0.2f * times[key];
      keys[3 * key + 2] = 3 * times[key];
    }
    Rig rig = rigOf(scene(clip("Walk", channel(0, times, keys))));
    double unit = Math.sqrt(5) / 2;
    assertEquals(6 / unit, rig.clips().get(0).travel(), 1e-4);
    RigPlayer player = player(rig, "{'clip': 'Walk', 'inPlace': true}");
    float[] start = firstVertex(player, 0);
    float[] later = firstVertex(player, 1.25);
    assertArrayEquals(
        new double[] {0.03, 0.25, 0},
        IntStream.range(0, 3).mapToDouble(i -> unit * (later[i] - start[i])).toArray(),
        0.002);
  }

  @Test
  void inPlaceHoldsAWalkThatTurnsBackAndLeavesAShiftOfWeightAlone() {
    Rig rig =
        rigOf(
            scene(
                clip("There and back", translation(0, 0, 0, 0, 8, 0, 0, 0, 0, 0)),
                clip("Shift", translation(0, 0, 0, 0, 0.1f, 0, 0, 0, 0, 0))));
    RigPlayer back = player(rig, "{'clip': 'There and back', 'inPlace': true}");
    assertEquals(firstVertex(back, 0.5)[0], firstVertex(back, 1)[0], 0.051);
    assertArrayEquals(
        firstVertex(player(rig, "{'clip': 'Shift'}"), 1),
        firstVertex(player(rig, "{'clip': 'Shift', 'inPlace': true}"), 1));
  }

  @Test
  void aGivenWeightWinsOnEveryMeshThatHasItsName() {
    Rig rig = rigOf(new RandomRig(3).scene());
    RigPose free = new RigPose(rig, rig.clips().get(0).clip(), Map.of(), null);
    RigPose held = new RigPose(rig, rig.clips().get(0).clip(), Map.of("target 1", 0.625), null);
    int count = 0;
    for (int i = 0; i < held.weights.length; i++) {
      boolean isNamed = rig.morphs().get(i).name().equals("target 1");
      assertEquals(isNamed ? 0.625 : free.weights[i], held.weights[i]);
      count += isNamed ? 1 : 0;
    }
    assertTrue(count > 1);
  }

  @Test
  void whatAClipUncoversIsLightenedOnlyThere() {
    // A lid lies just over one end of a long floor, and the clip carries it to the far side.
    Node floor = sheet("Floor", 8, 0);
    Node lid = sheet("Lid", 2, 0.02f);
    Clip lift = clip("Lift", translation(1, 0, 0, 0, 0, 0, -3));
    Model model =
        RigBuilder.merge(
            RandomRig.scene(List.of(floor, lid), List.of(), List.of(lift)), ModelFiles.NONE);
    short[] bake =
        PosedBake.of(
                model,
                (posed, progress) ->
                    Baker.bake(
                        posed, List.of(Cutout.NONE), new Baker.Quality(20_000, 1000), progress),
                done -> {})
            .values();
    int covered = Bake.STRIDE * 2 * 4;
    int open = Bake.STRIDE * 2 * 28;
    assertEquals(0, bake[covered + Bake.OCCLUSION] / Bake.ONE, 0.15);
    assertEquals(
        1, (bake[covered + Bake.OCCLUSION] + bake[covered + Bake.UNCOVERED]) / Bake.ONE, 0.05);
    assertEquals(0, bake[open + Bake.UNCOVERED]);
  }

  /** A strip one unit high that faces +Z, with two vertices at every quarter unit. */
  private static Node sheet(String name, int length, float z) {
    int columns = 4 * length;
    float[] positions = new float[6 * (columns + 1)];
    float[] normals = new float[positions.length];
    for (int vertex = 0; vertex < positions.length / 3; vertex++) {
      positions[3 * vertex] = (vertex >> 1) / 4f;
      positions[3 * vertex + 1] = vertex & 1;
      positions[3 * vertex + 2] = z;
      normals[3 * vertex + 2] = 1;
    }
    int[] quad = {0, 2, 3, 0, 3, 1};
    Primitive strip =
        new Primitive(
            Map.of(
                Primitive.POSITION,
                new FloatAttribute(positions, 3),
                Primitive.NORMAL,
                new FloatAttribute(normals, 3)),
            IntStream.range(0, 6 * columns).map(i -> i / 6 * 2 + quad[i % 6]).toArray(),
            0,
            List.of());
    return new Node(name, Node.NONE, Transform.IDENTITY, new Geometry("", List.of(strip)));
  }

  @Test
  void aRigPastTheLimitsLeavesTheModelInItsOwnPose() {
    MorphTarget none = new MorphTarget("none", Map.of());
    Primitive crowded =
        new Primitive(
            Map.of(Primitive.POSITION, new FloatAttribute(TRIANGLE, 3)),
            IntStream.range(0, 30_000).map(i -> i % 3).toArray(),
            0,
            Collections.nCopies(10_000, none));
    Model model = RigBuilder.merge(scene(crowded), ModelFiles.NONE);
    assertEquals(0, model.rig().length);
    assertTrue(model.warnings().get(0).contains("limit of 200 million"), model.warnings().get(0));
  }

  private static float[] firstVertex(RigPlayer player, double seconds) {
    float[] at = new float[3];
    player.setTime(seconds);
    player.pose.position(0, at, 0);
    return at;
  }

  private static RigPlayer player(Rig rig, String animation) {
    return new RigPlayer(
        rig, new Values(Animation.PARAMS.check(json(animation), "")), Map.of(), UP);
  }

  private static Rig rigOf(Scene scene) {
    return rigOf(RigBuilder.merge(scene, ModelFiles.NONE));
  }

  private static Rig rigOf(Model model) {
    return RigFormat.read(model.rig(), model.mesh().positions(), model.mesh().normals());
  }

  private static Scene scene(Clip... clips) {
    Map<String, Attribute> attributes = Map.of(Primitive.POSITION, new FloatAttribute(TRIANGLE, 3));
    return scene(new Primitive(attributes, new int[] {0, 1, 2}, 0, List.of()), clips);
  }

  /** Node 0 has the mesh, and node 1 has none. */
  private static Scene scene(Primitive primitive, Clip... clips) {
    return RandomRig.scene(
        List.of(
            new Node("Body", Node.NONE, Transform.IDENTITY, new Geometry("", List.of(primitive))),
            new Node("Camera", Node.NONE, Transform.IDENTITY, Geometry.EMPTY)),
        List.of(),
        List.of(clips));
  }

  private static Clip clip(String name, Clip.Channel channel) {
    return new Clip(name, List.of(channel));
  }

  /** With a key each second. */
  private static Clip.Channel translation(int node, float... xyz) {
    float[] times = new float[xyz.length / 3];
    for (int key = 0; key < times.length; key++) {
      times[key] = key;
    }
    return channel(node, times, xyz);
  }

  private static Clip.Channel channel(int node, float[] times, float[] xyz) {
    return new Clip.Channel(
        node,
        Clip.Property.TRANSLATION,
        Clip.Interpolation.LINEAR,
        new FloatAttribute(times, 1),
        new FloatAttribute(xyz, 3));
  }
}
