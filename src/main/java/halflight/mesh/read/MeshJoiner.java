package halflight.mesh.read;

import halflight.json.BadInputException;
import halflight.mesh.Mesh;
import halflight.mesh.read.ModelBuilder.Copies;
import halflight.scene.geometry.Vectors;
import java.util.Arrays;
import java.util.List;

/** Has each geometry write itself into one mesh, moves it to its place, and fits the whole. */
final class MeshJoiner {
  /** Of the bounding box, in the file's units. */
  final double[] size = new double[3];

  private final List<Copies> all;
  private final Mesh mesh;

  /** The first vertex. The rest are held relative to it, so floats suffice for a far-off scan. */
  private final double[] origin = new double[3];

  /** 1 for each vertex whose normal is zero or NaN. */
  private final byte[] lacksNormal;

  private boolean anyLacksNormal;
  private int firstVertex;
  private int firstIndex;

  MeshJoiner(List<Copies> all, int indexCount) {
    this.all = all;
    int vertices = 0;
    int uvSets = 0;
    boolean colored = false;
    for (Copies copies : all) {
      vertices += copies.geometry().vertexCount() * copies.places().size();
      uvSets = Math.max(uvSets, copies.geometry().uvSets());
      colored |= copies.geometry().hasColors();
    }
    int[] only = all.get(0).geometry().indices();
    mesh =
        new Mesh(
            new float[vertices * 3],
            new float[vertices * 3],
            new float[uvSets > 0 ? vertices * 2 : 0],
            new byte[colored ? vertices * 4 : 0],
            new byte[0],
            only.length == indexCount ? only : new int[indexCount],
            new float[uvSets > 1 ? vertices * 4 : 0]);
    Arrays.fill(mesh.colors(), (byte) 255);
    lacksNormal = new byte[vertices];
  }

  Mesh join() {
    for (Copies copies : all) {
      Geometry geometry = copies.geometry();
      for (int i = 0; i < copies.places().size(); i++) {
        Transform place = copies.places().get(i);
        geometry.write(mesh, firstVertex);
        place(place, firstVertex + geometry.vertexCount());
        connect(geometry.indices(), place.mirrors() ? 1 : 0);
        firstVertex += geometry.vertexCount();
      }
    }
    fit();
    if (anyLacksNormal) {
      mendNormals();
    }
    mendUvs(mesh.uvs());
    mendUvs(mesh.moreUvs());
    return mesh;
  }

  private void place(Transform place, int endVertex) {
    for (int axis = 0; axis < 3 && firstVertex == 0; axis++) {
      origin[axis] = place.apply(mesh.positions(), 0, axis);
    }
    place.move(mesh.positions(), firstVertex, endVertex, origin);
    float[] normals = mesh.normals();
    place.forNormals(new double[16]).move(normals, firstVertex, endVertex, new double[3]);
    for (int vertex = firstVertex; vertex < endVertex; vertex++) {
      double length = Vectors.normalize(normals, vertex * 3);
      if (!(length > 0 && length < Float.MAX_VALUE)) {
        normals[vertex * 3] = normals[vertex * 3 + 1] = normals[vertex * 3 + 2] = 0;
        lacksNormal[vertex] = 1;
        anyLacksNormal = true;
      }
    }
  }

  /** A mirror turns counter-clockwise into clockwise, which is undone here. */
  private void connect(int[] from, int mirrored) {
    int[] to = mesh.indices();
    boolean isDone = from == to && mirrored == 0;
    for (int i = 0, at = firstIndex; !isDone && i < from.length; i += 3) {
      int second = from[i + 1 + mirrored];
      int third = from[i + 2 - mirrored];
      to[at++] = firstVertex + from[i];
      to[at++] = firstVertex + second;
      to[at++] = firstVertex + third;
    }
    firstIndex += from.length;
  }

  /** Centres the box, and scales half its diagonal to 1. */
  private void fit() {
    float[] positions = mesh.positions();
    double[] center = measure(positions);
    double radius = Math.sqrt(size[0] * size[0] + size[1] * size[1] + size[2] * size[2]) / 2;
    if (!Double.isFinite(radius)) {
      throw new BadInputException("a vertex position is NaN or infinite");
    }
    if (radius == 0) {
      throw new BadInputException("all its vertices are at one point");
    }
    double[] scale = {1 / radius, 1 / radius, 1 / radius};
    for (int axis = 0; axis < 3; axis++) {
      center[axis] /= radius;
    }
    Transform.of(new double[3], new double[] {0, 0, 0, 1}, scale)
        .move(positions, 0, firstVertex, center);
  }

  /** Notes the box's size, and returns its middle. */
  private double[] measure(float[] positions) {
    // In locals and in one pass: a script takes twice as long over a pass for each axis.
    double left = positions[0];
    double bottom = positions[1];
    double back = positions[2];
    double right = left;
    double top = bottom;
    double front = back;
    double sum = 0;
    for (int at = 0; at < positions.length; at += 3) {
      double x = positions[at];
      double y = positions[at + 1];
      double z = positions[at + 2];
      left = x < left ? x : left;
      right = x > right ? x : right;
      bottom = y < bottom ? y : bottom;
      top = y > top ? y : top;
      back = z < back ? z : back;
      front = z > front ? z : front;
      sum += x + y + z;
    }
    // Comparisons pass a NaN by; the sum does not.
    size[0] = Double.isFinite(sum) ? right - left : sum;
    size[1] = top - bottom;
    size[2] = front - back;
    return new double[] {(left + right) / 2, (bottom + top) / 2, (back + front) / 2};
  }

  private static void mendUvs(float[] uvs) {
    for (int i = 0; i < uvs.length; i++) {
      if (!(Math.abs(uvs[i]) < Float.MAX_VALUE)) {
        uvs[i] = 0;
      }
    }
  }

  /** A vertex with no normal takes its faces'; with no area either, it points up. */
  private void mendNormals() {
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
