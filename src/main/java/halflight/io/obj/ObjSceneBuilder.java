package halflight.io.obj;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.io.polygon.PolygonMesh;
import halflight.io.polygon.VertexTable;
import halflight.scene.Attribute;
import halflight.scene.CornerAttribute;
import halflight.scene.Geometry;
import halflight.scene.Material;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Transform;
import halflight.scene.geometry.Normals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a scene of an OBJ file: a node for each object or group, and one vertex for the corners
 * that are alike.
 */
final class ObjSceneBuilder {
  private static final int LOW_POLY_TRIANGLES = 5000;

  private final ObjFile file;

  /** The file's normals and then any that were made, and for each corner the number of one. */
  private float[] normals;

  private final int[] cornerNormals;

  private final VertexTable table;

  ObjSceneBuilder(ObjFile file) {
    this.file = file;
    normals = file.normals;
    cornerNormals = completed(hasAccidentalFlatNormals() ? new int[0] : file.cornerNormals);
    List<VertexTable.Layer> layers = new ArrayList<>();
    layers.add(new VertexTable.Layer(normals, 3, cornerNormals));
    if (file.cornerUvs.length > 0) {
      layers.add(new VertexTable.Layer(file.uvs, 2, file.cornerUvs));
    }
    int[] points = file.cornerPositions;
    table = new VertexTable(points, file.positions.length / 3, points.length, layers);
    linearize(file.colors);
  }

  Scene build(MtlLibrary library, List<String> warnings) {
    int[][] corners = cornersByPiece();
    List<NamedMaterial> materials = new ArrayList<>();
    Map<String, Integer> materialNumbers = new HashMap<>();
    Map<String, List<Primitive>> objects = new LinkedHashMap<>();
    for (int i = 0; i < corners.length; i++) {
      ObjFile.Piece piece = file.pieces.get(i);
      int material = materialNumbers.computeIfAbsent(piece.material(), name -> materials.size());
      if (material == materials.size()) {
        Material read = library.find(piece.material()).read();
        boolean isAbsent = MtlLibrary.isNoName(piece.material()) && read.maps().isEmpty();
        materials.add(
            new NamedMaterial(
                piece.material(), isAbsent ? read.asDefault(Material.UNNAMED) : read));
      }
      objects
          .computeIfAbsent(piece.object(), name -> new ArrayList<>())
          .add(primitive(corners[i], material));
    }
    List<Node> nodes = new ArrayList<>();
    Transform origin = Transform.translation(file.origin);
    objects.forEach(
        (name, primitives) ->
            nodes.add(new Node(name, Node.NONE, origin, new Geometry(name, primitives))));
    if (file.hasLines) {
      warnings.add("Points, lines and curves are left out");
    }
    return new Scene(nodes, materials, List.of(), List.of(), warnings, new HashMap<>());
  }

  private int[][] cornersByPiece() {
    int[] counts = new int[file.pieces.size()];
    for (int piece : file.trianglePieces) {
      counts[piece] += 3;
    }
    int[][] corners = new int[counts.length][];
    for (int piece = 0; piece < counts.length; piece++) {
      corners[piece] = new int[counts[piece]];
    }
    for (int triangle = file.trianglePieces.length - 1; triangle >= 0; triangle--) {
      int piece = file.trianglePieces[triangle];
      int at = counts[piece] -= 3;
      for (int i = 0; i < 3; i++) {
        corners[piece][at + i] = 3 * triangle + i;
      }
    }
    return corners;
  }

  /** Turns the corners into indices, in place. */
  private Primitive primitive(int[] corners, int material) {
    boolean hasUvs = false;
    for (int i = 0; !hasUvs && file.cornerUvs.length > 0 && i < corners.length; i++) {
      hasUvs = file.cornerUvs[corners[i]] >= 0;
    }
    CornerAttribute.Vertices vertices = table.index(corners);
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    attributes.put(
        Primitive.POSITION, new CornerAttribute(file.positions, 3, file.cornerPositions, vertices));
    attributes.put(Primitive.NORMAL, new CornerAttribute(normals, 3, cornerNormals, vertices));
    if (hasUvs) {
      attributes.put(
          Primitive.TEXCOORD + 0, new CornerAttribute(file.uvs, 2, file.cornerUvs, vertices));
    }
    if (file.colors.length > 0) {
      attributes.put(
          Primitive.COLOR + 0, new CornerAttribute(file.colors, 3, file.cornerPositions, vertices));
    }
    return new Primitive(attributes, corners, material, List.of());
  }

  /** They are sRGB, from 0 to 1 or to 255. A vertex with none is white. */
  private static void linearize(float[] colors) {
    float brightest = 0;
    for (float channel : colors) {
      brightest = channel > brightest ? channel : brightest;
    }
    float scale = brightest > 2 ? 255 : 1;
    for (int i = 0; i < colors.length; i++) {
      colors[i] = colors[i] < 0 ? 1 : SrgbTables.decode(Unorm.toByte(colors[i] / scale));
    }
  }

  /** The given numbers of normals, with a normal made for each corner that has none. */
  private int[] completed(int[] given) {
    boolean isComplete = given.length > 0;
    for (int normal : given) {
      isComplete &= normal >= 0;
    }
    if (isComplete) {
      return given;
    }
    double crease = file.hasGroups ? Normals.BACK_TO_BACK : PolygonMesh.CREASE;
    Normals.Fans fans =
        Normals.ofCorners(file.positions, file.cornerPositions, file.groups, crease);
    int[] numbers = fans.numbers();
    if (given.length == 0) {
      normals = fans.normals();
      return numbers;
    }
    int own = file.normals.length / 3;
    int count = own;
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = given[i] >= 0 ? given[i] : own + numbers[i];
      count = Math.max(count, numbers[i] + 1);
    }
    normals = Arrays.copyOf(file.normals, 3 * count);
    System.arraycopy(fans.normals(), 0, normals, 3 * own, 3 * (count - own));
    return numbers;
  }

  /**
   * Scans and sculpts are often exported with one normal to a face, which says nothing that the
   * positions do not. On a mesh too dense to be low-poly on purpose, those are made afresh.
   */
  private boolean hasAccidentalFlatNormals() {
    int[] given = file.cornerNormals;
    boolean isFlat = file.trianglePieces.length > LOW_POLY_TRIANGLES;
    for (int at = 0; isFlat && at < given.length; at += 3) {
      isFlat = given[at] == given[at + 1] && given[at] == given[at + 2];
    }
    return isFlat;
  }
}
