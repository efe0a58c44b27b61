package halflight.build.generate;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.geometry.Normals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Collects vertices, triangles and parts into a Model. */
public final class ModelBuilder {
  private final List<Vertex> vertices = new ArrayList<>();
  private final List<Integer> indices = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private int partStart;

  public interface Sheet {
    Vertex at(int column, int row);
  }

  public int add(Vertex vertex) {
    vertices.add(vertex);
    return vertices.size() - 1;
  }

  public void index(int vertex) {
    indices.add(vertex);
  }

  /** Leaves out a triangle with two corners in one place, as at the pole of a sphere. */
  public void triangle(int a, int b, int c) {
    if (apart(a, b) && apart(b, c) && apart(c, a)) {
      indices.addAll(List.of(a, b, c));
    }
  }

  void quad(int a, int b, int c, int d) {
    triangle(a, b, c);
    triangle(a, c, d);
  }

  /** A sheet of quads. Seen from its front, columns count to the right and rows upward. */
  public void grid(int columns, int rows, Sheet sheet) {
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        int corner = add(sheet.at(column, row));
        if (row > 0 && column > 0) {
          quad(corner - columns - 2, corner - columns - 1, corner, corner - 1);
        }
      }
    }
  }

  /** Makes a part of the triangles added since the last one. */
  public void endPart(String name, Material material) {
    parts.add(new Part(name, partStart, indices.size() - partStart, material));
    partStart = indices.size();
  }

  /** Those so far, in the order added. */
  public List<Vertex> vertices() {
    return List.copyOf(vertices);
  }

  /** What {@link #model} is about to do to every position. */
  public Matrix4d toModel() {
    double diagonal = highest().distance(lowest());
    return new Matrix4d().scale(2 / diagonal).translate(lowest().add(highest()).div(-2));
  }

  /** Centred on its box, with half the box's diagonal 1. */
  public Model model() {
    Vector3d centre = lowest().add(highest()).div(2);
    Vector3d size = highest().sub(lowest());
    vertices.forEach(vertex -> vertex.position.sub(centre).mul(2 / size.length()));
    return build(size);
  }

  /** The model in the coordinates that it was built in: neither centred nor scaled. */
  public Model scenery() {
    return build(highest().sub(lowest()));
  }

  private Model build(Vector3d size) {
    int[] triangles = indices.stream().mapToInt(i -> i).toArray();
    float[] positions =
        floats(v -> new double[] {v.position.x, v.position.y, v.position.z}, 0, 0, 0);
    Mesh mesh =
        new Mesh(
            positions,
            normals(positions, triangles),
            floats(v -> v.uv, 0, 0),
            bytes(floats(v -> v.color, 1, 1, 1, 1)),
            bytes(floats(v -> v.sway, 0, 0, 0, 0)),
            triangles);
    double[] box = {size.x, size.y, size.z};
    return new Model(mesh, List.copyOf(parts), Bake.NONE, box, triangles.length / 3, List.of());
  }

  private float[] normals(float[] positions, int[] triangles) {
    float[] normals = Normals.smooth(positions, triangles);
    for (int v = 0; v < vertices.size(); v++) {
      Vector3d given = vertices.get(v).normal;
      for (int axis = 0; given != null && axis < 3; axis++) {
        normals[3 * v + axis] = (float) given.get(axis);
      }
    }
    return normals;
  }

  /** Empty if no vertex has the attribute. */
  private float[] floats(Function<Vertex, double @Nullable []> attribute, double... missing) {
    boolean used = vertices.stream().anyMatch(vertex -> attribute.apply(vertex) != null);
    float[] all = new float[used ? vertices.size() * missing.length : 0];
    for (int i = 0; i < all.length; i++) {
      double[] values = attribute.apply(vertices.get(i / missing.length));
      all[i] = (float) (values == null ? missing : values)[i % missing.length];
    }
    return all;
  }

  private static byte[] bytes(float[] shares) {
    byte[] bytes = new byte[shares.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Math.round(255 * Curves.saturate(shares[i]));
    }
    return bytes;
  }

  private boolean apart(int a, int b) {
    return vertices.get(a).position.distance(vertices.get(b).position) > 1e-9;
  }

  private Vector3d lowest() {
    Vector3d lowest = new Vector3d(Double.POSITIVE_INFINITY);
    vertices.forEach(vertex -> lowest.min(vertex.position));
    return lowest;
  }

  private Vector3d highest() {
    Vector3d highest = new Vector3d(Double.NEGATIVE_INFINITY);
    vertices.forEach(vertex -> highest.max(vertex.position));
    return highest;
  }
}
