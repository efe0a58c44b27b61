package halflight.io;

import static halflight.io.Loads.assertRefused;
import static halflight.io.Loads.assertWarns;
import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.mesh.SceneMerger;
import halflight.scene.Bounds;
import halflight.scene.Clip;
import halflight.scene.MorphTarget;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.Pose;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What survives reading, before the scene is merged. */
final class SceneTest {
  private static final String ANIMATION =
      "{'name':'%s','samplers':[{%s}],'channels':[{'sampler':0,'target':{'node':0,'path':'%s'}}]}";

  @Test
  void nodesKeepTheirNamesParentsAndTransformsAndShareAMesh() {
    GltfSample file = new GltfSample().with("scenes", "[{'nodes':[2]}]");
    file.with("meshes", "[{'name':'Nail','primitives':[{'attributes':{'POSITION':0}}]}]");
    file.with(
        "nodes",
        """
        [{'name':'Hand','mesh':0,'matrix':[2,0,0,0,0,2,0,0,0,0,2,0,0,0,7,1]},
         {'name':'Arm','mesh':0,'children':[0],'translation':[1,2,3],'rotation':[0,0,1,0],'scale':[4,5,6]},
         {'name':'Root','children':[1]}, {'name':'In no scene'}]""");
    Scene scene = file.scene();
    List<Node> nodes = scene.nodes();
    assertEquals(List.of("Root", "Arm", "Hand"), names(scene));
    assertEquals(List.of(Node.NONE, 0, 1), nodes.stream().map(Node::parent).toList());
    assertArrayEquals(new double[] {1, 2, 3}, nodes.get(1).transform().translation());
    assertArrayEquals(new double[] {0, 0, 1, 0}, nodes.get(1).transform().rotation());
    assertArrayEquals(new double[] {4, 5, 6}, nodes.get(1).transform().scale());
    assertArrayEquals(
        new double[] {-8, 0, 0, 0, 0, -10, 0, 0, 0, 0, 12, 0, 1, 2, 45, 1},
        new Pose(scene).world(2).m,
        1e-12);
    assertSame(nodes.get(1).geometry(), nodes.get(2).geometry());
    assertEquals("Nail", nodes.get(1).geometry().name());
  }

  @Test
  void aHiddenNodeKeepsItsMeshUnlessThatIsBroken() {
    String nodes =
        "[{'mesh':0,'children':[1]},{'mesh':%d,'extensions':{'KHR_node_visibility':{'visible':false}}}]";
    Node hidden = new GltfSample().with("nodes", nodes.formatted(0)).scene().nodes().get(1);
    assertEquals(
        List.of(false, 1), List.of(hidden.isVisible(), hidden.geometry().primitives().size()));
    assertWarns(
        "hidden mesh of nodes.1", new GltfSample().with("nodes", nodes.formatted(9)).read());
  }

  @ParameterizedTest
  @CsvSource({
    "NORMAL, 3",
    "TANGENT, 4",
    "TEXCOORD_0, 2",
    "TEXCOORD_4, 2",
    "COLOR_0, 3",
    "COLOR_1, 4",
    "JOINTS_0, 4",
    "JOINTS_1, 4",
    "WEIGHTS_1, 4",
    "_WETNESS, 1"
  })
  void everyAttributeKeepsItsNameAndValues(String name, int width) {
    float[] values = ramp(3 * width);
    GltfSample file = new GltfSample().floats(width == 1 ? "SCALAR" : "VEC" + width, values);
    file.primitives("{'attributes':{'POSITION':0,'" + name + "':1}}");
    assertArrayEquals(values, primitive(file.scene()).attributes().get(name).toFloats(width));
  }

  @Test
  void anAttributeIsAViewOnTheFilesBytes() {
    GltfSample file = new GltfSample();
    NamedBytes data = new NamedBytes("a.bin", file.binary());
    Primitive primitive = primitive(Loads.scene(file.text("a.gltf", "a.bin"), data));
    ByteBuffer.wrap(data.bytes()).order(ByteOrder.LITTLE_ENDIAN).putFloat(12, 42);
    assertEquals(42, primitive.positions().get(1, 0));
  }

  @Test
  void boundsAreMeasuredWhateverTheFileStates() {
    GltfSample file =
        new GltfSample()
            .accessor("'bufferView':0,'componentType':5126,'min':[0,0,0],'max':[9,9,9]", "VEC3", 3);
    Bounds bounds = primitive(file.primitives("{'attributes':{'POSITION':1}}").scene()).bounds();
    assertArrayEquals(new double[] {0.5, 0.5, 0}, bounds.center());
    assertArrayEquals(new double[] {1, 1, 0}, bounds.size());
  }

