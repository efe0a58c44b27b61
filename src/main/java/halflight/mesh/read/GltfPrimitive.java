package halflight.mesh.read;

import halflight.io.file.Limits;
import halflight.mesh.Mesh;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One primitive of a glTF mesh that is a list of triangles. */
class GltfPrimitive implements Geometry {
  static final int TRIANGLES = 4;

  final Entry entry;
  final Entry attributes;
  private final GltfFile file;
  private int[] indices = new int[0];

  /** The file's number for each vertex. */
  int[] used = indices;

  private @Nullable Accessor positions;
  private @Nullable Accessor normals;
  private @Nullable Accessor uvs;

  GltfPrimitive(GltfFile file, Entry entry) {
    this.file = file;
    this.entry = entry;
    attributes = entry.child("attributes");
  }

  /** From the JSON alone, so that a limit can be held before any data is read. */
  int triangleCount() {
    return cornerCount() / 3;
  }

  final int cornerCount() {
    if (!attributes.has("POSITION")) {
      return 0;
    }
    return (entry.has("indices")
            ? file.follow(entry, "indices", "accessors")
            : file.follow(attributes, "POSITION", "accessors"))
        .whole("count");
  }

  /** Checks the data and reads the indices, once. */
  void read() {
    if (positions == null) {
      Accessor points = accessor(attributes, "POSITION").covering(0, 3);
      Limits.checkVertices(points.count);
      positions = points;
      normals = attribute("NORMAL", points.count, 3);
      uvs = attribute("TEXCOORD_0", points.count, 2);
      indices = triangles(entry.has("indices") ? accessor(entry, "indices") : null, points.count);
      renumber(points.count);
    }
  }

  Accessor accessor(Entry owner, String key) {
    return file.accessor(owner, key);
  }

  @Nullable Accessor attribute(String name, int count, int components) {
    return attributes.has(name) ? accessor(attributes, name).covering(count, components) : null;
  }

  /** The corners of the triangles; with no {@code list}, the vertices in their order. */
  int[] triangles(@Nullable Accessor list, int vertexCount) {
    int[] corners = new int[(list == null ? vertexCount : list.count) / 3 * 3];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = list == null ? i : list.bits(i, 0);
    }
    return corners;
  }

  @Override
  public final int[] indices() {
    return indices;
  }

  @Override
  public final int vertexCount() {
    return used.length;
  }

  @Override
  public int uvSets() {
    return uvs == null ? 0 : 1;
  }

  @Override
  public boolean hasColors() {
    return false;
  }

  @Override
  public void write(Mesh mesh, int firstVertex) {
    copy(positions, 3, mesh.positions(), firstVertex);
    copy(normals, 3, mesh.normals(), firstVertex);
    copy(uvs, 2, mesh.uvs(), firstVertex);
  }

  void copy(@Nullable Accessor from, int components, float[] to, int firstVertex) {
    if (from != null) {
      from.copy(used, components, to, firstVertex);
    }
  }

  /**
   * Numbers the vertices in order of use: primitives often share one large accessor, of which each
   * needs only its own share. Without normals no vertex is shared, which makes the faces flat.
   */
  void renumber(int vertexCount) {
    int[] corners = indices;
    int low = vertexCount;
    int high = 0;
    for (int index : corners) {
      if (index < 0 || index >= vertexCount) {
        throw entry.refusal("an index is out of range of its " + vertexCount + " vertices");
      }
      low = index < low ? index : low;
      high = index > high ? index : high;
    }
    boolean isFlat = normals == null;
    int[] numbers = new int[Math.max(high + 1 - low, 0)];
    int[] old = new int[isFlat ? corners.length : Math.min(corners.length, numbers.length)];
    int count = 0;
    for (int i = 0; i < corners.length; i++) {
      if (isFlat || numbers[corners[i] - low] == 0) {
        old[count++] = corners[i];
        numbers[corners[i] - low] = count;
      }
      corners[i] = numbers[corners[i] - low] - 1;
    }
    used = count == old.length ? old : Arrays.copyOf(old, count);
  }
}
