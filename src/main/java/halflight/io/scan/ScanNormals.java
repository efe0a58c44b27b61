package halflight.io.scan;

import halflight.io.polygon.PolygonMesh;
import halflight.scene.Attribute;
import halflight.scene.FloatAttribute;
import halflight.scene.Primitive;
import halflight.scene.geometry.Normals;
import halflight.scene.geometry.Vectors;
import java.util.List;
import java.util.Map;

/**
 * Normals for indexed triangles, hard at creases. Nearly all of a scan is smooth, and there one
 * normal for each vertex is enough. Only the few vertices on a crease go to {@link Normals}, which
 * is slower.
 */
final class ScanNormals {
  /** Faces within half the crease angle of their mean are within that angle of each other. */
  private static final double HALF_CREASE = Math.sqrt((1 + PolygonMesh.CREASE) / 2);

  /**
   * Marks of a vertex on a crease: before, and after, one of its fans has taken it. Others are 0.
   */
  private static final byte HARD = 1;

  private static final byte HARD_AND_TAKEN = 2;

  private final float[] positions;
  private final int[] indices;
  private final float[] normals;

  private ScanNormals(float[] positions, int[] indices) {
    this.positions = positions;
    this.indices = indices;
    normals = new float[positions.length];
  }

  /** Adds to the attributes, and changes the indices where a vertex is split. */
  static Primitive primitive(float[] positions, int[] indices, Map<String, Attribute> attributes) {
    ScanNormals made = new ScanNormals(positions, indices);
    made.sum();
    attributes.put(Primitive.POSITION, new FloatAttribute(positions, 3));
    attributes.put(Primitive.NORMAL, new FloatAttribute(made.normals, 3));
    byte[] marks = new byte[positions.length / 3];
    if (made.findCreases(marks)) {
      made.split(marks, attributes);
    }
    return new Primitive(attributes, indices, 0, List.of());
  }

  /** Each face counts by its area, which keeps a plane flat beside a fillet. */
  private void sum() {
    float[] sums = normals;
    int[] corners = indices;
    float[] face = new float[3];
    for (int at = 0; at < corners.length; at += 3) {
      Vectors.cross(positions, 3 * corners[at], 3 * corners[at + 1], 3 * corners[at + 2], face, 0);
      for (int corner = at; corner < at + 3; corner++) {
        int to = 3 * corners[corner];
        sums[to] += face[0];
        sums[to + 1] += face[1];
        sums[to + 2] += face[2];
      }
    }
    Vectors.normalizeAll(sums, sums.length / 3);
  }

  /** It works out each face's normal again, which is quicker than the memory to keep them. */
  private boolean findCreases(byte[] marks) {
    int[] corners = indices;
    float[] face = new float[3];
    boolean hasAny = false;
    for (int at = 0; at < corners.length; at += 3) {
      Vectors.cross(positions, 3 * corners[at], 3 * corners[at + 1], 3 * corners[at + 2], face, 0);
      double least = HALF_CREASE * Math.sqrt(Vectors.dot(face, 0, face, 0));
      for (int corner = at; corner < at + 3; corner++) {
        if (Vectors.dot(face, 0, normals, 3 * corners[corner]) < least) {
          marks[corners[corner]] = HARD;
          hasAny = true;
        }
      }
    }
    return hasAny;
  }

  /** The first fan at a hard vertex keeps it, and each other fan gets a copy. */
  private void split(byte[] marks, Map<String, Attribute> attributes) {
    int[] corners = cornersAround(marks);
    int[] around = new int[corners.length];
    for (int i = 0; i < corners.length; i++) {
      around[i] = indices[corners[i]];
    }
    Normals.Fans fans =
        Normals.ofCorners(positions, around, new int[around.length / 3], PolygonMesh.CREASE);
    int count = marks.length;
    int[] originals = new int[count + corners.length];
    int[] vertexOfFan = new int[corners.length]; // Plus one.
    for (int vertex = 0; vertex < count; vertex++) {
      originals[vertex] = vertex;
    }
    for (int i = 0; i < corners.length; i++) {
      int vertex = around[i];
      int fan = fans.numbers()[i];
      if (marks[vertex] != 0) {
        // Two vertices at one place share their fans, but not their other attributes.
        if (vertexOfFan[fan] == 0 || originals[vertexOfFan[fan] - 1] != vertex) {
          int own = marks[vertex] == HARD ? vertex : count++;
          marks[vertex] = HARD_AND_TAKEN;
          originals[own] = vertex;
          vertexOfFan[fan] = own + 1;
        }
        indices[corners[i]] = vertexOfFan[fan] - 1;
      }
    }
    float[] all = new float[3 * count];
    System.arraycopy(normals, 0, all, 0, normals.length);
    for (int i = 0; i < 3 * corners.length; i++) {
      if (marks[around[i / 3]] != 0) {
        all[3 * indices[corners[i / 3]] + i % 3] =
            fans.normals()[3 * fans.numbers()[i / 3] + i % 3];
      }
    }
    attributes.remove(Primitive.NORMAL);
    for (Map.Entry<String, Attribute> entry : attributes.entrySet()) {
      int width = entry.getValue().width;
      float[] values = new float[count * width];
      entry.getValue().copy(originals, count, width, values, 0);
      entry.setValue(new FloatAttribute(values, width));
    }
    attributes.put(Primitive.NORMAL, new FloatAttribute(all, 3));
  }

  /** Of the triangles that have a hard vertex. */
  private int[] cornersAround(byte[] marks) {
    IntList corners = new IntList(0);
    for (int at = 0; at < indices.length; at += 3) {
      if (marks[indices[at]] + marks[indices[at + 1]] + marks[indices[at + 2]] > 0) {
        corners.add(at);
        corners.add(at + 1);
        corners.add(at + 2);
      }
    }
    return corners.toArray();
  }
}
