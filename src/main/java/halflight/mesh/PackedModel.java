package halflight.mesh;

import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.scene.geometry.Vectors;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a built-in model: a run of zigzag varints that the build wrote and gzipped. It trusts its
 * input, so users' files never come here.
 *
 * <p>In order: the counts, the indices, each attribute one component at a time, the parts, the
 * size, and any rig, whose bytes are as they are. Vertices are numbered as the triangles first use
 * them, and each value is stored as its difference from a guess made from earlier vertices.
 */
public final class PackedModel {
  /** The index code of a vertex not seen before. Codes -1 to -3 repeat the last triangle's. */
  public static final int NEW_VERTEX = 0;

  private final byte[] bytes;
  private final int[] indices;
  private final int[] guides;
  private int at;

  public PackedModel(byte[] gunzipped) {
    bytes = gunzipped;
    int vertexCount = integer();
    indices = readIndices();
    guides = guides(indices, vertexCount);
  }

  /**
   * For each vertex, three earlier ones a, b and c whose values give the guess a + b − c: the
   * corners of a parallelogram where the vertex's triangle follows its neighbour, and otherwise the
   * previous vertex.
   */
  public static int[] guides(int[] indices, int vertexCount) {
    int[] guides = new int[3 * vertexCount];
    int next = 1;
    for (int i = 0; i < indices.length; i++) {
      if (indices[i] == next) {
        boolean follows =
            i % 3 == 2
                && i > 3
                && (indices[i - 2] == indices[i - 3] || indices[i - 1] == indices[i - 3]);
        int a = follows ? indices[i - 1] : next - 1;
        int b = follows ? indices[i - 2] : 0;
        int c = follows ? indices[i - 3] + indices[i - 4] + indices[i - 5] - a - b : 0;
        guides[3 * next] = a;
        guides[3 * next + 1] = b;
        guides[3 * next + 2] = c >= 0 && c < next ? c : b;
        next++;
      }
    }
    return guides;
  }

  /** Call it once. */
  public Model model() {
    // Positions, normals, UVs, colours and wind weights; then the bake.
    Mesh mesh =
        new Mesh(
            readAttribute(),
            Vectors.normalizeAll(readAttribute(), guides.length / 3),
            readAttribute(),
            bytes(readAttribute()),
            bytes(readAttribute()),
            indices);
    Bake bake = new Bake(shorts(readAttribute()));
    List<Part> parts = new ArrayList<>();
    for (int left = integer(); left > 0; left--) {
      parts.add(new Part(text(), integer(), integer(), material()));
    }
    double[] size = {real(), real(), real()};
    byte[] rig = new byte[bytes.length - at];
    System.arraycopy(bytes, at, rig, 0, rig.length);
    return new Model(mesh, parts, bake, size, indices.length / 3, new ArrayList<>()).withRig(rig);
  }

  private int[] readIndices() {
    int[] indices = new int[integer()];
    int fresh = 0;
    int old = 0;
    for (int i = 0; i < indices.length; i++) {
      int code = integer();
      if (code == NEW_VERTEX) {
        indices[i] = fresh++;
      } else if (code < 0 && code >= -3) {
        indices[i] = indices[i - i % 3 + code];
      } else {
        old += code < 0 ? code + 3 : code - 1;
        indices[i] = old;
      }
    }
    return indices;
  }

  private float[] readAttribute() {
    int stride = integer();
    float[] values = new float[stride * guides.length / 3];
    for (int component = 0; component < stride; component++) {
      float step = real();
      int[] steps = new int[guides.length / 3];
      for (int v = 0; v < steps.length; v++) {
        steps[v] = integer() + guess(steps, guides, v);
        values[v * stride + component] = steps[v] * step;
      }
    }
    return values;
  }

  /** What the vertices before it suggest for a vertex; {@code values} is still 0 from there on. */
  public static int guess(int[] values, int[] guides, int vertex) {
    int i = 3 * vertex;
    return values[guides[i]] + values[guides[i + 1]] - values[guides[i + 2]];
  }

  private Material material() {
    float[] baseColor = {real(), real(), real(), real()};
    Map<String, Texture> maps = new LinkedHashMap<>();
    for (int left = integer(); left > 0; left--) {
      maps.put(text(), Texture.builtIn(text()));
    }
    return new Material(baseColor, real(), real(), real(), real(), integer() != 0, maps);
  }

  private static byte[] bytes(float[] values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) (int) values[i];
    }
    return bytes;
  }

  private static short[] shorts(float[] values) {
    short[] shorts = new short[values.length];
    for (int i = 0; i < values.length; i++) {
      shorts[i] = (short) (int) values[i];
    }
    return shorts;
  }

  private String text() {
    char[] letters = new char[integer()];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (char) integer();
    }
    return new String(letters);
  }

  private float real() {
    return integer() / (float) integer();
  }

  private int integer() {
    int zigzag = 0;
    for (int shift = 0; ; shift += 7) {
      int b = bytes[at++];
      zigzag |= (b & 127) << shift;
      if (b >= 0) {
        return (zigzag >>> 1) ^ -(zigzag & 1);
      }
    }
  }
}
