package halflight.mesh;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Node;
import halflight.scene.Pose;
import halflight.scene.Primitive;
import halflight.scene.Skinning;
import halflight.scene.Texture;
import halflight.scene.geometry.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A primitive as one node shows it, on its way into the merged mesh. */
final class PlacedPrimitive {
  /** In a model of more triangles, none are found: their own frames differ too little to see. */
  private static final int MAX_FOR_TANGENTS = 1_000_000;

  /** Up to here they are found unasked, for a normal map or hair that a Look may give later. */
  private static final int MAX_FOR_SPARE_TANGENTS = 80_000;

  final Primitive primitive;
  final Node node;
  final int nodeIndex;
  final @Nullable Skinning skinning;
  final @Nullable Attribute colors;

  /** Final once {@link #findTangents} has run, which may split some. */
  UsedVertices vertices;

  private final Affine world;

  private final List<Attribute> uvs = new ArrayList<>();
  private List<Texture> layouts = List.of();
  private int tangentSet;
  private boolean wantsTangents;

  /** Of each of {@link #vertices}, unless the file has them. */
  float[] foundTangents = {};

  PlacedPrimitive(Primitive primitive, Node node, int nodeIndex, Pose pose) {
    this.primitive = primitive;
    this.node = node;
    this.nodeIndex = nodeIndex;
    vertices = new UsedVertices(primitive);
    colors = attribute(Primitive.COLOR + 0);
    world = pose.world(nodeIndex);
    skinning = pose.skinning(node, primitive);
  }

  /** A map on a UV set that the primitive lacks reads the first. */
  void use(UvLayouts material) {
    layouts = material.sets;
    tangentSet = material.tangentSet;
    wantsTangents = material.wantsTangents;
    for (Texture layout : layouts) {
      Attribute set = attribute(Primitive.TEXCOORD + layout.uvSet());
      set = set != null ? set : attribute(Primitive.TEXCOORD + 0);
      if (set == null) {
        break;
      }
      uvs.add(set);
    }
  }

  /**
   * Finds tangents if the file has none and they are worth their time, and says whether there are
   * any. Faces without normals are flat, and for those the shader's own frame is exact.
   */
  boolean findTangents(int trianglesInModel) {
    Attribute normals = attribute(Primitive.NORMAL);
    int[] indices = vertices.indices;
    if (normals == null || indices == null || tangentSet >= uvs.size()) {
      return false;
    }
    if (attribute(Primitive.TANGENT) != null) {
      return true;
    }
    if (trianglesInModel > (wantsTangents ? MAX_FOR_TANGENTS : MAX_FOR_SPARE_TANGENTS)) {
      return false;
    }
    int count = vertices.count;
    float[] points = new float[3 * count];
    float[] directions = new float[3 * count];
    float[] coordinates = new float[2 * count];
    writeMorphed(Primitive.POSITION, 3, points, 0);
    writeMorphed(Primitive.NORMAL, 3, directions, 0);
    writeUvs(tangentSet, coordinates, 2, 0);
    MikkTSpace space =
        new MikkTSpace(points, Vectors.normalizeAll(directions, count), coordinates, indices);
    vertices = new UsedVertices(vertices, space);
    foundTangents = space.tangents;
    return true;
  }

  int uvSets() {
    return uvs.size();
  }

  /** Whether its vertices differ in their matrices. */
  boolean isSkinned() {
    return skinning != null;
  }

  /** Writes the matrix that takes one of its vertices, in one instance, into the world. */
  Affine matrix(Affine instance, int vertex, Affine out) {
    return skinning == null
        ? world.times(instance, out)
        : instance.times(skinning.blend(vertices.number(vertex)), out);
  }

  /** Writes the attributes that it has, morphed but still in its own space. */
  void write(Mesh mesh, int firstVertex) {
    writeMorphed(Primitive.POSITION, 3, mesh.positions(), firstVertex);
    writeMorphed(Primitive.NORMAL, 3, mesh.normals(), firstVertex);
    // glTF has a file's tangents ignored where it gives no normals.
    if (mesh.tangents().length > 0 && vertices.indices != null) {
      System.arraycopy(foundTangents, 0, mesh.tangents(), 4 * firstVertex, foundTangents.length);
      writeMorphed(Primitive.TANGENT, 4, mesh.tangents(), firstVertex);
    }
    for (int set = 0; set < uvs.size(); set++) {
      if (set == 0) {
        writeUvs(set, mesh.uvs(), 2, 2 * firstVertex);
      } else {
        writeUvs(set, mesh.moreUvs(), 4, 4 * firstVertex + 2 * set - 2);
      }
    }
    for (int i = 0; colors != null && i < vertices.count * 4; i++) {
      double linear = (i & 3) < colors.width ? colors.get(vertices.number(i >> 2), i & 3) : 1;
      mesh.colors()[firstVertex * 4 + i] =
          (i & 3) == 3 ? Unorm.toByte(linear) : SrgbTables.encode(linear);
    }
  }

  private void writeMorphed(String name, int width, float[] out, int firstVertex) {
    Attribute base = attribute(name);
    if (base == null) {
      return;
    }
    base.copy(vertices.numbers, vertices.count, width, out, firstVertex);
    double[] weights = node.morphWeights();
    for (int t = 0; t < Math.min(weights.length, primitive.morphTargets().size()); t++) {
      primitive
          .morphTargets()
          .get(t)
          .add(name, weights[t], vertices.numbers, vertices.count, width, out, firstVertex);
    }
  }

  private void writeUvs(int set, float[] out, int stride, int start) {
    Attribute from = uvs.get(set);
    if (stride == 2 && !UvLayouts.isTransformed(layouts.get(set))) {
      from.copy(vertices.numbers, vertices.count, 2, out, start / 2);
      return;
    }
    double[] m = layouts.get(set).uvTransform();
    for (int i = 0; i < vertices.count; i++) {
      double u = from.get(vertices.number(i), 0);
      double v = from.get(vertices.number(i), 1);
      int at = start + stride * i;
      out[at] = (float) (m[0] * u + m[1] * v + m[2]);
      out[at + 1] = (float) (m[3] * u + m[4] * v + m[5]);
    }
  }

  private @Nullable Attribute attribute(String name) {
    return primitive.attributes().get(name);
  }
}