  @Test
  void aMapKeepsItsUvSetAndTransform() {
    String material =
        "{'name':'Skin','normalTexture':{'index':0,'texCoord':1,'extensions':{'KHR_texture_transform':{'scale':[2,3],'offset':[4,5]}}}}";
    Scene scene =
        Loads.scene(
            GltfMaterialTest.textured(material, "n.png", "").glb(), Loads.image("n.png", 1));
    NamedMaterial skin = scene.materials().get(primitive(scene).material());
    assertEquals("Skin", skin.name());
    assertEquals(1, skin.material().maps().get("normal").uvSet());
    assertArrayEquals(
        new double[] {2, 0, 4, 0, 3, 5}, skin.material().maps().get("normal").uvTransform());
  }

  @Test
  void aSkinKeepsItsJointsEvenOutsideTheScene() {
    float[] binds = ramp(32);
    GltfSample file = new GltfSample().floats("MAT4", binds);
    file.with("skins", "[{'joints':[]},{'name':'Rig','joints':[3,1],'inverseBindMatrices':1}]");
    file.with(
        "nodes",
        "[{'mesh':0,'skin':1,'children':[1]},{'name':'Hip'},{'name':'Far','children':[3],'mesh':0},{'name':'Toe'}]");
    Scene scene = file.scene();
    SkinBinding skin = scene.skins().get(scene.nodes().get(0).skin());
    assertEquals("Rig", skin.name());
    assertEquals(
        List.of("Toe", "Hip"), Arrays.stream(skin.joints()).mapToObj(names(scene)::get).toList());
    assertEquals("Far", names(scene).get(scene.nodes().get(skin.joints()[0]).parent()));
    assertEquals(binds[16 + 13], skin.inverseBindMatrices().get(1).m[13]);
    assertEquals(1, file.read().triangles());
  }

  @Test
  void morphTargetsKeepTheirNamesOffsetsAndWeights() {
    GltfSample file = new GltfSample().floats("VEC3", ramp(9)).view("", new byte[] {2});
    file.accessor(
        "'componentType':5126,'sparse':{'count':1,'values':{'bufferView':1,'byteOffset':12},'indices':{'bufferView':2,'componentType':5121}}",
        "VEC3",
        3);
    file.with(
        "meshes",
        """
        [{'weights':[0,0.25,0],'extras':{'targetNames':['smile','blink']},'primitives':[
          {'attributes':{'POSITION':0},'targets':[{'POSITION':1,'NORMAL':0,'TANGENT':1},{'POSITION':2},{}]}]}]""");
    Scene scene = file.scene();
    List<MorphTarget> targets = primitive(scene).morphTargets();
    assertEquals(List.of("smile", "blink", "2"), targets.stream().map(MorphTarget::name).toList());
    assertEquals(Set.of("POSITION", "NORMAL", "TANGENT"), targets.get(0).offsets().keySet());
    assertArrayEquals(ramp(9), targets.get(0).offsets().get("POSITION").toFloats(3));
    assertArrayEquals(
        new float[] {0, 0, 0, 0, 0, 0, 4, 5, 6},
        targets.get(1).offsets().get("POSITION").toFloats(3));
    assertArrayEquals(new double[] {0, 0.25, 0}, scene.nodes().get(0).morphWeights());
  }

