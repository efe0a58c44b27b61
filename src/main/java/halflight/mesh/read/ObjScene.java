package halflight.mesh.read;

import halflight.mesh.Mesh;
import halflight.scene.geometry.Normals;
import java.util.List;

/** Hands an OBJ file's triangles to the model, with one vertex for the corners that are alike. */
final class ObjScene {
  /** Without smoothing groups, edges sharper than 55° are hard. */
  private static final double CREASE = 0.57;

  /** The search for a like corner gives up here, so that the tip of a cone stays linear. */
  private static final int MAX_SEARCH = 32;

  private static final int LOW_POLY_TRIANGLES = 5000;

  private final ObjFile file;

  /** For each corner: the number of a normal of the file's, or the complement of a made one's. */
  private final int[] cornerNormals;

  private float[] madeNormals = new float[0];
  private final float colorScale;

  /** For each position, the last vertex made at it, plus one. Numbers run on across parts. */
  private final int[] lastVertex;

  /** For each vertex: one of its corners, and the vertex made before it at its position. */
  private final int[] vertexCorners;

  private final int[] previous;
  private int vertexCount;

  ObjScene(ObjFile file) {
    this.file = file;
    cornerNormals = completed(isFlatByOversight() ? new int[0] : file.cornerNormals);
    lastVertex = new int[file.positions.length / 3];
    vertexCorners = new int[file.cornerPositions.length];
    previous = new int[file.cornerPositions.length];
    float brightest = 0;
    for (float channel : file.colors) {
      brightest = channel > brightest ? channel : brightest;
    }
    colorScale = brightest > 2 ? 255 : 1;
  }

  void read(Mtl library, ModelBuilder model) {
    int[] counts = new int[file.uses.size()];
    for (int material : file.materials) {
      counts[material] += 3;
    }
    int[][] corners = new int[counts.length][];
    for (int material = 0; material < counts.length; material++) {
      corners[material] = new int[counts[material]];
    }
    for (int triangle = file.materials.length - 1; triangle >= 0; triangle--) {
      int[] ofPart = corners[file.materials[triangle]];
      int at = counts[file.materials[triangle]] -= 3;
      for (int i = 0; i < 3; i++) {
        ofPart[at + i] = 3 * triangle + i;
      }
    }
    for (ObjFile.Use use : file.uses) {
      if (corners[use.number()].length > 0) {
        MtlMaterial found = library.find(use.material());
        ModelBuilder.Draft part = model.addPart(use.material(), found.read(model));
        use.wearers().forEach(part::label);
        Geometry geometry = new Piece(corners[use.number()], found.mappings);
        model.add(part, geometry, List.of(Transform.IDENTITY));
      }
    }
    if (file.hasLines) {
      model.warn("Points, lines and curves are left out");
    }
  }

  /** The given normals, with one made for each corner that has none. */
  private int[] completed(int[] given) {
    boolean isComplete = given.length > 0;
    for (int normal : given) {
      isComplete &= normal >= 0;
    }
    if (isComplete) {
      return given;
    }
    double crease = file.hasGroups ? Normals.BACK_TO_BACK : CREASE;
    Normals.Fans fans =
        Normals.ofCorners(file.positions, file.cornerPositions, file.groups, crease);
    madeNormals = fans.normals();
    int[] numbers = fans.numbers();
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = given.length > 0 && given[i] >= 0 ? given[i] : ~numbers[i];
    }
    return numbers;
  }

  /**
   * Scans and sculpts are often exported with one normal to a face, which says nothing that the
   * positions do not. On a mesh too dense to be low-poly on purpose, those are made afresh.
   */
  private boolean isFlatByOversight() {
    int[] normals = file.cornerNormals;
    boolean isFlat = file.materials.length > LOW_POLY_TRIANGLES;
    for (int at = 0; isFlat && at < normals.length; at += 3) {
      isFlat = normals[at] == normals[at + 1] && normals[at] == normals[at + 2];
    }
    return isFlat;
  }

  /** The vertex of a corner, among those from {@code first} on. It is made if there is none. */
  private int vertexOf(int corner, int first) {
    int position = file.cornerPositions[corner];
    int vertex = lastVertex[position] - 1;
    for (int n = 0; vertex >= first && n < MAX_SEARCH; n++, vertex = previous[vertex]) {
      if (alike(vertexCorners[vertex], corner)) {
        return vertex;
      }
    }
    vertexCorners[vertexCount] = corner;
    previous[vertexCount] = lastVertex[position] - 1;
    lastVertex[position] = ++vertexCount;
    return vertexCount - 1;
  }

  /** By value too, since many exporters write a UV and a normal for every corner. */
  private boolean alike(int a, int b) {
    int[] uvs = file.cornerUvs;
    return (uvs.length == 0 || alike(file.uvs, uvs[a], uvs[b], 2))
        && alike(file.normals, cornerNormals[a], cornerNormals[b], 3);
  }

  private static boolean alike(float[] values, int a, int b, int size) {
    if (a == b || a < 0 || b < 0) {
      return a == b;
    }
    boolean alike = true;
    for (int i = 0; alike && i < size; i++) {
      alike = values[a * size + i] == values[b * size + i];
    }
    return alike;
  }

  /** The triangles of one material. */
  private final class Piece implements Geometry {
    private final int[] indices;
    private final List<UvMapping> mappings;
    private final int first = vertexCount;
    private final int count;
    private boolean isMapped;

    /** Turns the corners into indices, in place. */
    Piece(int[] corners, List<UvMapping> mappings) {
      this.mappings = mappings;
      indices = corners;
      for (int i = 0; i < corners.length; i++) {
        corners[i] = vertexOf(corners[i], first) - first;
      }
      count = vertexCount - first;
      for (int i = 0; i < count && file.cornerUvs.length > 0 && !isMapped; i++) {
        isMapped = file.cornerUvs[vertexCorners[first + i]] >= 0;
      }
    }

    @Override
    public int[] indices() {
      return indices;
    }

    @Override
    public int vertexCount() {
      return count;
    }

    @Override
    public int uvSets() {
      return isMapped ? mappings.size() : 0;
    }

    @Override
    public boolean hasColors() {
      return file.colors.length > 0;
    }

    @Override
    public void write(Mesh mesh, int firstVertex) {
      for (int i = 0; i < count; i++) {
        copy(vertexCorners[first + i], mesh, firstVertex + i);
      }
      for (int set = 0; set < uvSets(); set++) {
        UvMapping mapping = mappings.get(set);
        for (int i = 0; i < count; i++) {
          int at = 2 * file.cornerUvs[vertexCorners[first + i]];
          mapping.write(
              at < 0 ? 0 : file.uvs[at], at < 0 ? 0 : file.uvs[at + 1], mesh, set, firstVertex + i);
        }
      }
    }

    private void copy(int corner, Mesh mesh, int vertex) {
      int position = 3 * file.cornerPositions[corner];
      int normal = cornerNormals[corner];
      for (int axis = 0; axis < 3; axis++) {
        mesh.positions()[3 * vertex + axis] = file.positions[position + axis];
        mesh.normals()[3 * vertex + axis] =
            normal < 0 ? madeNormals[3 * ~normal + axis] : file.normals[3 * normal + axis];
        if (file.colors.length > 0 && file.colors[position + axis] >= 0) {
          mesh.colors()[4 * vertex + axis] =
              Channels.toByte(file.colors[position + axis] / colorScale);
        }
      }
    }
  }
}
