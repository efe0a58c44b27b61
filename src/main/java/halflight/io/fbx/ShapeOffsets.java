package halflight.io.fbx;

import halflight.io.fbx.document.ArrayDecoder;
import halflight.scene.Attribute;
import halflight.scene.CornerAttribute;

/**
 * What a blend shape adds to some of a mesh's points. A face has hundreds of shapes that each move
 * a few points, so the table from point to offset is made only for a shape that is used.
 */
final class ShapeOffsets {
  private final int[] moved;
  private final float[] offsets;
  private final FbxMesh mesh;
  private final ArrayDecoder arrays;

  /** For each point, its place among the moved ones, plus one. */
  private int[] places = new int[0];

  /** {@code offsets} has an xyz for each of the {@code moved} points. */
  ShapeOffsets(int[] moved, float[] offsets, FbxMesh mesh, ArrayDecoder arrays) {
    this.moved = moved;
    this.offsets = offsets;
    this.mesh = mesh;
    this.arrays = arrays;
  }

  Attribute of(CornerAttribute.Vertices vertices) {
    return new Attribute(vertices.count(), 3) {
      @Override
      public double get(int element, int component) {
        int place = place(mesh.points[vertices.corners()[vertices.first() + element]]);
        return place < 0 ? 0 : offsets[3 * place + component];
      }
    };
  }

  private int place(int point) {
    if (places.length == 0) {
      arrays.reserve(4.0 * mesh.pointCount);
      places = new int[mesh.pointCount];
      for (int i = 0; i < moved.length; i++) {
        if (moved[i] >= 0 && moved[i] < places.length) {
          places[moved[i]] = i + 1;
        }
      }
    }
    return places[point] - 1;
  }
}
