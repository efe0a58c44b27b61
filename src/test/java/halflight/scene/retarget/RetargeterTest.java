package halflight.scene.retarget;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.BadInputException;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RetargeterTest {
  /** A T-pose, in metres. Node 0 of each file is above these. */
  private record Joint(String name, int parent, double x, double y, double z) {}

  private static final List<Joint> BODY =
      List.of(
          new Joint("Hips", 0, 0, 1, 0),
          new Joint("Spine", 1, 0, 1.4, -0.03),
          new Joint("Head", 2, 0, 1.7, 0.04),
          new Joint("LeftArm", 2, 0.2, 1.45, 0),
          new Joint("LeftHand", 4, 0.7, 1.45, 0),
          new Joint("RightArm", 2, -0.2, 1.45, 0),
          new Joint("RightHand", 6, -0.7, 1.45, 0),
          new Joint("LeftLeg", 1, 0.1, 0.95, 0),
          new Joint("LeftFoot", 8, 0.1, 0.05, 0.05),
          new Joint("RightLeg", 1, -0.1, 0.95, 0),
          new Joint("RightFoot", 10, -0.1, 0.05, 0.05));
  private static final int KEYS = 3;

  /** Keys are floats, and pass through a chain of four joints. */
  private static final double ROUNDING = 1e-5;

  private final List<Node> mixamo = skeleton("mixamorig:", new Matrix4d().scale(0.01), 1, 1, 0);
  private final Clip dance = dance(mixamo);

  @ParameterizedTest
  @CsvSource({"mixamorig:Hips", "mixamorig1:Hips", "mixamorig12_Hips", "mixamorigHips", "A|b:hips"})
  void namespacesAndLetterCaseMakeNoDifference(String name) {
    assertEquals("hips", JointNames.key(name));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.01, -2.54})
  void otherUnitsAndOtherAxesForEachJointGiveTheSameMotion(double unit) {
    List<Node> model = skeleton("", new Matrix4d().rotateX(Math.PI / 2).scale(unit), 2, 1, 0);
    assertFollows(model, new Matrix4d());
  }

  @Test
  void aSmallerBodyKeepsItsBonesAndTakesShorterSteps() {
    assertFollows(skeleton("", new Matrix4d(), 2, 0.4, 0), new Matrix4d().scale(0.4));
  }

  @Test
  void aModelThatLiesOnItsBackOrFacesAwayMovesThatWay() {
    for (Matrix4d turn :
        List.of(new Matrix4d().rotateX(Math.PI / 2), new Matrix4d().rotateY(Math.PI))) {
      List<Node> model = skeleton("", new Matrix4d(), 2, 1, 0);
      model.set(0, node("Root", Node.NONE, turn));
      assertFollows(model, turn);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aModelInAnAPoseFollowsAClipFromATPose(int axes) {
    assertFollows(skeleton("", new Matrix4d(), axes, 1, Math.PI / 4), new Matrix4d());
  }

  @Test
  void aFileThatRestsInAFrameOfItsClipGivesTheSameMotion() {
    List<Node> model = skeleton("", new Matrix4d(), 1, 1, 0);
    List<Node> midStride = posed(mixamo, dance.channels(), 1);
    List<Clip.Channel> channels = new Retargeter(midStride, List.of(dance), model).channels(dance);
    assertSamePlaces(model, channels, new Matrix4d());
  }

  @Test
  void aMeshInTheClipsFileDoesNotTakeAJointsMatch() {
    Node mesh = node("Head", Node.NONE, new Matrix4d());
    Node hips = node("Hips", Node.NONE, new Matrix4d());
    Clip.Channel turn =
        new Clip.Channel(
            2,
            Clip.Property.ROTATION,
            Clip.Interpolation.STEP,
            new FloatAttribute(new float[1], 1),
            new FloatAttribute(new float[] {0, 1, 0, 0}, 4));
    Clip nod = new Clip("Nod", List.of(turn));
    Matrix4d above = new Matrix4d().translate(0, 1, 0);
    Retargeter retargeter =
        new Retargeter(
            List.of(mesh, hips, node("Head", 1, above)),
            List.of(nod),
            List.of(hips, node("Head", 0, above)));
    assertEquals(List.of(1), retargeter.channels(nod).stream().map(Clip.Channel::node).toList());
  }

  @Test
  void aMeshNamedAsAJointIsNotTakenForIt() {
    List<Node> model = skeleton("", new Matrix4d(), 2, 1, 0);
    model.set(0, node("mixamorig:Head", Node.NONE, new Matrix4d()));
    boolean[] isWanted = new boolean[mixamo.size()];
    Arrays.fill(isWanted, true);
    assertEquals(3, JointNames.match(mixamo, isWanted, model)[3]);
  }

  @Test
  void tangentsAreScaledButNotMoved() {
    List<Node> model = skeleton("", new Matrix4d(), 1, 1, 0);
    model.set(0, node("Root", Node.NONE, new Matrix4d()));
    model.set(1, node("Hips", 0, matrix(model.get(1)).translateLocal(5, 0, 0)));
    Clip.Channel cubic =
        new Clip.Channel(
            1,
            Clip.Property.TRANSLATION,
            Clip.Interpolation.CUBIC,
            new FloatAttribute(new float[1], 1),
            new FloatAttribute(new float[] {0, 0, 100, 0, 100, 0, 0, 0, 200}, 3));
    Clip clip = new Clip("", List.of(cubic));
    float[] values =
        new Retargeter(mixamo, List.of(clip), model).channels(clip).get(0).values().toFloats(3);
    assertArrayEquals(new float[] {0, 0, 1, 5, 1, 0, 0, 0, 2}, values, 1e-5f);
  }

  @Test
  void missingJointsAreNamedAndTooManyAreRefused() {
    List<Node> model = skeleton("", new Matrix4d(), 1, 1, 0).subList(0, 10);
    assertEquals(
        "the model lacks the joints mixamorig:RightLeg, mixamorig:RightFoot", check(model));

    List<Node> other = skeleton("J_Bip_", new Matrix4d(), 1, 1, 0);
    other.set(3, node("Head", 2, new Matrix4d()));
    String message = assertThrows(BadInputException.class, () -> check(other)).getMessage();
    assertTrue(
        message.contains("lacks the joints mixamorig:Hips, mixamorig:Spine, mixamorig:LeftArm"),
        message);
  }

  private String check(List<Node> model) {
    return JointMatch.check(
        JointMatch.needed(mixamo, List.of(dance)), model.stream().map(Node::name).toList());
  }

  private void assertFollows(List<Node> model, Matrix4d toModel) {
    Retargeter retargeter = new Retargeter(mixamo, List.of(dance), model);
    assertEquals("", check(model));
    assertSamePlaces(model, retargeter.channels(dance), toModel);
  }

  private void assertSamePlaces(List<Node> model, List<Clip.Channel> channels, Matrix4d toModel) {
    for (int key = 0; key < KEYS; key++) {
      RestPose expected = new RestPose(posed(mixamo, dance.channels(), key));
      RestPose actual = new RestPose(posed(model, channels, key));
      for (int joint = 1; joint < model.size(); joint++) {
        Vector3d place = toModel.transformPosition(expected.position(joint));
        assertEquals(0, place.distance(actual.position(joint)), ROUNDING, "joint " + joint);
      }
    }
  }

  /**
   * @param root from the file's units and axes to the world
   * @param axes seeds the way that each joint's own axes point
   * @param droop of the arms, in radians
   */
  private static List<Node> skeleton(
      String prefix, Matrix4d root, int axes, double size, double droop) {
    Random random = new Random(axes);
    List<Node> nodes = new ArrayList<>(List.of(node("Root", Node.NONE, root)));
    List<Matrix4d> worlds = new ArrayList<>(List.of(root));
    double unit = Math.cbrt(root.determinant());
    for (Joint joint : BODY) {
      Matrix4d world = new Matrix4d().scale(size);
      if (Math.abs(joint.x) >= 0.2) {
        double side = Math.signum(joint.x);
        world
            .translate(0.2 * side, 1.45, 0)
            .rotateZ(-side * droop)
            .translate(-0.2 * side, -1.45, 0);
      }
      world.translate(joint.x, joint.y, joint.z).rotate(turn(random, 3)).scale(unit / size);
      Matrix4d local = worlds.get(joint.parent).invert(new Matrix4d()).mul(world);
      nodes.add(node(prefix + joint.name, joint.parent, local));
      worlds.add(world);
    }
    return nodes;
  }

  /** Every joint turns, and the hips travel. */
  private static Clip dance(List<Node> nodes) {
    Random random = new Random(7);
    FloatAttribute times = new FloatAttribute(new float[] {0, 1, 2}, 1);
    List<Clip.Channel> channels = new ArrayList<>();
    for (int joint = 1; joint < nodes.size(); joint++) {
      float[] keys = new float[4 * KEYS];
      for (int at = 0; at < keys.length; at += 4) {
        Quaterniond q = matrix(nodes.get(joint)).getNormalizedRotation(new Quaterniond());
        q.mul(turn(random, 0.9));
        System.arraycopy(
            new float[] {(float) q.x, (float) q.y, (float) q.z, (float) q.w}, 0, keys, at, 4);
      }
      channels.add(
          new Clip.Channel(
              joint,
              Clip.Property.ROTATION,
              Clip.Interpolation.LINEAR,
              times,
              new FloatAttribute(keys, 4)));
    }
    float[] path = {0, 100, 0, 10, 60, 80, 0, 95, 160};
    channels.add(
        new Clip.Channel(
            1,
            Clip.Property.TRANSLATION,
            Clip.Interpolation.LINEAR,
            times,
            new FloatAttribute(path, 3)));
    return new Clip("mixamo.com", channels);
  }

  private static List<Node> posed(List<Node> nodes, List<Clip.Channel> channels, int key) {
    List<Node> posed = new ArrayList<>(nodes);
    for (Clip.Channel channel : channels) {
      Node node = posed.get(channel.node());
      Transform old = new RestPose(posed).local(channel.node());
      double[] value =
          IntStream.range(0, channel.values().width)
              .mapToDouble(c -> channel.values().get(key, c))
              .toArray();
      boolean turns = channel.property() == Clip.Property.ROTATION;
      Transform next =
          new Transform(
              turns ? old.translation() : value,
              turns ? value : old.rotation(),
              old.scale(),
              new double[0]);
      posed.set(channel.node(), new Node(node.name(), node.parent(), next, Geometry.EMPTY));
    }
    return posed;
  }

  private static Quaterniond turn(Random random, double most) {
    return new Quaterniond()
        .rotateXYZ(
            random.nextDouble(-most, most),
            random.nextDouble(-most, most),
            random.nextDouble(-most, most));
  }

  private static Matrix4d matrix(Node node) {
    return new Matrix4d().set(node.transform().toMatrix().m);
  }

  private static Node node(String name, int parent, Matrix4d local) {
    Transform parts = Transform.IDENTITY;
    return new Node(
        name,
        parent,
        new Transform(
            parts.translation(), parts.rotation(), parts.scale(), local.get(new double[16])),
        Geometry.EMPTY);
  }
}
