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

  /** Positions, normals, UVs, colours, wind weights and the bake. */
  private static final int ATTRIBUTES = 6;

  private final byte[] bytes;
  private final int[] indices;
  private final int[] guides;
  private final List<float[]> attributes = new ArrayList<>();
  private int at;

  /** How many components the last of the attributes has, and how many of them are read. */
  private int stride;

  private int component;

  public PackedModel(byte[] gunzipped) {
    bytes = gunzipped;
    int vertexCount = integer();
    indices = readIndices();
    guides = guides(indices, vertexCount);
  }

  /** Reads one more slice, so that the page stays responsive. Returns whether that was the last. */
  public boolean readOn() {
    if (component < stride) {
      readComponent();
    } else {
      stride = integer();
      component = 0;
      attributes.add(new float[stride * guides.length / 3]);
    }
    return isRead();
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

  /** Reads all that is left. */
  public Model model() {
    while (!isRead()) {
      readOn();
    }
    Mesh mesh =
        new Mesh(
            attributes.get(0),
            Vectors.normalizeAll(attributes.get(1), guides.length / 3),
            attributes.get(2),
            bytes(attributes.get(3)),
            bytes(attributes.get(4)),
            indices);
    Bake bake = new Bake(shorts(attributes.get(5)));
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

  private boolean isRead() {
    return attributes.size() == ATTRIBUTES && component == stride;
  }

  private void readComponent() {
    float[] values = attributes.get(attributes.size() - 1);
    float step = real();
    int[] steps = new int[guides.length / 3];
    for (int v = 0; v < steps.length; v++) {
      steps[v] = integer() + guess(steps, guides, v);
      values[v * stride + component] = steps[v] * step;
    }
    component++;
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
