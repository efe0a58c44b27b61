package halflight.export.mesh;

import halflight.export.image.PngWriter;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Gives each vertex of a part a texel, in which the map of bakes has its values. */
final class BakeTable {
  private static final int SMALLEST_SIDE = 16;

  /** Nine tiles of this side take 36 MB. */
  private static final int LARGEST_SIDE = 1024;

  /** A smaller map will do if this share more of the vertices read unlike values. */
  private static final double FEW_VERTICES = 0.01;

  /** No map will if, in the largest, such vertices have more of the part's area than this. */
  private static final double MOST_AREA = 0.1;

  /** Two to a vertex. */
  final float[] uvs;

  private final VertexBakes bakes;
  private final int width;
  private final int height;

  /** For each texel, the vertex whose values it has; −1 for none. */
  private final int[] owners;

  /** The vertices whose texel has values unlike their own. */
  private final BitSet wrong = new BitSet();

  private BakeTable(VertexBakes bakes, float[] uvs, int width, int height) {
    this.bakes = bakes;
    this.uvs = uvs;
    this.width = width;
    this.height = height;
    owners = new int[width * height];
    Arrays.fill(owners, -1);
    place();
  }

  /** The smallest on the part's own UVs. Null if they put too many unlike vertices together. */
  static @Nullable BakeTable onOwnUvs(VertexBakes bakes, float[] uvs) {
    int side = SMALLEST_SIDE;
    while (side < LARGEST_SIDE && side * side < 2 * bakes.count) {
      side *= 2;
    }
    BakeTable best = new BakeTable(bakes, uvs, LARGEST_SIDE, LARGEST_SIDE);
    if (bakes.shareOfArea(best.wrong) > MOST_AREA) {
      return null;
    }
    // Some vertices share their UVs, and no size parts those.
    double allowed = best.wrong.cardinality() + FEW_VERTICES * bakes.count;
    for (; side < best.width; side *= 2) {
      BakeTable smaller = new BakeTable(bakes, uvs, side, side);
      best = smaller.wrong.cardinality() <= allowed ? smaller : best;
    }
    best.spread();
    return best;
  }

  /**
   * With UVs of its own, a texel to a vertex. Its sides are powers of two, so that half floats hold
   * them exactly. The first texel and the last row stay empty, for a mesh that lacks these UVs,
   * whichever way up its engine has them.
   */
  static BakeTable onNewUvs(VertexBakes bakes) {
    int width = 1;
    while (width * (width - 1) <= bakes.count) {
      width *= 2;
    }
    int height = width * (width / 2 - 1) > bakes.count ? width / 2 : width;
    float[] uvs = new float[2 * bakes.count];
    for (int vertex = 0; vertex < bakes.count; vertex++) {
      int row = (vertex + 1) / width;
      uvs[2 * vertex] = ((vertex + 1) % width + 0.5f) / width;
      uvs[2 * vertex + 1] = (row + 0.5f) / height;
    }
    return new BakeTable(bakes, uvs, width, height);
  }

  /** With so many rows of tiles. */
  byte[] png(int rows) {
    int tiles = VertexBakes.COLUMNS * rows;
    int across = VertexBakes.COLUMNS * width;
    byte[] rgb = new byte[3 * tiles * owners.length];
    byte[] values = bakes.bytes;
    for (int tile = 0; tile < tiles; tile++) {
      int corner =
          tile / VertexBakes.COLUMNS * height * across + tile % VertexBakes.COLUMNS * width;
      for (int y = 0; y < height; y++) {
        for (int x = 0, at = 3 * (corner + y * across); x < width; x++, at += 3) {
          int from = bakes.stride * owners[y * width + x] + 3 * tile;
          if (from >= 0) {
            rgb[at] = values[from];
            rgb[at + 1] = values[from + 1];
            rgb[at + 2] = values[from + 2];
          }
        }
      }
    }
    return PngWriter.write(across, rows * height, rgb);
  }

  private void place() {
    for (int vertex = 0; vertex < bakes.count; vertex++) {
      int texel = texel(uvs[2 * vertex + 1], height) * width + texel(uvs[2 * vertex], width);
      if (owners[texel] < 0) {
        owners[texel] = vertex;
      } else if (!bakes.areAlike(vertex, owners[texel])) {
        wrong.set(vertex);
      }
    }
  }

  /** As the shader finds it. */
  private static int texel(float uv, int side) {
    return Math.max(0, Math.min((int) ((uv - Math.floor(0.9999 * uv)) * side), side - 1));
  }

  /** Each empty texel takes its nearest vertex, so that an importer may round the UVs. */
  private void spread() {
    int[] queue = new int[owners.length];
    int end = 0;
    for (int texel = 0; texel < owners.length; texel++) {
      if (owners[texel] >= 0) {
        queue[end++] = texel;
      }
    }
    for (int next = 0; next < end; next++) {
      int x = queue[next] % width;
      int y = queue[next] / width;
      for (int side = 0; side < 4; side++) {
        int step = 2 * (side & 1) - 1;
        int beside =
            side < 2
                ? y * width + ((x + step) & (width - 1))
                : ((y + step) & (height - 1)) * width + x;
        if (owners[beside] < 0) {
          owners[beside] = owners[queue[next]];
          queue[end++] = beside;
        }
      }
    }
  }
}
