package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.json.Json;
import halflight.scene.Affine;
import halflight.scene.Geometry;
import halflight.scene.MorphTarget;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A scene's nodes, meshes and skins. Each node keeps its index; what glTF cannot say in one node
 * takes further ones, after those.
 */
final class NodeWriter {
  /** Up to here instances become nodes, which every importer reads. */
  private static final int MOST_INSTANCE_NODES = 2000;

  private static final String INSTANCING = "EXT_mesh_gpu_instancing";

  /** One of the file's nodes whose mesh has morph targets. */
  record Morphed(int node, int targetCount) {}

  /** By the index of the scene's node that they stand for. */
  final Map<Integer, List<Morphed>> morphed = new HashMap<>();

  private final GltfBuilder file;
  private final Accessors accessors;
  private final PrimitiveWriter primitives;
  private final Scene scene;
  private final List<Map<String, Object>> nodes = new ArrayList<>();
  private final List<Object> roots = new ArrayList<>();
  private final Map<Integer, Integer> skins = new HashMap<>();

  /** For each geometry, its meshes by which of its primitives they have. */
  private final IdentityHashMap<Geometry, Map<String, Integer>> meshes = new IdentityHashMap<>();

  private boolean needsOneRoot;

  NodeWriter(GltfBuilder file, Accessors accessors, PrimitiveWriter primitives, Scene scene) {
    this.file = file;
    this.accessors = accessors;
    this.primitives = primitives;
    this.scene = scene;
  }

  /** Gives the roots. */
  List<Object> write() {
    scene.nodes().forEach(node -> add(node.name(), node.parent(), node.transform()));
    for (int i = 0; i < scene.nodes().size(); i++) {
      if (scene.nodes().get(i).isVisible()) {
        addMeshes(i, scene.nodes().get(i));
      }
    }
    return needsOneRoot
        ? List.of(file.add("nodes", object("name", "Root", "children", roots)))
        : roots;
  }

  private int add(String name, int parent, Transform transform) {
    Map<String, Object> json = named(name);
    Transform parts = transform.inParts();
    putIfOther(json, "translation", parts.translation(), Transform.IDENTITY.translation());
    putIfOther(json, "rotation", unitQuaternion(parts.rotation()), Transform.IDENTITY.rotation());
    putIfOther(json, "scale", parts.scale(), Transform.IDENTITY.scale());
    nodes.add(json);
    int index = file.add("nodes", json);
    (parent == Node.NONE ? roots : children(nodes.get(parent))).add(index);
    return index;
  }

  /** A skinned node's primitive that names no joints stays with the node, so it gets a child. */
  private void addMeshes(int index, Node node) {
    List<Primitive> skinned = new ArrayList<>();
    List<Primitive> rigid = new ArrayList<>();
    for (Primitive primitive : node.geometry().primitives()) {
      if (primitives.has(primitive)) {
        (node.skin() != Node.NONE && Influences.areIn(primitive) ? skinned : rigid).add(primitive);
      }
    }
    if (!skinned.isEmpty()) {
      putMesh(index, index, skinned, true);
      nodes.get(index).put("skin", skins.computeIfAbsent(node.skin(), this::addSkin));
    }
    if (rigid.isEmpty()) {
      return;
    }
    List<Transform> instances = node.instances();
    if (skinned.isEmpty() && instances.size() == 1 && instances.get(0).equals(Transform.IDENTITY)) {
      putMesh(index, index, rigid, false);
    } else if (instances.size() > MOST_INSTANCE_NODES) {
      int holder = skinned.isEmpty() ? index : add("", index, Transform.IDENTITY);
      putMesh(index, holder, rigid, false);
      putInstances(nodes.get(holder), instances);
    } else {
      instances.forEach(instance -> putMesh(index, add("", index, instance), rigid, false));
    }
  }