  @ParameterizedTest
  @CsvSource({
    "translation, STEP, TRANSLATION, STEP, 3, 2",
    "rotation, LINEAR, ROTATION, LINEAR, 4, 2",
    "scale, CUBICSPLINE, SCALE, CUBIC, 3, 6",
    "weights, LINEAR, MORPH_WEIGHTS, LINEAR, 1, 4"
  })
  void aClipKeepsItsKeys(
      String path,
      String mode,
      Clip.Property property,
      Clip.Interpolation interpolation,
      int width,
      int count) {
    GltfSample file = new GltfSample().floats("SCALAR", 0.5f, 2.25f);
    file.floats(width == 1 ? "SCALAR" : "VEC" + width, ramp(width * count));
    file.with("scenes", "[{'nodes':[1]}]")
        .with("nodes", "[{'name':'Jaw','mesh':0},{'children':[0]}]");
    file.with(
        "animations",
        "["
            + ANIMATION.formatted(
                "Talk", "'input':1,'output':2,'interpolation':'" + mode + "'", path)
            + "]");
    Scene scene = file.scene();
    Clip clip = scene.clips().get(0);
    Clip.Channel channel = clip.channels().get(0);
    assertEquals(
        List.of("Talk", 2.25, "Jaw", property, interpolation),
        List.of(
            clip.name(),
            clip.duration(),
            names(scene).get(channel.node()),
            channel.property(),
            channel.interpolation()));
    assertArrayEquals(new float[] {0.5f, 2.25f}, channel.times().toFloats(1));
    assertArrayEquals(ramp(width * count), channel.values().toFloats(width));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'input':1,'output':9",
        "'input':1",
        "'input':2,'output':0",
        "'input':1,'output':1",
        "'input':1,'output':0,'interpolation':'CUBICSPLINE'",
        "'input':1,'output':0,'interpolation':'BEZIER'"
      })
  void aBrokenClipIsLeftOutAndTheOthersStay(String sampler) {
    GltfSample file = new GltfSample().floats("SCALAR", 0, 1).floats("SCALAR", 0, Float.NaN);
    file.with(
        "animations",
        List.of(
                ANIMATION.formatted("Bad", sampler, "scale"),
                ANIMATION.formatted("Idle", "", "pointer"),
                ANIMATION.formatted("Good", "'input':1,'output':0", "scale"))
            .toString());
    assertEquals(List.of("Good"), file.scene().clips().stream().map(Clip::name).toList());
    assertWarns("The animation Bad is left out", file.read());
    assertEquals(1, file.with("animations", "7").read().triangles());
  }

  @ParameterizedTest
  @ValueSource(strings = {"TANGENT", "TEXCOORD_1", "COLOR_1", "JOINTS_0", "_OWN"})
  void aBrokenAttributeThatIsNotDrawnIsLeftOut(String name) {
    GltfSample file = new GltfSample().primitives("{'attributes':{'POSITION':0,'" + name + "':9}}");
    assertEquals(Set.of("POSITION"), primitive(file.scene()).attributes().keySet());
    assertWarns("The attribute " + name + " is left out: accessors.9", file.read());
  }

  @Test
  void whatIsDrawnMustNotBeBroken() {
    GltfSample file =
        new GltfSample().primitives("{'attributes':{'POSITION':0},'targets':[{'POSITION':9}]}");
    assertWarns("The morph target 0 is left out", file.read());
    assertRefused("accessors.9", file.with("nodes", "[{'mesh':0,'weights':[1]}]").glb());
    file.primitives("{'attributes':{'POSITION':0,'JOINTS_0':9}}").with("skins", "[{'joints':[0]}]");
    assertRefused("accessors.9", file.with("nodes", "[{'mesh':0,'skin':0}]").glb());
    assertRefused(
        "accessors.9",
        new GltfSample().primitives("{'attributes':{'POSITION':0,'TEXCOORD_0':9}}").glb());
  }

  @Test
  void mergingLeavesTheSceneAsItWas() {
    GltfSample file = new GltfSample().primitives("{'attributes':{'POSITION':0,'NORMAL':0}}");
    Scene scene = file.with("nodes", "[{'mesh':0,'scale':[-2,1,1]}]").scene();
    assertArrayEquals(
        new int[] {0, 2, 1}, SceneMerger.merge(scene, ModelFiles.NONE).mesh().indices());
    assertArrayEquals(new int[] {0, 1, 2}, primitive(scene).indices());
    assertEquals(1, primitive(scene).positions().get(1, 0));
  }

  @Test
  void aSkinFarFromTheOriginKeepsItsDetail() {
    GltfSample file = new GltfSample().floats("VEC4", new float[12]).floats("VEC4", ramp(12));
    file.primitives("{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}")
        .with("skins", "[{'joints':[1]}]");
    file.with("nodes", "[{'mesh':0,'skin':0},{'translation':[3e6,0,0],'scale':[0.2,0.2,0.2]}]");
    assertEquals(0.2, file.read().size()[0], 1e-6);
  }

  @Test
  void anObjHasANodeForEachObjectAndAPrimitiveForEachOfItsMaterials() {
    String obj =
        """
        v 5 0 0 1 0 0
        v 7 0 0
        v 5 1 0
        vt 0.5 0.25
        o Head
        usemtl Skin
        f 1/1 2/1 3/1
        g Hand
        f 1 2 3
        o Head
        usemtl Lips
        f 3 2 1""";
    Scene scene = Loads.scene(ofText("a.obj", obj));
    assertEquals(List.of("Head", "Hand"), names(scene));
    assertEquals(
        List.of("Skin", "Lips"),
        scene.nodes().get(0).geometry().primitives().stream()
            .map(each -> scene.materials().get(each.material()).name())
            .toList());
    Primitive face = primitive(scene);
    assertEquals(0.75, face.attributes().get("TEXCOORD_0").get(0, 1));
    assertArrayEquals(
        new float[] {1, 0, 0, 1, 1, 1, 1, 1, 1}, face.attributes().get("COLOR_0").toFloats(3));
    assertEquals(6, new Pose(scene).world(0).m[12] + face.bounds().center()[0]);
  }

  @Test
  void anObjWithAGroupForEveryFaceKeepsItsFacesButNotEveryName() {
    String faces =
        IntStream.range(0, 12_000)
            .mapToObj(n -> "g " + n + "\nf 1 2 3\n")
            .collect(Collectors.joining());
    Scene scene = Loads.scene(ofText("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + faces));
    assertEquals(10_001, scene.nodes().size());
    assertEquals(12_000, SceneMerger.merge(scene, ModelFiles.NONE).triangles());
  }

  private static List<String> names(Scene scene) {
    return scene.nodes().stream().map(Node::name).toList();
  }

  private static Primitive primitive(Scene scene) {
    return scene.nodes().get(0).geometry().primitives().get(0);
  }

  /** 1, 2, 3… */
  private static float[] ramp(int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = i + 1;
    }
    return values;
  }
}
