package halflight.mesh.read;

import halflight.io.file.Limits;
import halflight.json.Json;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene whose nodes may be hidden, instanced, skinned or morphed; or a file with no scene. */
final class FullGltfScene extends GltfScene {
  private final FullGltfFile file;
  private final FullGltfMaterials materials;

  /** For each node; −1 for a root. */
  private final int[] parents;

  /** Spares the many files that hide nothing a walk up from each node. */
  private boolean mayHide;

  /** By the skin's path. */
  private final Map<String, List<Transform>> skeletons = new HashMap<>();

  FullGltfScene(FullGltfFile file, FullGltfMaterials materials, ModelBuilder model) {
    super(withNodes(file), materials, model);
    this.file = file;
    this.materials = materials;
    parents = new int[worlds.length];
    Arrays.fill(parents, -1);
    for (int i = 0; i < parents.length; i++) {
      mayHide |= node(i).child("extensions").has("KHR_node_visibility");
      for (int child : node(i).wholes("children")) {
        if (child < parents.length) {
          parents[child] = i;
        }
      }
    }
  }

  /** A mere library of meshes is shown with a node for each. */
  private static FullGltfFile withNodes(FullGltfFile file) {
    if (file.root.list("nodes").isEmpty() && file.root.list("scenes").isEmpty()) {
      List<Object> nodes = new ArrayList<>();
      for (int mesh = 0; mesh < file.root.list("meshes").size(); mesh++) {
        nodes.add(Map.of("mesh", (double) mesh));
      }
      file.root.members().put("nodes", nodes);
    }
    return file;
  }

  @Override
  int[] roots() {
    if (!file.root.list("scenes").isEmpty()) {
      return super.roots();
    }
    int[] roots = new int[parents.length];
    int count = 0;
    for (int i = 0; i < parents.length; i++) {
      if (parents[i] < 0) {
        roots[count++] = i;
      }
    }
    return Arrays.copyOf(roots, count);
  }

  /** A skinned mesh is placed by its joints alone. */
  @Override
  List<Transform> places(int index, Transform world) {
    if (mayHide && isHidden(index, 1)) {
      return List.of();
    }
    Transform base = node(index).has("skin") ? Transform.IDENTITY : world;
    Entry attributes = node(index).extension("EXT_mesh_gpu_instancing").child("attributes");
    return attributes.members().isEmpty() ? List.of(base) : new Instances(base, attributes);
  }

  @Override
  GltfPrimitive primitive(Entry entry) {
    FullGltfPrimitive primitive = new FullGltfPrimitive(file, materials, entry);
    if (primitive.isPointsOrLines()) {
      model.warn("Points and lines are left out");
    }
    return primitive;
  }

  @Override
  GltfPrimitive posed(GltfPrimitive primitive, int index) {
    Entry node = node(index);
    List<Object> given =
        (node.has("weights") ? node : file.follow(node, "mesh", "meshes")).list("weights");
    double[] weights = new double[given.size()];
    boolean isBent = node.has("skin");
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Json.number(given.get(i), node.path() + ".weights");
      isBent |= weights[i] != 0;
    }
    if (!isBent) {
      return primitive;
    }
    List<Transform> joints =
        node.has("skin") ? skeleton(file.follow(node, "skin", "skins")) : List.of();
    return ((FullGltfPrimitive) primitive).in(new Pose(file, weights, joints, world(index, 1)));
  }

  private Entry node(int index) {
    return file.root.item("nodes", index);
  }

  private boolean isHidden(int index, int depth) {
    Limits.checkNodeDepth(depth);
    Entry visibility = node(index).extension("KHR_node_visibility");
    return (visibility.has("visible") && !visibility.flag("visible"))
        || (parents[index] >= 0 && isHidden(parents[index], depth + 1));
  }

  /** A joint may lie outside the scene. */
  private Transform world(int index, int depth) {
    Limits.checkNodeDepth(depth);
    Entry node = node(index);
    Transform world = worlds[index];
    if (world == null) {
      Transform parent = parents[index] < 0 ? Transform.IDENTITY : world(parents[index], depth + 1);
      world = parent.times(Transform.of(node));
      worlds[index] = world;
    }
    return world;
  }

  private List<Transform> skeleton(Entry skin) {
    List<Transform> joints = skeletons.get(skin.path());
    if (joints != null) {
      return joints;
    }
    joints = new ArrayList<>();
    int[] nodes = skin.wholes("joints");
    if (nodes.length == 0) {
      throw skin.refusal("it has no joints");
    }
    Accessor binds = accessor(skin, "inverseBindMatrices", nodes.length, 16);
    for (int i = 0; i < nodes.length; i++) {
      joints.add(
          world(nodes[i], 1).times(new Transform(element(binds, i, Transform.IDENTITY.m()))));
    }
    skeletons.put(skin.path(), joints);
    return joints;
  }

  private @Nullable Accessor accessor(Entry owner, String key, int count, int components) {
    return owner.has(key) ? file.accessor(owner, key).covering(count, components) : null;
  }

  private static double[] element(@Nullable Accessor accessor, int index, double... fallback) {
    double[] values = new double[fallback.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = accessor == null ? fallback[i] : accessor.get(index, i);
    }
    return values;
  }

  /** The places of EXT_mesh_gpu_instancing, each worked out when it is wanted. */
  private final class Instances extends AbstractList<Transform> {
    private final Transform base;
    private final int count;
    private final @Nullable Accessor translations;
    private final @Nullable Accessor rotations;
    private final @Nullable Accessor scales;

    Instances(Transform base, Entry attributes) {
      this.base = base;
      String any = attributes.members().keySet().iterator().next();
      count = file.follow(attributes, any, "accessors").whole("count");
      translations = accessor(attributes, "TRANSLATION", count, 3);
      rotations = accessor(attributes, "ROTATION", count, 4);
      scales = accessor(attributes, "SCALE", count, 3);
    }

    @Override
    public Transform get(int index) {
      return base.times(
          Transform.of(
              element(translations, index, 0, 0, 0),
              element(rotations, index, 0, 0, 0, 1),
              element(scales, index, 1, 1, 1)));
    }

    @Override
    public int size() {
      return count;
    }
  }
}