  private void putMesh(int source, int holder, List<Primitive> chosen, boolean isSkinned) {
    Node node = scene.nodes().get(source);
    List<MorphTarget> targets = List.of();
    for (Primitive primitive : chosen) {
      targets =
          primitive.morphTargets().size() > targets.size() ? primitive.morphTargets() : targets;
    }
    List<Double> weights = numbers(Arrays.copyOf(node.morphWeights(), targets.size()));
    Map<String, Integer> known = meshes.computeIfAbsent(node.geometry(), unused -> new HashMap<>());
    String key = isSkinned + " " + chosen.size();
    if (!targets.isEmpty()) {
      morphed
          .computeIfAbsent(source, unused -> new ArrayList<>())
          .add(new Morphed(holder, targets.size()));
      if (known.containsKey(key)) {
        nodes.get(holder).put("weights", weights);
      }
    }
    if (!known.containsKey(key)) {
      Map<String, Object> mesh = named(node.geometry().name());
      mesh.put(
          "primitives",
          chosen.stream().map(each -> primitives.json(each, isSkinned, weights.size())).toList());
      if (!targets.isEmpty()) {
        mesh.put("weights", weights);
        mesh.put("extras", object("targetNames", targets.stream().map(MorphTarget::name).toList()));
      }
      known.put(key, file.add("meshes", mesh));
    }
    nodes.get(holder).put("mesh", known.get(key));
  }

  private void putInstances(Map<String, Object> node, List<Transform> instances) {
    Map<String, Object> attributes = object();
    attributes.put("TRANSLATION", each(instances, 3, Transform::translation));
    attributes.put("ROTATION", each(instances, 4, one -> unitQuaternion(one.rotation())));
    attributes.put("SCALE", each(instances, 3, Transform::scale));
    file.extension(node, INSTANCING).put("attributes", attributes);
  }

  private <T> int each(List<T> items, int width, Function<T, double[]> numbers) {
    float[] all = new float[width * items.size()];
    for (int i = 0; i < items.size(); i++) {
      double[] own = numbers.apply(items.get(i));
      for (int c = 0; c < width; c++) {
        all[width * i + c] = Float.isFinite((float) own[c]) ? (float) own[c] : 0;
      }
    }
    return accessors.data(all, width);
  }

  /** glTF wants each joint once in a skin, and all of them under one root. */
  private int addSkin(int index) {
    SkinBinding skin = scene.skins().get(index);
    Set<Integer> seen = new HashSet<>();
    List<Integer> joints = new ArrayList<>();
    for (int joint : skin.joints()) {
      joints.add(seen.add(joint) ? joint : add("", joint, Transform.IDENTITY));
    }
    needsOneRoot |= IntStream.of(skin.joints()).map(this::rootOf).distinct().count() > 1;
    Map<String, Object> json = named(skin.name());
    json.put("joints", joints);
    json.put("inverseBindMatrices", each(skin.inverseBindMatrices(), 16, NodeWriter::affine));
    return file.add("skins", json);
  }

  private int rootOf(int node) {
    int root = node;
    while (scene.nodes().get(root).parent() != Node.NONE) {
      root = scene.nodes().get(root).parent();
    }
    return root;
  }

  /** The viewer reads only the first three rows. */
  private static double[] affine(Affine matrix) {
    double[] m = matrix.m.clone();
    m[3] = m[7] = m[11] = 0;
    m[15] = 1;
    return m;
  }

  static double[] unitQuaternion(double[] q) {
    double length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    return length > 0 && Double.isFinite(length)
        ? new double[] {q[0] / length, q[1] / length, q[2] / length, q[3] / length}
        : Transform.IDENTITY.rotation();
  }

  private static void putIfOther(
      Map<String, Object> json, String key, double[] own, double[] usual) {
    if (!Arrays.equals(own, usual)) {
      json.put(key, numbers(own));
    }
  }

  private static List<Double> numbers(double[] values) {
    return Arrays.stream(values).mapToObj(value -> Double.isFinite(value) ? value : 0).toList();
  }

  private static Map<String, Object> named(String name) {
    return name.isEmpty() ? object() : object("name", name);
  }

  private static List<Object> children(Map<String, Object> node) {
    return Json.list(node.computeIfAbsent("children", unused -> new ArrayList<>()), "children");
  }
}
