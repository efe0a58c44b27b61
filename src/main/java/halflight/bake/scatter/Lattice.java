package halflight.bake.scatter;

/**
 * A grid of nodes that is centred on the model, with at least one cell to spare all round.
 *
 * @param counts of nodes, along each axis
 * @param resolution cells to a model unit
 */
public record Lattice(int[] counts, int resolution) {
  /** The surface has about the area of this many cells' faces. */
  private static final int FACES = 5000;

  private static final int MOST_CELLS = 100_000;
  private static final int FINEST = 120;

  static Lattice around(Body body) {
    double[] reach = new double[3];
    int[] corners = body.mesh.corners();
    for (int i = 0; i < 3 * corners.length; i++) {
      reach[i % 3] =
          Math.max(reach[i % 3], Math.abs(body.mesh.positions()[3 * corners[i / 3] + i % 3]));
    }
    double finest =
        Math.min(FINEST, Math.pow(MOST_CELLS / (8 * reach[0] * reach[1] * reach[2]), 1.0 / 3));
    int resolution = 1 + (int) Math.min(Math.sqrt(FACES / body.area), finest);
    int[] counts = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      counts[axis] = (int) (2 * reach[axis] * resolution) + 4;
    }
    return new Lattice(counts, resolution);
  }

  int nodeCount() {
    return counts[0] * counts[1] * counts[2];
  }

  /** Nodes lie at whole numbers. */
  public double coordinate(double position, int axis) {
    return position * resolution + 0.5 * (counts[axis] - 1);
  }

  double position(double coordinate, int axis) {
    return (coordinate - 0.5 * (counts[axis] - 1)) / resolution;
  }

  /** A cell has the number of its lowest node. */
  int node(int x, int y, int z) {
    return x + counts[0] * (y + counts[1] * z);
  }

  /**
   * The atlas has a block for each facing, one above the other, in which this many slices along z
   * lie side by side.
   */
  public int atlasColumns() {
    return Math.min((int) Math.ceil(Math.sqrt(6.0 * counts[2] * counts[1] / counts[0])), counts[2]);
  }

  public int atlasWidth() {
    return atlasColumns() * counts[0];
  }

  public int atlasHeight() {
    return 6 * ((counts[2] - 1) / atlasColumns() + 1) * counts[1];
  }

  /** {@code facing} is twice an axis, plus one for its negative side. */
  public int atlasTexel(int x, int y, int z, int facing) {
    int columns = atlasColumns();
    int row = facing * atlasHeight() / 6 + z / columns * counts[1] + y;
    return row * atlasWidth() + z % columns * counts[0] + x;
  }
}
