package halflight.export.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.mesh.MeshSpace;
import halflight.export.mesh.SourceModel;
import halflight.io.ClipPlayer;
import halflight.io.GltfSample;
import halflight.io.Loads;
import halflight.io.Samples;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.mesh.Model;
import halflight.scene.Clip;
import halflight.scene.MorphTarget;
import halflight.scene.Node;
import halflight.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A user's file comes back as it was. {@code ExportedFilesIT} has Khronos's validator read it. */
final class WholeSceneTest {
  private static final Look LOOK = Look.DEFAULT.withModel("model.glb");

  static Stream<List<NamedBytes>> everyFormat() {
    return Samples.everyFormat();
  }

  @ParameterizedTest
  @MethodSource("everyFormat")
  void everyTriangleIsWhereItWasInEveryPose(List<NamedBytes> files) {
    NamedBytes[] all = files.toArray(NamedBytes[]::new);
    Scene own = Loads.scene(all);
    Scene back = Loads.scene(exported(all));

    assertTrue(names(back).containsAll(names(own)));
    assertEquals(morphNames(own), morphNames(back));
    assertEquals(own.clips().size(), back.clips().size());
    assertSameCorners(own, back);
    for (int clip = 0; clip < own.clips().size(); clip++) {
      double duration = own.clips().get(clip).duration();
      if (rises(own.clips().get(clip))) {
        assertEquals(duration, back.clips().get(clip).duration(), 1e-5);
        assertSameCorners(
            ClipPlayer.posed(own, clip, 0.4 * duration),
            ClipPlayer.posed(back, clip, 0.4 * duration));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("everyFormat")
  void aSecondExportAddsNothing(List<NamedBytes> files) {
    NamedBytes once = exported(files.toArray(NamedBytes[]::new));
    GlbFile first = GlbFile.of(once.bytes());
    GlbFile second = GlbFile.of(exported(once).bytes());
    assertEquals(count(first, "TEXCOORD_"), count(second, "TEXCOORD_"));
    assertEquals(count(first, "mimeType"), count(second, "mimeType"));
    assertEquals(first.text("nodes").length(), second.text("nodes").length(), 40);
  }

  @Test
  void extensionsExtrasUvSetsAndEveryMapStay() {
    String material =
        """
        [{'name':'Glass','extras':{'tag':7},
          'pbrMetallicRoughness':{'metallicFactor':0,'baseColorTexture':{'index':0,'texCoord':1},
            'metallicRoughnessTexture':{'index':0,'extensions':{'KHR_texture_transform':{'offset':[1,0]}}}},
          'normalTexture':{'index':0},
          'emissiveTexture':{'index':0,'extensions':{'KHR_texture_transform':{'scale':[-2,3]}}},
          'extensions':{'KHR_materials_transmission':{'transmissionFactor':0.9},
            'KHR_materials_iridescence':{'iridescenceFactor':1,'iridescenceTexture':{'index':0,'texCoord':2}}}}]""";
    NamedBytes glb =
        new GltfSample()
            .floats("VEC2", 0, 0, 1, 0, 0, 1)
            .floats("VEC2", 0, 0, 5, 0, 0, 5)
            .view("", Loads.image("t.png", 2).bytes())
            .primitives(
                "{'material':0,'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_1':2,'TEXCOORD_2':2,'_HEAT':1}}")
            .with("materials", material)
            .with("textures", "[{'source':0}]")
            .with("images", "[{'bufferView':3}]")
            .glb();
    GlbFile file = GlbFile.of(exported(glb).bytes());

    assertEquals(5, file.value(0, "TEXCOORD_2", 1, 0));
    assertEquals(1, file.value(0, "_HEAT", 1, 0));
    assertEquals(7, file.whole("materials", 0, "extras", "tag"));
    assertEquals("null", file.text("materials", 0, "alphaMode"));
    assertEquals(
        1, file.whole("materials", 0, "pbrMetallicRoughness", "baseColorTexture", "texCoord"));
    assertEquals(
        "{'KHR_texture_transform':{'offset':[0,0],'rotation':0,'scale':[-2,3]}}",
        file.text("materials", 0, "emissiveTexture", "extensions"));
    assertEquals(
        "{'transmissionFactor':0.9}",
        file.text("materials", 0, "extensions", "KHR_materials_transmission"));
    assertEquals(
        2,
        file.whole(
            "materials",
            0,
            "extensions",
            "KHR_materials_iridescence",
            "iridescenceTexture",
            "texCoord"));
  }

  @Test
  void aStillMeshFindsModelSpaceByValues() {
    NamedBytes glb =
        new GltfSample()
            .with(
                "nodes",
                "[{'mesh':0,'translation':[7,8,9],'rotation':[0,0.6,0,0.8],'scale':[3,3,3]}]")
            .glb();
    ExportSubject subject = Subjects.ofFiles("", LOOK, glb);
    MeshSpace space = subject.surfaces().get(0).mesh().space();
    Vector3d second =
        space.turn().transform(new Vector3d(1, 0, 0).sub(space.center()).div(space.unit()));
    float[] merged = subject.model().mesh().positions();

    assertFalse(space.isPosed());
    assertEquals(0, second.distance(merged[3], merged[4], merged[5]), 1e-5);
    assertArrayEquals(new double[] {7.42, 9.5, 7.56}, subject.center(), 1e-5);
  }

  @Test
  void aStretchedMeshIsPosed() {
    NamedBytes glb = new GltfSample().with("nodes", "[{'mesh':0,'scale':[1,2,1]}]").glb();
    assertTrue(Subjects.ofFiles("", LOOK, glb).surfaces().get(0).mesh().isPosed());
  }

  @Test
  void clipsOfOtherFilesAreInItUnderTheLooksNames() {
    NamedBytes model = Samples.namedRig().glb();
    SourceModel source =
        Loads.source(SourceModel.ClipSource.of(Loads.scene(model), "walk.glb", "Walk"), model);
    ExportSubject subject = new ExportSubject("", LOOK, source, null, Subjects::source);
    Scene back = Loads.scene(new NamedBytes("a.glb", GlbWriter.forEngine(subject, done -> {})));

    assertEquals(
        List.of("Still", "Clip 1", "Walk"), back.clips().stream().map(Clip::name).toList());
    assertEquals(List.of("Still", "Clip 1", "Walk"), subject.clipNames());
    assertSameCorners(ClipPlayer.posed(back, 1, 0.5), ClipPlayer.posed(back, 2, 0.5));
  }

  @Test
  void anotherFilesMorphKeysDriveTheTargetsOfTheSameNames() {
    Scene face = Loads.scene(morphing("['blink','smile']", "[0,0]").glb());
    NamedBytes model = morphing("['smile','frown']", "[0,0.5]").with("animations", "[]").glb();
    SourceModel source = Loads.source(SourceModel.ClipSource.of(face, "face.glb", "Talk"), model);
    Scene posed = ClipPlayer.posed(Loads.scene(exported(source, false)), 0, 1);
    assertArrayEquals(new double[] {0.75, 0.5}, posed.nodes().get(0).morphWeights());
  }

  @Test
  void extrasAndCopyrightStayAndSoDoCamerasAndLightsOutsideAnEngine() {
    NamedBytes glb =
        new GltfSample()
            .with("asset", "{'version':'2.0','copyright':'Mine'}")
            .with("cameras", "[{},{'type':'perspective','perspective':{'yfov':1,'znear':1}}]")
            .with("extensions", "{'KHR_lights_punctual':{'lights':[{'type':'point'}]}}")
            .with(
                "nodes",
                "[{'mesh':0,'camera':1,'extras':{'socket':1},'extensions':{'KHR_lights_punctual':{'light':0}}}]")
            .glb();
    SourceModel source = Loads.source(List.of(), glb);
    GlbFile model = GlbFile.of(exported(source, false).bytes());
    assertEquals("'Mine'", model.text("asset", "copyright"));
    assertEquals("'perspective'", model.text("cameras", model.whole("nodes", 0, "camera"), "type"));
    assertEquals(0, model.whole("nodes", 0, "extensions", "KHR_lights_punctual", "light"));
    assertEquals(
        "[{'mesh':0,'extras':{'socket':1}}]",
        GlbFile.of(exported(source, true).bytes()).text("nodes"));
  }

  /** Its clip ends with the weights 0.25 and 0.75. */
  private static GltfSample morphing(String names, String weights) {
    return new GltfSample()
        .floats("SCALAR", 0, 1)
        .floats("SCALAR", 0, 0, 0.25f, 0.75f)
        .with(
            "meshes",
            "[{'extras':{'targetNames':%s},'weights':%s,".formatted(names, weights)
                + "'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':0},{'POSITION':0}]}]}]")
        .with(
            "animations",
            "[{'samplers':[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}]");
  }

  private static NamedBytes exported(SourceModel source, boolean isForEngine) {
    ExportSubject subject = new ExportSubject("", LOOK, source, null, Subjects::source);
    return new NamedBytes(
        "model.glb",
        isForEngine
            ? GlbWriter.forEngine(subject, done -> {})
            : GlbWriter.standalone(subject, done -> {}));
  }

  /** The first release wrote this file. */
  @Test
  void anEarlierExportOpensWholeAndLosesItsOldBakeWhenExportedAgain() throws IOException {
    Path path = Path.of("src/test/resources/models/exported-0.1.0.glb");
    NamedBytes old = new NamedBytes("old.glb", Files.readAllBytes(path));
    Model model = Subjects.ofFiles("", LOOK, old).model();
    assertEquals(List.of("Top", "Bottom"), model.partNames());
    assertEquals(List.of(), model.warnings());
    assertTrue(
        model.parts().get(0).material().maps().keySet().containsAll(List.of("color", "specular")));

    NamedBytes again = exported(old);
    assertSameCorners(Loads.scene(old), Loads.scene(again));
    assertFalse(GlbFile.of(again.bytes()).text("meshes").contains("TEXCOORD_3"));
  }

  private static NamedBytes exported(NamedBytes... files) {
    return new NamedBytes(
        "model.glb", GlbWriter.standalone(Subjects.ofFiles("", LOOK, files), done -> {}));
  }

  /** In any order, since a primitive with no joints moves to a node of its own. */
  private static void assertSameCorners(Scene expected, Scene actual) {
    List<Vector3d> own = Loads.corners(expected);
    List<Vector3d> back = Loads.corners(actual);
    assertEquals(own.size(), back.size());
    double reach = own.stream().mapToDouble(Vector3d::length).max().orElseThrow();
    for (Vector3d corner : own) {
      assertEquals(
          0, back.stream().mapToDouble(corner::distance).min().orElseThrow(), 1e-4 * reach);
    }
  }

  /** Keys out of order have no meaning that two players would agree on. */
  private static boolean rises(Clip clip) {
    return clip.channels().stream()
        .allMatch(
            each -> each.times().count < 2 || each.times().get(0, 0) < each.times().get(1, 0));
  }

  private static List<String> names(Scene scene) {
    return scene.nodes().stream().map(Node::name).toList();
  }

  private static List<String> morphNames(Scene scene) {
    return scene.nodes().stream()
        .flatMap(node -> node.geometry().primitives().stream())
        .flatMap(primitive -> primitive.morphTargets().stream())
        .map(MorphTarget::name)
        .distinct()
        .toList();
  }

  private static int count(GlbFile file, String word) {
    return file.text().split(word, -1).length;
  }
}
