package halflight.e2e.support;

import static java.lang.Math.cos;
import static java.lang.Math.sin;

import halflight.io.FbxSample;
import halflight.io.ScanSamples;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A bumpy ring of about so many triangles, as files on disk. */
public final class Ring {
  private final float[] positions;
  private final float[] normals;
  private final float[] uvs;
  private final int[] indices;

  public Ring(int triangles) {
    int side = (int) Math.sqrt(triangles / 2.0);
    int count = (side + 1) * (side + 1);
    positions = new float[3 * count];
    normals = new float[3 * count];
    uvs = new float[2 * count];
    for (int i = 0; i < count; i++) {
      uvs[2 * i] = (float) (i % (side + 1)) / side;
      uvs[2 * i + 1] = (float) Math.floorDiv(i, side + 1) / side;
      place(i, 2 * Math.PI * uvs[2 * i], 2 * Math.PI * uvs[2 * i + 1]);
    }
    int[] corners = {0, 1, side + 2, 0, side + 2, side + 1};
    indices =
        IntStream.range(0, 6 * side * side)
            .map(i -> i / 6 + i / 6 / side + corners[i % 6])
            .toArray();
  }

  public Path glb(Path file) throws IOException {
    Glb glb = new Glb().attribute("POSITION", 3, positions).attribute("NORMAL", 3, normals);
    glb.attribute("TEXCOORD_0", 2, uvs).indices(indices);
    glb.edit(
        "{'bufferView': 0,",
        "{'min': [-1.5, -1.5, -0.5], 'max': [1.5, 1.5, 0.5], 'bufferView': 0,");
    return Files.write(file, glb.write("{}"));
  }

  /** A bare one has positions alone, as a scanner writes it. */
  public Path obj(Path file, boolean isBare) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      write(out, "v", positions, 3);
      write(out, "vt", isBare ? new float[0] : uvs, 2);
      write(out, "vn", isBare ? new float[0] : normals, 3);
      for (int i = 0; i < indices.length; i++) {
        int n = indices[i] + 1;
        out.write((i % 3 == 0 ? "\nf " : " ") + (isBare ? "" : n + "/" + n + "/") + n);
      }
    }
    return file;
  }

  /** With positions alone, as a sculpting program writes it. */
  public Path quadsObj(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      write(out, "v", positions, 3);
      for (int at = 0; at < indices.length; at += 6) {
        out.write("\nf");
        for (int corner : new int[] {0, 1, 2, 5}) {
          out.write(" " + (indices[at + corner] + 1));
        }
      }
    }
    return file;
  }

  /** Binary and deflated, with a normal for each corner and indexed UVs, as Maya writes it. */
  public Path fbx(Path file) throws IOException {
    String mesh =
        "Vertices: "
            + list(positions.length, i -> positions[i])
            + " PolygonVertexIndex: "
            + list(indices.length, i -> i % 3 == 2 ? ~indices[i] : indices[i])
            + FbxSample.layer(
                "Normal",
                "ByPolygonVertex",
                "Normals: " + list(3 * indices.length, i -> normals[3 * indices[i / 3] + i % 3]))
            + FbxSample.layer(
                "UV",
                "ByPolygonVertex",
                "UV: " + list(uvs.length, i -> uvs[i]) + " UVIndex: " + Arrays.toString(indices));
    byte[] records = FbxSample.of(mesh).binary().bytes();
    // three.js takes the last 176 bytes for the footer, whatever they hold.
    return Files.write(file, Arrays.copyOf(records, records.length + 160));
  }

  /** Binary, with positions alone, as a scanner writes it. */
  public Path ply(Path file) throws IOException {
    String header =
        "element vertex %d;property float x;property float y;property float z;element face %d;property list uchar int vertex_indices"
            .formatted(positions.length / 3, indices.length / 3);
    double[] values = new double[positions.length + indices.length / 3 * 4];
    for (int i = 0; i < values.length; i++) {
      int at = i - positions.length;
      values[i] = at < 0 ? positions[i] : at % 4 == 0 ? 3 : indices[at / 4 * 3 + at % 4 - 1];
    }
    String types = "f".repeat(positions.length) + "biii".repeat(indices.length / 3);
    return Files.write(
        file, ScanSamples.ply("binary_little_endian", header, types, values).bytes());
  }

  public Path stl(Path file) throws IOException {
    float[] corners = new float[3 * indices.length];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = positions[3 * indices[i / 3] + i % 3];
    }
    return Files.write(file, ScanSamples.binaryStl("", corners).bytes());
  }

  private static String list(int count, IntFunction<Object> value) {
    StringBuilder list = new StringBuilder("[");
    for (int i = 0; i < count; i++) {
      list.append(i == 0 ? "" : ",").append(value.apply(i));
    }
    return list.append(']').toString();
  }

  private void place(int vertex, double u, double v) {
    double[] center = {cos(u), sin(u), 0};
    double[] normal = {cos(u) * cos(v), sin(u) * cos(v), sin(v)};
    double tube = 0.4 + 0.02 * sin(23 * u) * sin(11 * v);
    for (int axis = 0; axis < 3; axis++) {
      normals[3 * vertex + axis] = (float) normal[axis];
      positions[3 * vertex + axis] = (float) (center[axis] + tube * normal[axis]);
    }
  }

  private static void write(Writer out, String word, float[] values, int width) throws IOException {
    for (int i = 0; i < values.length; i++) {
      out.write((i % width == 0 ? "\n" + word + " " : " ") + Math.round(values[i] * 1e6) / 1e6);
    }
  }
}
