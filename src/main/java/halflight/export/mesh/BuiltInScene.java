package halflight.export.mesh;

import halflight.color.Srgb;
import halflight.mesh.MergedScene;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.WindWeights;
import halflight.rig.Rig;
import halflight.rig.RigVertices;
import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.MorphTarget;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.OriginalGltf;
import halflight.scene.OriginalMaterial;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Texture;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * The scene of a built-in model, which has no file: a node for each part, and the skeleton of its
 * rig. It is centred, and in metres at the height that its presets give it.
 */
public final class BuiltInScene {
  private static final Map<String, Double> HEIGHTS = Map.of("alien", 0.55, "tree", 14.0);
  private static final double USUAL_HEIGHT = 0.392;

  private final Model model;

  /** Metres to a model unit. */
  private final double unit;

  private final Map<String, Attribute> attributes = new LinkedHashMap<>();
  private final List<MorphTarget> targets = new ArrayList<>();
  private final List<Node> nodes = new ArrayList<>();
  private final List<SkinBinding> skins = new ArrayList<>();

  /** Metres to a unit of the rig's nodes. */
  private double boneUnit = 1;

  private BuiltInScene(String name, Model model) {
    this.model = model;
    Vector3d size = new Vector3d(model.size());
    double height = HEIGHTS.getOrDefault(name, USUAL_HEIGHT);
    unit = height / 2 * (size.y > 1e-3 * size.length() ? size.length() / size.y : 1);
  }

  public static SourceModel of(String name, Model model, List<SourceModel.ClipSource> clipFiles) {
    return new BuiltInScene(name, model).build(clipFiles);
  }

  private SourceModel build(List<SourceModel.ClipSource> clipFiles) {
    addAttributes(model.mesh());
    List<Clip> clips = new ArrayList<>();
    if (model.rig().length > 0) {
      Rig rig = SourceModel.rigOf(model);
      addSkeleton(rig);
      addInfluences(rig.vertices());
      addTargets(rig);
      rig.clips().forEach(measured -> clips.add(measured.clip()));
      clips.addAll(SourceModel.addedClips(model, clipFiles));
    }
    int firstPart = nodes.size();
    List<SourcePart> parts = new ArrayList<>();
    model.parts().forEach(part -> parts.add(addPart(part, parts.size())));
    clips.replaceAll(clip -> moved(clip, firstPart));
    List<NamedMaterial> materials =
        model.parts().stream()
            .map(part -> new NamedMaterial(part.name(), part.material()))
            .toList();
    Scene scene = new Scene(nodes, materials, skins, clips, List.of(), Map.of());
    return new SourceModel(
        model, scene, scale(1 / unit), parts, clips, OriginalGltf.empty(), /* hasFile= */ false);
  }

  private void addAttributes(Mesh mesh) {
    add(Primitive.POSITION, 3, times(mesh.positions(), unit));
    add(Primitive.NORMAL, 3, mesh.normals());
    add(Primitive.TANGENT, 4, mesh.tangents());
    add(Primitive.TEXCOORD + 0, 2, mesh.uvs());
    float[] colors = new float[mesh.colors().length];
    for (int i = 0; i < colors.length; i++) {
      double level = (mesh.colors()[i] & 255) / 255.0;
      colors[i] = (float) (i % 4 == 3 ? level : Srgb.decode(level));
    }
    add(Primitive.COLOR + 0, 4, colors);
    float[] sway = new float[mesh.sway().length];
    for (int i = 0; i < sway.length; i++) {
      sway[i] = (mesh.sway()[i] & 255) / 255f;
    }
    add(WindWeights.ATTRIBUTE, 4, sway);
  }

  private void add(String name, int width, float[] values) {
    if (values.length > 0) {
      attributes.put(name, new FloatAttribute(values, width));
    }
  }

  /** The bones are scaled to metres, since engines handle a scaled skeleton badly. */
  private void addSkeleton(Rig rig) {
    double[] outer = rig.joints().get(0).outer().m;
    boneUnit = unit * outer[0];
    Transform root = Transform.translation(unit * outer[12], unit * outer[13], unit * outer[14]);
    nodes.add(new Node("Armature", Node.NONE, root, Geometry.EMPTY));
    for (Node bone : rig.nodes()) {
      Transform rest = bone.transform().inParts();
      Arrays.setAll(rest.translation(), axis -> boneUnit * rest.translation()[axis]);
      nodes.add(new Node(bone.name(), bone.parent() + 1, rest, Geometry.EMPTY));
    }
    List<Affine> binds = new ArrayList<>();
    for (Rig.Joint joint : rig.joints()) {
      Affine inner = joint.inner().times(scale(1 / unit), new Affine());
      binds.add(scale(boneUnit).times(inner, new Affine()));
    }
    int[] joints = rig.joints().stream().mapToInt(joint -> joint.node() + 1).toArray();
    skins.add(new SkinBinding("Armature", joints, binds));
    add(Primitive.POSITION, 3, times(rig.vertices().positions(), unit));
    add(Primitive.NORMAL, 3, rig.vertices().normals());
  }

