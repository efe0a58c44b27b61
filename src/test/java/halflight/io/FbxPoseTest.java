package halflight.io;

import static halflight.io.FbxSample.SECOND;
import static halflight.io.FbxSample.TRIANGLE;
import static halflight.io.FbxSample.curve;
import static halflight.io.FbxSample.line;
import static halflight.io.FbxSample.properties;
import static halflight.io.FbxSample.property;
import static halflight.io.Loads.assertCorners;
import static java.lang.Float.floatToRawIntBits;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.scene.Clip;
import halflight.scene.MorphTarget;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where an FBX's vertices end up: by its nodes, skins, blend shapes and takes. */
final class FbxPoseTest {
  private static final List<String> ORDERS = List.of("xyz", "xzy", "yzx", "yxz", "zxy", "zyx");
  private static final String MOVE = "Lcl Translation";
  private static final String TURN = "Lcl Rotation";
  private static final String SCALE = "Lcl Scaling";

  /** The product of eleven matrices that the FBX SDK documents, then the geometric three. */
  @Test
  void anyPivotsAndOrdersGiveTheDocumentedMatrix() {
    Random random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      List<String> stated = new ArrayList<>(List.of(property("RotationOrder", trial % 6)));
      Matrix4d m = new Matrix4d().translate(some(random, MOVE, 2, stated));
      m.translate(some(random, "RotationOffset", 2, stated));
      Vector3d rotationPivot = some(random, "RotationPivot", 2, stated);
      m.translate(rotationPivot).mul(euler(some(random, "PreRotation", 180, stated), "xyz"));
      m.mul(euler(some(random, TURN, 180, stated), ORDERS.get(trial % 6)));
      m.mul(euler(some(random, "PostRotation", 180, stated), "xyz").invert());
      m.translate(rotationPivot.negate()).translate(some(random, "ScalingOffset", 2, stated));
      Vector3d scalingPivot = some(random, "ScalingPivot", 2, stated);
      m.translate(scalingPivot)
          .scale(some(random, SCALE, 2, stated))
          .translate(scalingPivot.negate());
      m.translate(some(random, "GeometricTranslation", 2, stated));
      m.mul(euler(some(random, "GeometricRotation", 180, stated), "xyz"));
      m.scale(some(random, "GeometricScaling", 2, stated));
      assertCorners(
          triangle(m), Loads.scene(FbxSample.of(TRIANGLE, stated.toArray(String[]::new)).text()));
    }
  }

  @Test
  void aGeometricTransformIsNotInheritedAndAnInactiveRotationSpaceIsIgnored() {
    FbxSample file = new FbxSample().defaults("Model", property("RotationActive", 0));
    file.model(1, 0, property("GeometricTranslation", 5, 0, 0), property("PreRotation", 0, 0, 90));
    file.model(4, 1).object(2, "Geometry", "", "Mesh", TRIANGLE, 4);
    assertCorners(triangle(new Matrix4d()), Loads.scene(file.text()));
  }

  /** A parent scaled by (2, 3, 4) has a child one unit along x, turned a quarter about z. */
  @ParameterizedTest
  @CsvSource({"0, 2, 3", "1, 3, 2", "2, 1, 1"})
  void aParentsScaleIsInheritedAsTheChildSaysAtRestAndInATake(int mode, double x, double y) {
    Matrix4d expected = new Matrix4d().translate(2, 0, 0).rotateZ(Math.PI / 2).scale(x, y, 1);
    for (boolean isKeyed : List.of(false, true)) {
      FbxSample file = new FbxSample().model(1, 0, property(SCALE, 2, isKeyed ? 2 : 3, 2));
      file.model(
          4, 1, property(MOVE, 1, 0, 0), property(TURN, 0, 0, 90), property("InheritType", mode));
      file.object(2, "Geometry", "", "Mesh", TRIANGLE, 4)
          .take(10, "grow")
          .keys(11, 1, SCALE, "Y", line(0, 2, 1, 3));
      Scene scene = Loads.scene(file.text());
      assertCorners(triangle(expected), isKeyed ? ClipPlayer.posed(scene, 0, 1) : scene);
    }
  }

  @ParameterizedTest
  @CsvSource({"-1", "1"})
  void itIsTurnedToYUpAndScaledToMetres(int frontSign) {
    FbxSample file = FbxSample.of(TRIANGLE, property(MOVE, 0, 0, 1));
    file.settings(
        property("UpAxis", 2),
        property("FrontAxis", 1),
        property("FrontAxisSign", frontSign),
        property("UnitScaleFactor", 2.54));
    Matrix4d expected =
        new Matrix4d()
            .scale(0.0254)
            .rotateX(-Math.PI / 2)
            .scale(1, -frontSign, 1)
            .translate(0, 0, 1);
    assertCorners(triangle(expected), Loads.scene(file.binary()));
  }

  @Test
  void aVertexFollowsItsJointsByWeightAndWithNoneFollowsItsMesh() {
    FbxSample file =
        FbxSample.of(TRIANGLE, property(MOVE, 0, 0, 7)).object(20, "Deformer", "", "Skin", "", 2);
    cluster(
        file.model(30, 0, property(MOVE, 0, 0, 5)),
        30,
        "Indexes: [0,1] Weights: [2,1] Transform: " + alongZ(-1));
    cluster(
        file.model(32, 0, property(MOVE, 0, 0, 1)),
        32,
        "Indexes: [1,9] Weights: [3,1] TransformLink: " + alongZ(8));
    assertCorners(
        List.of(new Vector3d(0, 0, 4), new Vector3d(1, 0, 1), new Vector3d(0, 1, 7)),
        Loads.scene(file.binary()));
  }

  @Test
  void theEightHeaviestJointsAreKept() {
    FbxSample file = FbxSample.of(TRIANGLE).object(20, "Deformer", "", "Skin", "", 2);
    for (int i = 0; i < 9; i++) {
      file.model(30 + 2 * i, 0, property(MOVE, 0, 0, i == 3 ? 100 : i));
      cluster(
          file,
          30 + 2 * i,
          "Indexes: [0] Weights: [" + (i == 3 ? 0.5 : 1) + "] Transform: " + alongZ(0));
    }
    assertEquals(33 / 8.0, Loads.corners(Loads.scene(file.text())).get(0).z, 1e-4);
    Loads.assertWarns("eight heaviest", Loads.read(file.text()));
  }

  /** The shape at 50% lifts a vertex by 3, and the one at 100% by 4. */
  @ParameterizedTest
  @CsvSource({"0, 0", "25, 1.5", "50, 3", "75, 3.5", "100, 4", "150, 5", "-25, -1.5"})
  void aBlendShapeGoesThroughItsInBetween(double percent, double lift) {
    FbxSample file = FbxSample.of(TRIANGLE).object(20, "Deformer", "face", "BlendShape", "", 2);
    file.object(
        21,
        "Deformer",
        "face.smile",
        "BlendShapeChannel",
        "FullWeights: [50,100] " + properties(property("DeformPercent", percent)),
        20);
    file.object(22, "Geometry", "", "Shape", "Indexes: [1] Vertices: [0,0,3]", 21);
    file.object(23, "Geometry", "", "Shape", "Indexes: [1] Vertices: [0,0,4]", 21);
    Scene scene =
        Loads.scene(
            file.take(10, "")
                .keys(11, 21, "DeformPercent", "DeformPercent", line(0, -50, 2, 150))
                .binary());
    assertEquals(lift, Loads.corners(scene).get(1).z, 1e-4);
    assertEquals(
        lift, Loads.corners(ClipPlayer.posed(scene, 0, (percent + 50) / 100)).get(1).z, 0.02);
    assertEquals(
        List.of("smile at 50%", "smile"),
        scene.nodes().get(1).geometry().primitives().get(0).morphTargets().stream()
            .map(MorphTarget::name)
            .toList());
  }

  @Test
  void blendersFullWeightsAreOfVertices() {
    FbxSample file =
        FbxSample.of(TRIANGLE).creator("Blender").object(20, "Deformer", "", "BlendShape", "", 2);
    file.object(
        21, "Deformer", "key", "BlendShapeChannel", "DeformPercent: 100 FullWeights: [25,100]", 20);
    file.object(22, "Geometry", "", "Shape", "Indexes: [0,1] Vertices: [0,0,4, 0,0,4]", 21);
    assertCorners(
        List.of(new Vector3d(0, 0, 1), new Vector3d(1, 0, 4), new Vector3d(0, 1, 0)),
        Loads.scene(file.text()));
  }

  /** The keys are 0, 8 and 12, a second apart. The values are worked out from Hermite's form. */
  @ParameterizedTest
  @CsvSource({
    "linear, 0x4, 0, 0, 0, 0.25, 2",
    "held, 0x2, 0, 0, 0, 0.99, 0",
    "held at the next, 0x102, 0, 0, 0, 0.01, 8",
    "flat slopes, 0x408, 0, 0, 0, 0.25, 1.25",
    "stated slopes, 0x408, 16, -8, 0, 0.5, 7",
    "weights of 0.9 and 0.1, 0x3000408, 0, 0, 0x03e82328, 0.8, 4",
    "automatic, 0x2108, 0, 0, 0, 0.5, 4.25",
    "automatic without overshoot, 0x6108, 0, 0, 0, 0.5, 3.25",
    "TCB at half tension, 0x208, 0.5, 0, 0, 0.5, 4.125"
  })
  void aCurveIsInterpolatedAsItsKeysSay(
      String kind, int flags, float out, float in, int weights, double seconds, double value) {
    int[] data = {floatToRawIntBits(out), floatToRawIntBits(in), weights, 0};
    FbxSample file =
        FbxSample.of(TRIANGLE)
            .take(10, "")
            .keys(11, 1, MOVE, "Z", curve(flags, data, 0, 0, 1, 8, 2, 12));
    assertEquals(value, liftAt(file, seconds), 0.01, kind);
  }

  /** The keys go from 1 to 3 in the take's second second. */
  @ParameterizedTest
  @CsvSource({"C, 1, 3", "K, -0.5, 3.5", "R, 1.5, 1.5", "M, 2.5, 2.5", "A, -0.5, 3.5"})
  void aCurveGoesOnPastItsKeysAsItSays(String mode, double before, double after) {
    String rule = "-Extrapolation: { Type: " + mode + " Repetition: -1 } ";
    FbxSample file = FbxSample.of(TRIANGLE).take(10, "", property("LocalStop", 3 * SECOND));
    file.keys(11, 1, MOVE, "Z", line(1, 1, 2, 3) + "Pre" + rule + "Post" + rule);
    assertEquals(before, liftAt(file, 0.25), 1e-3);
    assertEquals(after, liftAt(file, 2.25), 1e-3);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 4", "1, 0, 8", "2, 0, 3.5", "0, 1, 2"})
  void layersAreBlendedByTheirModeAndWeight(int mode, int mute, double lift) {
    FbxSample file = FbxSample.of(TRIANGLE).take(10, "").keys(11, 1, MOVE, "Z", line(0, 0, 1, 2));
    file.object(
        12,
        "AnimationLayer",
        "",
        "",
        properties(property("BlendMode", mode), property("Weight", 25), property("Mute", mute)),
        10);
    assertEquals(lift, liftAt(file.keys(12, 1, MOVE, "Z", line(0, 0, 1, 8)), 1), 1e-4);
  }

  @Test
  void twoWholeTurnsAboutAPivotBetweenTwoKeysAreFollowed() {
    FbxSample file = FbxSample.of(TRIANGLE, property("RotationPivot", 1, 0, 0));
    Scene scene =
        Loads.scene(file.take(10, "").keys(11, 1, TURN, "Z", line(0, 0, 4, 720)).binary());
    for (double seconds = 0; seconds < 4; seconds += 0.37) {
      Vector3d expected = new Vector3d(-1, 0, 0).rotateZ(Math.PI * seconds).add(1, 0, 0);
      assertEquals(
          0, expected.distance(Loads.corners(ClipPlayer.posed(scene, 0, seconds)).get(0)), 0.005);
    }
  }

  @Test
  void aFileOfClipsAloneIsASceneWhoseClipsAreOrderedNamedAndTimed() {
    FbxSample file =
        new FbxSample().model(1, 0).take(10, "walk").take(12, "empty").take(16, "broken");
    file.take(14, "walk", property("LocalStart", SECOND), property("LocalStop", 4 * SECOND));
    file.keys(11, 1, MOVE, "X", line(5, 0, 7, 1)).keys(15, 1, MOVE, "X", line(0, 0, 2, 4));
    Scene scene = Loads.scene(file.keys(17, 1, MOVE, "X", line(2, 0, 1, 0)).binary());
    assertEquals(
        List.of("walk 2.0", "walk 2 3.0"),
        scene.clips().stream().map(clip -> clip.name() + " " + clip.duration()).toList());
    Clip.Channel channel = scene.clips().get(1).channels().get(0);
    assertEquals("model1", scene.nodes().get(channel.node()).name());
    assertArrayEquals(new double[] {2, 0, 0}, ClipPlayer.value(channel, 0));
    assertEquals(
        List.of("The take broken is left out: the keys of a curve are damaged"), scene.warnings());
  }

  @Test
  void aFewKeysNeverBakeToMillions() {
    FbxSample endless = FbxSample.of(TRIANGLE).take(10, "", property("LocalStop", 20_000 * SECOND));
    endless.keys(11, 1, MOVE, "Z", line(0, 0, 1, 1) + "Post-Extrapolation: { Type: R }");
    Loads.assertWarns("limit of 10 minutes", Loads.read(endless.text()));
    FbxSample spinning =
        FbxSample.of(TRIANGLE).take(10, "").keys(11, 1, TURN, "Z", line(0, 0, 1000, 1e9));
    assertTrue(Loads.scene(spinning.text()).clips().get(0).channels().get(0).times().count < 2000);
  }

  private static double liftAt(FbxSample file, double seconds) {
    return Loads.corners(ClipPlayer.posed(Loads.scene(file.binary()), 0, seconds)).get(0).z;
  }

  private static void cluster(FbxSample file, int joint, String content) {
    file.object(joint + 1, "Deformer", "", "Cluster", content, 20).connect(joint, joint + 1, "");
  }

  private static String alongZ(double z) {
    return "[1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0," + z + ",1]";
  }

  /** A mirror turns the corners' order round, so that the triangle keeps its front. */
  private static List<Vector3d> triangle(Matrix4d m) {
    int second = m.determinant() < 0 ? 0 : 1;
    return Stream.of(
            new Vector3d(),
            new Vector3d(second, 1 - second, 0),
            new Vector3d(1 - second, second, 0))
        .map(m::transformPosition)
        .toList();
  }

  private static Vector3d some(Random random, String name, double most, List<String> stated) {
    Vector3d v = new Vector3d(random.doubles(3, -most, most).toArray());
    stated.add(property(name, v.x, v.y, v.z));
    return v;
  }

  private static Matrix4d euler(Vector3d degrees, String order) {
    Matrix4d m = new Matrix4d();
    for (int i = 2; i >= 0; i--) {
      int axis = order.charAt(i) - 'x';
      m.rotate(Math.toRadians(degrees.get(axis)), new Vector3d().setComponent(axis, 1));
    }
    return m;
  }
}
