package halflight.io.fbx;

import halflight.io.fbx.animation.BlendChannel;
import halflight.io.fbx.animation.FbxClips;
import halflight.io.fbx.animation.FbxNode;
import halflight.io.fbx.animation.Take;
import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.io.format.ReadContext;
import halflight.json.BadInputException;
import halflight.scene.Affine;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Makes the scene: a root that turns the file to Y up and metres, and under it the file's models.
 */
final class FbxSceneBuilder {
  /** Where a model is in the scene, and in the file's own world. */
  private record Place(int node, Affine toWorld) {}

  private final FbxDocument file;
  private final List<String> warnings;
  private final FbxGeometries geometries;
  private final List<FbxNode> models;
  private final FbxClips clips;
  private final List<Node> nodes = new ArrayList<>();
  private final List<SkinBinding> skins = new ArrayList<>();
  private final Map<FbxObject, Place> places = new HashMap<>();

  FbxSceneBuilder(FbxDocument file, ReadContext context) {
    this.file = file;
    warnings = context.warnings();
    geometries = new FbxGeometries(file, context);
    models = FbxNode.hierarchy(file);
    clips = new FbxClips(file, warnings::add);
  }

  Scene build() {
    nodes.add(new Node("RootNode", Node.NONE, axesAndUnits(), Geometry.EMPTY));
    models.forEach(this::place);
    boolean hasMesh = false;
    boolean showsMesh = false;
    for (FbxNode model : models) {
      for (FbxObject mesh : model.object.connected("Geometry", "Mesh")) {
        attach(mesh, model);
        hasMesh = true;
        showsMesh |= model.isVisible;
      }
    }
    List<String> leftOut = leftOut();
    if (hasMesh && !showsMesh) {
      throw new BadInputException("all its meshes are hidden; show them and export it again");
    } else if (!hasMesh
        && !file.all("Geometry", "").isEmpty()
        && clips.isEmpty()
        && !leftOut.isEmpty()) {
      throw new BadInputException("it has no polygons. " + leftOut.get(0));
    }
    warnings.addAll(leftOut);
    return new Scene(nodes, geometries.materials, skins, clips.clips(), warnings, new HashMap<>());
  }

  /** The settings say which of the file's axes are right, up and front, and its unit in cm. */
  private Transform axesAndUnits() {
    List<String> names = List.of("CoordAxis", "UpAxis", "FrontAxis");
    Matrix3d axes = new Matrix3d().zero();
    for (int row = 0; row < 3; row++) {
      double column = file.settings.number(names.get(row), row);
      double sign = file.settings.number(names.get(row) + "Sign", 1) < 0 ? -1 : 1;
      axes.setRow(row, column == 0 ? sign : 0, column == 1 ? sign : 0, column == 2 ? sign : 0);
    }
    if (axes.determinant() == 0) {
      warnings.add("Its axes are left as they are: its settings do not name three");
      axes.identity();
    }
    double handedness = axes.determinant();
    double centimetres = file.settings.number("UnitScaleFactor", 1);
    return FbxNode.transform(
        new Vector3d(),
        new Quaterniond().setFromNormalized(axes.scale(handedness)),
        new Vector3d(handedness * (centimetres > 0 ? centimetres : 1) / 100));
  }

  /** A model gets a second node, above it, where one transform cannot say how it inherits scale. */
  private void place(FbxNode model) {
    Place above =
        model.parent == null
            ? new Place(0, Transform.IDENTITY.toMatrix())
            : placeOf(model.parent.object);
    List<Transform> transforms = clips.place(model, nodes.size());
    for (int i = 0; i < transforms.size(); i++) {
      String name = model.object.name + (i == transforms.size() - 1 ? "" : " scale compensation");
      nodes.add(bare(name, above.node, transforms.get(i), model.isVisible));
      above =
          new Place(
              nodes.size() - 1, above.toWorld.times(transforms.get(i).toMatrix(), new Affine()));
    }
    places.put(model.object, above);
  }

  /** A geometric transform moves the mesh but not the children, so the mesh gets a node below. */
  private void attach(FbxObject geometry, FbxNode model) {
    FbxGeometries.SharedMesh mesh = geometries.mesh(geometry);
    Place place = placeOf(model.object);
    Transform geometric = model.geometric(mesh.origin);
    int skin = mesh.skin == null ? Node.NONE : skins.size();
    if (mesh.skin != null) {
      skins.add(
          mesh.skin.bind(
              place.node, geometric.toMatrix(), place.toWorld, joint -> placeOf(joint).node));
      file.arrays.reserve(200.0 * skins.get(skin).joints().length);
    }
    int at = place.node;
    if (!isIdentity(geometric) || !nodes.get(at).geometry().primitives().isEmpty()) {
      at = nodes.size();
      nodes.add(bare(model.object.name + " geometry", place.node, geometric, model.isVisible));
    }
    Node node = nodes.get(at);
    double[] weights = BlendChannel.weights(mesh.channels, Take.NONE, 0);
    file.arrays.reserve(8.0 * weights.length);
    nodes.set(
        at,
        new Node(
            node.name(),
            node.parent(),
            node.transform(),
            node.isVisible(),
            geometries.geometry(geometry, model.object),
            skin,
            weights,
            node.instances()));
    clips.addMorphs(mesh.channels, at);
  }

  /** The features that the file uses and a scene lacks, in words for the user. */
  private List<String> leftOut() {
    Map<String, Boolean> features = new LinkedHashMap<>();
    boolean hasSurfaces = false;
    boolean hasCurves = false;
    for (FbxObject geometry : file.all("Geometry", "")) {
      boolean isCurve = List.of("Line", "NurbsCurve", "Boundary").contains(geometry.subtype());
      hasCurves |= isCurve;
      hasSurfaces |= !isCurve && !List.of("Mesh", "Shape").contains(geometry.subtype());
    }
    features.put("NURBS and patch surfaces are left out; convert them to polygons", hasSurfaces);
    features.put("Lines and curves are left out", hasCurves);
    features.put(
        "Vertex caches are left out", !file.all("Deformer", "VertexCacheDeformer").isEmpty());
    features.put(
        "Constraints are left out; bake them to keys", !file.all("Constraint", "").isEmpty());
    features.put(
        "Levels of detail after the first are left out", !file.all("Model", "LodGroup").isEmpty());
    features.values().removeIf(isUsed -> !isUsed);
    return new ArrayList<>(features.keySet());
  }

  private Place placeOf(FbxObject model) {
    return Objects.requireNonNull(places.get(model));
  }

  private static Node bare(String name, int parent, Transform transform, boolean isVisible) {
    return new Node(
        name,
        parent,
        transform,
        isVisible,
        Geometry.EMPTY,
        Node.NONE,
        new double[0],
        List.of(Transform.IDENTITY));
  }

  private static boolean isIdentity(Transform transform) {
    double[] matrix = transform.toMatrix().m;
    boolean isIdentity = true;
    for (int i = 0; i < 16; i++) {
      isIdentity &= matrix[i] == (i % 5 == 0 ? 1 : 0);
    }
    return isIdentity;
  }
}
