package halflight.io.fbx;

import halflight.io.fbx.animation.BlendChannel;
import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.io.file.Limits;
import halflight.io.format.ReadContext;
import halflight.io.polygon.PolygonMesh;
import halflight.scene.Attribute;
import halflight.scene.Geometry;
import halflight.scene.Material;
import halflight.scene.MorphTarget;
import halflight.scene.NamedMaterial;
import halflight.scene.Primitive;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads each mesh and each material once. In FBX it is the node that gives a mesh its materials.
 */
final class FbxGeometries {
  /** About what a primitive takes, without its vertices. */
  private static final int PRIMITIVE_BYTES = 1000;

  /** A mesh with its deformers, as all the nodes that show it share it. */
  static final class SharedMesh {
    final double[] origin;
    final @Nullable FbxSkin skin;
    final List<BlendChannel> channels;

    private final List<String> uvSetNames;
    private final List<PolygonMesh.Piece> pieces;
    private final List<List<MorphTarget>> targets = new ArrayList<>();
    private final Map<List<FbxObject>, Geometry> byMaterials = new HashMap<>();

    private SharedMesh(FbxMesh mesh, @Nullable FbxSkin skin, FbxBlendShapes shapes, int slots) {
      this.skin = skin;
      origin = mesh.origin;
      channels = shapes.channels;
      uvSetNames = mesh.uvSetNames;
      pieces = mesh.split(slots);
      pieces.forEach(piece -> targets.add(shapes.targets(piece.vertices())));
    }
  }

  final List<NamedMaterial> materials = new ArrayList<>();

  private final FbxDocument file;
  private final ReadContext context;
  private final FbxImages images;
  private final Map<FbxObject, SharedMesh> meshes = new HashMap<>();
  private final Map<FbxObject, Integer> materialNumbers = new HashMap<>();
  private final List<Map<Integer, String>> uvSetsOfMaterials = new ArrayList<>();
  private double triangles;

  FbxGeometries(FbxDocument file, ReadContext context) {
    this.file = file;
    this.context = context;
    images = new FbxImages(file);
  }

  SharedMesh mesh(FbxObject geometry) {
    return meshes.computeIfAbsent(geometry, this::read);
  }

  /** The mesh with the materials of a model. */
  Geometry geometry(FbxObject geometry, FbxObject model) {
    SharedMesh mesh = mesh(geometry);
    return mesh.byMaterials.computeIfAbsent(
        model.connected("Material", ""),
        slots ->
            new Geometry(
                geometry.name.isEmpty() ? model.name : geometry.name, primitives(mesh, slots)));
  }

  private SharedMesh read(FbxObject geometry) {
    FbxMesh mesh = new FbxMesh(geometry, file.arrays, context.warnings()::add);
    triangles += mesh.polygons.triangleCount();
    Limits.checkTriangles(triangles);
    List<FbxObject> skins = geometry.connected("Deformer", "Skin");
    if (skins.size() > 1) {
      context.warnings().add("A mesh's skins after its first are left out");
    }
    FbxSkin skin =
        skins.isEmpty() || mesh.pointCount == 0
            ? null
            : new FbxSkin(skins.get(0), mesh, file.arrays, context.warnings()::add);
    int slots = 1;
    for (FbxObject.Link user : geometry.destinations) {
      slots = Math.max(slots, user.object().connected("Material", "").size());
    }
    return new SharedMesh(mesh, skin, new FbxBlendShapes(geometry, mesh, file), slots);
  }

  private List<Primitive> primitives(SharedMesh mesh, List<FbxObject> slots) {
    file.arrays.reserve((double) PRIMITIVE_BYTES * mesh.pieces.size());
    List<Primitive> primitives = new ArrayList<>();
    for (PolygonMesh.Piece piece : mesh.pieces) {
      FbxObject object =
          slots.isEmpty()
              ? FbxObject.BLANK
              : slots.get(piece.slot() < slots.size() ? piece.slot() : 0);
      int material = materialNumbers.computeIfAbsent(object, first -> add(first, mesh.uvSetNames));
      primitives.add(
          new Primitive(
              attributes(piece, mesh.uvSetNames, material),
              piece.indices(),
              material,
              mesh.targets.get(primitives.size())));
    }
    return primitives;
  }

  private int add(FbxObject object, List<String> uvSetNames) {
    FbxMaterial read = new FbxMaterial(object, file, images, context, uvSetNames);
    boolean isAbsent = object.equals(FbxObject.BLANK);
    materials.add(
        new NamedMaterial(
            object.name, isAbsent ? read.material.asDefault(Material.UNNAMED) : read.material));
    uvSetsOfMaterials.add(read.uvSets);
    return materials.size() - 1;
  }

  /**
   * A map reads the UV set of its name, wherever a mesh has that. Under a colour map, vertex
   * colours are masks for an engine's shader, so they become attributes of the file's own, which do
   * not tint.
   */
  private Map<String, Attribute> attributes(
      PolygonMesh.Piece piece, List<String> uvSetNames, int material) {
    boolean hasColorMap = materials.get(material).material().maps().containsKey("color");
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    piece
        .attributes()
        .forEach(
            (name, values) ->
                attributes.put(
                    hasColorMap && name.startsWith(Primitive.COLOR)
                        ? Primitive.CUSTOM + name
                        : name,
                    values));
    uvSetsOfMaterials
        .get(material)
        .forEach(
            (set, name) -> {
              Attribute named =
                  piece.attributes().get(Primitive.TEXCOORD + uvSetNames.indexOf(name));
              if (named != null) {
                attributes.put(Primitive.TEXCOORD + set, named);
              }
            });
    Texture normalMap = materials.get(material).material().maps().get("normal");
    if (normalMap != null
        && !Objects.equals(
            attributes.get(Primitive.TEXCOORD + normalMap.uvSet()),
            piece.attributes().get(Primitive.TEXCOORD + 0))) {
      // The file's follow the first set.
      attributes.remove(Primitive.TANGENT);
    }
    return attributes;
  }
}
