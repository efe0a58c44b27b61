package halflight.mesh;

import halflight.io.file.Limits;
import halflight.io.file.ModelFiles;
import halflight.json.BadInputException;
import halflight.rig.Rig;
import halflight.rig.RigClips;
import halflight.rig.RigFormat;
import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Skinning;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Merges a scene, and finds what each vertex of the merged mesh follows. */
public final class RigBuilder {
  private final Scene scene;
  private final Affine toModel;
  private final List<Rig.Joint> joints = new ArrayList<>();
  private final MorphOffsets offsets;

  /** By skin, once a primitive has used it. */
  private final Map<Integer, Binding> skins = new LinkedHashMap<>();

  private final float[] positions;
  private final float[] normals;
  private final int[] influenceStarts;
  private int[] influenceJoints;
  private float[] influenceWeights;
  private int vertexCount;

  /**
   * A run of the rig's joints.
   *
   * @param origin their vertices are held relative to this, so floats suffice far from the origin
   */
  private record Binding(int firstJoint, double[] origin) {}

  private RigBuilder(Scene scene, Affine toModel, int vertices) {
    this.scene = scene;
    this.toModel = toModel;
    offsets = new MorphOffsets(vertices);
    positions = new float[3 * vertices];
    normals = new float[3 * vertices];
    influenceStarts = new int[vertices + 1];
    influenceJoints = new int[vertices];
    influenceWeights = new float[vertices];
  }

  /**
   * As {@link SceneMerger#merge}, with a rig if anything can move. A rig past the limits is left
   * out, with a warning.
   */
  public static Model merge(Scene scene, ModelFiles files) {
    SceneMerger merger = new SceneMerger(scene);
    Model model = WindWeights.addTo(merger.build(files), merger.primitives);
    boolean deforms = false;
    for (PlacedPrimitive placed : merger.primitives) {
      deforms |= placed.isSkinned() || !placed.primitive.morphTargets().isEmpty();
    }
    if (!deforms && scene.clips().isEmpty()) {
      return model;
    }
    try {
      RigBuilder builder = new RigBuilder(scene, merger.toModel, model.mesh().vertexCount());
      merger.primitives.forEach(builder::add);
      Rig rig = RigClips.add(builder.build(), scene.clips(), merger::warn);
      return deforms || !rig.clips().isEmpty() ? model.withRig(RigFormat.write(rig, false)) : model;
    } catch (BadInputException e) {
      merger.warn("It stays in its own pose: " + e.getMessage());
      return model;
    }
  }

  /** As {@link #merge}, or as {@link ClipFile} for a file that holds only clips. */
  public static Model modelOrClips(Scene scene) {
    return ClipFile.holdsOnlyClips(scene)
        ? ClipFile.model(scene, ModelFiles.NONE)
        : merge(scene, ModelFiles.NONE);
  }

  private Rig build() {
    int influences = influenceStarts[vertexCount];
    return new Rig(
        scene.nodes(),
        joints,
        offsets.morphs,
        offsets.addTo(
            positions,
            normals,
            influenceStarts,
            Arrays.copyOf(influenceJoints, influences),
            Arrays.copyOf(influenceWeights, influences)));
  }

  private void add(PlacedPrimitive placed) {
    int count = placed.vertices.count;
    Attribute source = placed.primitive.positions();
    int first = placed.vertices.number(0);
    double[] origin = {source.get(first, 0), source.get(first, 1), source.get(first, 2)};
    for (Transform instance : placed.node.instances()) {
      Binding binding = bind(placed, instance, origin);
      for (int i = 0; i < 3 * count; i++) {
        positions[3 * vertexCount + i] =
            (float) (source.get(placed.vertices.number(i / 3), i % 3) - binding.origin[i % 3]);
      }
      Attribute given = placed.primitive.attributes().get(Primitive.NORMAL);
      if (given == null) {
        MorphOffsets.faceNormals(positions, normals, vertexCount, count);
      } else {
        given.copy(placed.vertices.numbers, count, 3, normals, vertexCount);
      }
      offsets.add(placed, vertexCount, positions, normals);
      for (int vertex = 0; vertex < count; vertex++) {
        addInfluences(placed.skinning, placed.vertices.number(vertex), binding.firstJoint);
      }
    }
  }

  private Binding bind(PlacedPrimitive placed, Transform instance, double[] origin) {
    Affine fromOrigin = Transform.translation(origin).toMatrix();
    Binding binding = new Binding(joints.size(), origin);
    if (!placed.isSkinned()) {
      Affine inner = instance.toMatrix().times(fromOrigin, new Affine());
      joints.add(new Rig.Joint(placed.nodeIndex, toModel, inner));
      return binding;
    }
    boolean isShared = instance.equals(Transform.IDENTITY);
    Binding known = isShared ? skins.putIfAbsent(placed.node.skin(), binding) : null;
    if (known != null) {
      return known;
    }
    SkinBinding skin = scene.skins().get(placed.node.skin());
    Affine outer = toModel.times(instance.toMatrix(), new Affine());
    Limits.checkJoints(joints.size() + skin.joints().length);
    for (int i = 0; i < skin.joints().length; i++) {
      Affine inner = skin.inverseBindMatrices().get(i).times(fromOrigin, new Affine());
      joints.add(new Rig.Joint(skin.joints()[i], outer, inner));
    }
    return binding;
  }

  /** As in {@link Skinning#blend}, a vertex with no weight follows the first joint. */
  private void addInfluences(@Nullable Skinning skinning, int number, int firstJoint) {
    int start = influenceStarts[vertexCount];
    int end = start;
    double total = 0;
    for (int i = 0; skinning != null && i < skinning.influences(); i++) {
      double weight = skinning.weight(number, i);
      if (weight > 0) {
        total += weight;
        put(end++, firstJoint + skinning.joint(number, i), weight);
      }
    }
    if (end == start) {
      total = 1;
      put(end++, firstJoint, 1);
    }
    for (int i = start; i < end; i++) {
      influenceWeights[i] = (float) (influenceWeights[i] / total);
    }
    influenceStarts[++vertexCount] = end;
  }

  private void put(int at, int joint, double weight) {
    if (at == influenceJoints.length) {
      influenceJoints = Arrays.copyOf(influenceJoints, 2 * at);
      influenceWeights = Arrays.copyOf(influenceWeights, 2 * at);
    }
    Limits.checkInfluences(at + 1);
    influenceJoints[at] = joint;
    influenceWeights[at] = (float) weight;
  }
}
