package halflight.io.polygon;

import halflight.io.file.Limits;
import halflight.io.polygon.VertexTable.Layer;
import halflight.json.BadInputException;
import halflight.scene.Attribute;
import halflight.scene.CornerAttribute;
import halflight.scene.Primitive;
import halflight.scene.geometry.Normals;
import halflight.scene.geometry.Triangulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Triangulates polygons, and makes one vertex of the corners at a point that are alike. */
public final class PolygonMesh {
  /** Where a file does not say which edges are hard, those sharper than 55° are. */
  public static final double CREASE = 0.57;

  /** The triangles of one material slot, and the vertices that they use. */
  public record Piece(
      int slot,
      int[] indices,
      CornerAttribute.Vertices vertices,
      Map<String, Attribute> attributes) {}

  private final float[] positions;
  private final int[] points;
  private final int[] ends;
  private final Map<String, Layer> layers = new LinkedHashMap<>();

  /** Three corners to a triangle, polygon by polygon. */
  private final int[] triangles;

  /**
   * Polygons of fewer than three corners are left out.
   *
   * @param points for each corner, the number of its position
   * @param ends for each polygon, the number of the corner after its last
   */
  public PolygonMesh(float[] positions, int[] points, int[] ends) {
    this.positions = positions;
    this.points = points;
    this.ends = ends;
    checkIndices(points, positions.length / 3);
    triangles = triangulate();
    put(Primitive.POSITION, positions, 3, points);
  }

  public static void checkIndices(int[] points, int pointCount) {
    for (int point : points) {
      if (point < 0 || point >= pointCount) {
        throw new BadInputException(
            "a face's index is out of range of its " + pointCount + " vertices");
      }
    }
  }

  public int triangleCount() {
    return triangles.length / 3;
  }

  /**
   * Adds an attribute. {@code indices} has an element's number for each corner, or −1 for zeros.
   */
  public void put(String name, float[] values, int width, int[] indices) {
    layers.put(name, new Layer(values, width, indices));
  }

  /** The indices for an attribute that has an element for each polygon. */
  public int[] polygonOfEachCorner() {
    int[] polygons = new int[points.length];
    for (int polygon = 1; polygon < ends.length; polygon++) {
      Arrays.fill(polygons, ends[polygon - 1], ends[polygon], polygon);
    }
    return polygons;
  }

  /** Adds normals, smooth between polygons of one group that meet at less than the crease. */
  public void makeNormals(IntUnaryOperator groupOfPolygon, double creaseCosine) {
    int[] indices = new int[triangles.length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = points[triangles[i]];
    }
    Normals.Fans fans =
        Normals.ofCorners(positions, indices, byTriangle(groupOfPolygon), creaseCosine);
    int[] numbers = fans.numbers();
    int[] ofCorners = new int[points.length];
    for (int i = 0; i < numbers.length; i++) {
      ofCorners[triangles[i]] = numbers[i];
    }
    put(Primitive.NORMAL, fans.normals(), 3, ofCorners);
  }

  /** Once, at the end: a piece for each slot, from 0 to below the count, that has triangles. */
  public List<Piece> split(IntUnaryOperator slotOfPolygon, int slotCount) {
    int[][] corners =
        slotCount == 1 ? new int[][] {triangles} : bySlot(byTriangle(slotOfPolygon), slotCount);
    List<Layer> varying = new ArrayList<>(layers.values());
    varying.removeIf(layer -> layer.indices() == points);
    VertexTable table = new VertexTable(points, positions.length / 3, triangles.length, varying);
    List<Piece> pieces = new ArrayList<>();
    for (int slot = 0; slot < slotCount; slot++) {
      if (corners[slot].length > 0) {
        CornerAttribute.Vertices vertices = table.index(corners[slot]);
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        layers.forEach(
            (name, layer) ->
                attributes.put(
                    name,
                    new CornerAttribute(layer.values(), layer.width(), layer.indices(), vertices)));
        pieces.add(new Piece(slot, corners[slot], vertices, attributes));
      }
    }
    return pieces;
  }

  private int[] triangulate() {
    int count = 0;
    int largest = 0;
    for (int polygon = 0, start = 0; polygon < ends.length; start = ends[polygon++]) {
      count += Math.max(ends[polygon] - start - 2, 0);
      largest = Math.max(largest, ends[polygon] - start);
    }
    Limits.checkTriangles(count);
    int[] out = new int[3 * count];
    int[] outline = new int[3 * largest];
    Triangulator triangulator = new Triangulator(positions, outline);
    for (int polygon = 0, start = 0, at = 0; polygon < ends.length; start = ends[polygon++]) {
      int size = ends[polygon] - start;
      if (size >= 3) {
        for (int i = 0; i < size; i++) {
          outline[3 * i] = points[start + i];
        }
        int[] cut = triangulator.triangulate(size);
        for (int i = 0; i < 3 * (size - 2); i++) {
          out[at++] = start + cut[i];
        }
      }
    }
    return out;
  }

  private int[] byTriangle(IntUnaryOperator ofPolygon) {
    int[] values = new int[triangleCount()];
    for (int triangle = 0, polygon = 0; triangle < values.length; triangle++) {
      while (ends[polygon] <= triangles[3 * triangle]) {
        polygon++;
      }
      values[triangle] = ofPolygon.applyAsInt(polygon);
    }
    return values;
  }

  private int[][] bySlot(int[] slots, int slotCount) {
    int[] counts = new int[slotCount];
    for (int slot : slots) {
      counts[slot] += 3;
    }
    int[][] corners = new int[slotCount][];
    for (int slot = 0; slot < slotCount; slot++) {
      corners[slot] = new int[counts[slot]];
    }
    for (int i = triangles.length - 1; i >= 0; i--) {
      int slot = slots[i / 3];
      corners[slot][--counts[slot]] = triangles[i];
    }
    return corners;
  }
}