  private void addInfluences(RigVertices vertices) {
    int[] starts = vertices.influenceStarts();
    int most =
        IntStream.range(0, vertices.count()).map(v -> starts[v + 1] - starts[v]).max().orElse(0);
    for (int set = 0; 4 * set < most; set++) {
      float[] joints = new float[4 * vertices.count()];
      float[] weights = new float[joints.length];
      for (int i = 0; i < joints.length; i++) {
        int at = starts[i / 4] + 4 * set + i % 4;
        if (at < starts[i / 4 + 1]) {
          joints[i] = vertices.joints()[at];
          weights[i] = vertices.weights()[at];
        }
      }
      add(Primitive.JOINTS + set, 4, joints);
      add(Primitive.WEIGHTS + set, 4, weights);
    }
  }

  private void addTargets(Rig rig) {
    RigVertices vertices = rig.vertices();
    for (Rig.Morph morph : rig.morphs()) {
      float[] positions = new float[3 * vertices.count()];
      float[] normals = new float[positions.length];
      for (int v = 0; v < vertices.count(); v++) {
        for (int i = vertices.offsetStarts()[v]; i < vertices.offsetStarts()[v + 1]; i++) {
          if (vertices.morphs()[i] == targets.size()) {
            int at = RigVertices.OFFSET_STRIDE * i;
            System.arraycopy(vertices.offsets(), at, positions, 3 * v, 3);
            System.arraycopy(vertices.offsets(), at + 3, normals, 3 * v, 3);
          }
        }
      }
      Map<String, Attribute> offsets = new LinkedHashMap<>();
      offsets.put(Primitive.POSITION, new FloatAttribute(times(positions, unit), 3));
      offsets.put(Primitive.NORMAL, new FloatAttribute(normals, 3));
      targets.add(new MorphTarget(morph.name(), offsets));
    }
  }

  private SourcePart addPart(Part part, int index) {
    int[] indices =
        Arrays.copyOfRange(
            model.mesh().indices(), part.firstIndex(), part.firstIndex() + part.indexCount());
    Primitive primitive = new Primitive(attributes, indices, index, targets);
    List<Piece> pieces = new ArrayList<>();
    if (indices.length > 0) {
      MergedScene.Run run = MergedScene.Run.of(nodes.size(), primitive);
      pieces.add(Piece.of(run, run.sources()));
    }
    nodes.add(
        new Node(
            part.name(),
            Node.NONE,
            Transform.IDENTITY,
            true,
            new Geometry(part.name(), List.of(primitive)),
            skins.isEmpty() ? Node.NONE : 0,
            new double[0],
            List.of(Transform.IDENTITY)));
    List<Texture> layouts = List.of(Texture.builtIn(""));
    int uvSets = model.mesh().uvs().length > 0 ? 1 : 0;
    return new SourcePart(index, pieces, layouts, Map.of(), uvSets, OriginalMaterial.NONE);
  }

  /** From the rig's nodes to the scene's, where each part has the morph targets. */
  private Clip moved(Clip clip, int firstPart) {
    List<Clip.Channel> channels = new ArrayList<>();
    for (Clip.Channel own : clip.channels()) {
      boolean isMorph = own.property() == Clip.Property.MORPH_WEIGHTS;
      Attribute values =
          own.property() == Clip.Property.TRANSLATION
              ? new FloatAttribute(times(own.values().toFloats(3), boneUnit), 3)
              : own.values();
      int first = isMorph ? firstPart : own.node() + 1;
      for (int node = first; node < (isMorph ? nodes.size() : first + 1); node++) {
        channels.add(
            new Clip.Channel(node, own.property(), own.interpolation(), own.times(), values));
      }
    }
    return new Clip(clip.name(), channels, clip.duration());
  }

  private static Affine scale(double factor) {
    return new Affine(new double[] {factor, 0, 0, 0, 0, factor, 0, 0, 0, 0, factor, 0, 0, 0, 0, 1});
  }

  private static float[] times(float[] values, double factor) {
    float[] scaled = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      scaled[i] = (float) (values[i] * factor);
    }
    return scaled;
  }
}
