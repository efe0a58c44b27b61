package halflight.scene;

/**
 * An axis-aligned box.
 *
 * @param size its x is not finite if any coordinate of any point is not
 */
public record Bounds(double[] center, double[] size) {
  /** Of one or more xyz points. */
  public static Bounds of(float[] positions) {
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

    // Comparisons ignore a NaN, but the sum keeps it.
    return new Bounds(
        new double[] {(left + right) / 2, (bottom + top) / 2, (back + front) / 2},
        new double[] {Double.isFinite(sum) ? right - left : sum, top - bottom, front - back});
  }

  /** Half its diagonal. */
  public double radius() {
    return Math.sqrt(size[0] * size[0] + size[1] * size[1] + size[2] * size[2]) / 2;
  }
}
