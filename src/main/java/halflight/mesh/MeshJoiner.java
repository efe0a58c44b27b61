package halflight.mesh;

import halflight.json.BadInputException;
import halflight.scene.Affine;
import halflight.scene.Bounds;
import halflight.scene.Transform;
import halflight.scene.geometry.Vectors;
import java.util.Arrays;
import java.util.List;

/** Writes primitives into one mesh, moves each to its place, and centres and scales the whole. */
final class MeshJoiner {
  final Mesh mesh;

  private final List<PlacedPrimitive> all;
  private final Affine matrix = new Affine();
  private final Affine normalMatrix = new Affine();
  private final double[] noOffset = new double[3];

  /** The first vertex. The rest are held relative to it, so floats suffice for a far-off scan. */
  private final double[] origin = new double[3];

  /** 1 for each vertex whose normal is zero or NaN. */
  private final byte[] lacksNormal;

  private boolean anyLacksNormal;
  private int firstVertex;
  private int firstIndex;

  MeshJoiner(List<PlacedPrimitive> all, int indexCount) {
    this.all = all;
    int vertices = 0;
    int uvSets = 0;
    boolean hasColors = false;
    boolean hasTangents = false;
    for (PlacedPrimitive placed : all) {
      hasTangents |= placed.findTangents(indexCount / 3);
      vertices += placed.vertices.count * placed.node.instances().size();
      uvSets = Math.max(uvSets, placed.uvSets());
      hasColors |= placed.colors != null;
    }
    // A large scan is usually one primitive, whose indices need no copy.
    PlacedPrimitive first = all.get(0);
    int[] own = first.vertices.indices;
    boolean isMirrored = mirrors(first, first.node.instances().get(0).toMatrix());
    mesh =
        new Mesh(
            new float[vertices * 3],
            new float[vertices * 3],
            new float[uvSets > 0 ? vertices * 2 : 0],
            new byte[hasColors ? vertices * 4 : 0],
            new byte[0],
            own != null && own.length == indexCount && !isMirrored ? own : new int[indexCount],
            new float[uvSets > 1 ? vertices * 4 : 0],
            new float[hasTangents ? vertices * 4 : 0]);
    Arrays.fill(mesh.colors(), (byte) 255);
    lacksNormal = new byte[vertices];
  }

  /**
   * Fills the mesh, and returns its box in the file's units, relative to its first vertex. {@code
   * toModel} becomes the matrix from the file's world to the mesh's space.
   */
  Bounds join(Affine toModel) {
    for (PlacedPrimitive placed : all) {
      for (Transform instance : placed.node.instances()) {
        add(placed, instance.toMatrix());
      }
    }
    Bounds bounds = fit(toModel);
    if (anyLacksNormal) {
      fillMissingNormals();
    }
    zeroNonFinite(mesh.uvs());
    zeroNonFinite(mesh.moreUvs());
    zeroNonFinite(mesh.tangents());
    return bounds;
  }

  private void add(PlacedPrimitive placed, Affine instance) {
    placed.write(mesh, firstVertex);
    connect(placed, mirrors(placed, instance) ? 1 : 0);
    int count = placed.vertices.count;
    int run = placed.isSkinned() ? 1 : count;
    for (int vertex = 0; vertex < count; vertex += run) {
      place(
          placed.matrix(instance, vertex, matrix),
          firstVertex + vertex,
          firstVertex + vertex + run);
    }
    firstVertex += count;
  }

  /** For a skinned primitive, the first vertex decides. */
  private boolean mirrors(PlacedPrimitive placed, Affine instance) {
    return placed.matrix(instance, 0, matrix).mirrors();
  }

  private void place(Affine toWorld, int first, int end) {
    for (int axis = 0; axis < 3 && first == 0; axis++) {
      origin[axis] = toWorld.apply(mesh.positions(), axis);
    }
    toWorld.apply(mesh.positions(), first, end, origin);
    float[] normals = mesh.normals();
    toWorld.forNormals(normalMatrix).apply(normals, first, end, noOffset);
    for (int vertex = first; vertex < end; vertex++) {
      double length = Vectors.normalize(normals, vertex * 3);
      if (!(length > 0 && length < Float.MAX_VALUE)) {
        normals[vertex * 3] = normals[vertex * 3 + 1] = normals[vertex * 3 + 2] = 0;
        lacksNormal[vertex] = 1;
        anyLacksNormal = true;
      }
    }
    placeTangents(toWorld, first, end);
  }

  /** A tangent lies in the surface, so it moves as points do. A mirror changes its handedness. */
  private void placeTangents(Affine toWorld, int first, int end) {
    float[] tangents = mesh.tangents();
    double[] m = toWorld.m;
    boolean mirrors = tangents.length > 0 && toWorld.mirrors();
    for (int at = 4 * first; at < Math.min(4 * end, tangents.length); at += 4) {
      double x = tangents[at];
      double y = tangents[at + 1];
      double z = tangents[at + 2];
      for (int i = 0; i < 3; i++) {
        tangents[at + i] = (float) (m[i] * x + m[4 + i] * y + m[8 + i] * z);
      }
      Vectors.normalize(tangents, at);
      tangents[at + 3] = (tangents[at + 3] < 0) == mirrors ? 1 : -1;
    }
  }

  /** A mirror turns counter-clockwise into clockwise, which is undone here. */
  private void connect(PlacedPrimitive placed, int mirrored) {
    int[] from = placed.vertices.indices;
    int[] to = mesh.indices();
    int length = placed.primitive.indices().length;
    for (int i = 0, at = firstIndex; from != to && i < length; i += 3) {
      int second = i + 1 + mirrored;
      int third = i + 2 - mirrored;
      to[at++] = firstVertex + (from == null ? i : from[i]);
      to[at++] = firstVertex + (from == null ? second : from[second]);
      to[at++] = firstVertex + (from == null ? third : from[third]);
    }
    firstIndex += length;
  }

  /** Centres the box, and scales half its diagonal to 1. */
  private Bounds fit(Affine toModel) {
    Bounds bounds = Bounds.of(mesh.positions());
    double radius = bounds.radius();
    if (!Double.isFinite(radius)) {
      throw new BadInputException("a vertex position is NaN or infinite");
    }
    if (radius == 0) {
      throw new BadInputException("all its vertices are at one point");
    }
    double[] m = toModel.m;
    m[15] = 1;
    for (int axis = 0; axis < 3; axis++) {
      m[5 * axis] = 1 / radius;
      m[12 + axis] = -bounds.center()[axis] / radius;
    }
    toModel.apply(mesh.positions(), 0, firstVertex, noOffset);
    for (int axis = 0; axis < 3; axis++) {
      m[12 + axis] -= origin[axis] / radius;
    }
    return bounds;
  }

  private static void zeroNonFinite(float[] values) {
    for (int i = 0; i < values.length; i++) {
      if (!(Math.abs(values[i]) < Float.MAX_VALUE)) {
        values[i] = 0;
      }
    }
  }

  /** A vertex with no normal takes its faces'; with no area either, it points up. */
  private void fillMissingNormals() {
    int[] indices = mesh.indices();
    float[] normals = mesh.normals();
    float[] face = new float[3];
    for (int i = 0; i < indices.length; i += 3) {
      Vectors.cross(
          mesh.positions(), indices[i] * 3, indices[i + 1] * 3, indices[i + 2] * 3, face, 0);
      for (int corner = i; corner < i + 3; corner++) {
        Vectors.add(normals, indices[corner] * 3, face, 0, 3, lacksNormal[indices[corner]]);
      }
    }
    Vectors.normalizeAll(normals, mesh.vertexCount());
  }
}
