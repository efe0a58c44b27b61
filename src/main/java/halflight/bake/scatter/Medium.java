package halflight.bake.scatter;

import halflight.shading.reference.MediumGlsl;
import halflight.shading.reference.Vec3;

/**
 * What a part is made of, in red, green and blue.
 *
 * @param color of a thick block, linear
 * @param ownColor the same before the surface tints it, which is all that a shader knows
 * @param freePath the mean free path, in model units
 * @param shallow the share of {@code color} that the pixel shades
 * @param decay how fast light fades deep inside, in a model unit
 * @param isOpaque whether it only reflects its colour
 */
public record Medium(
    double[] color,
    Vec3 ownColor,
    double[] freePath,
    double[] shallow,
    double[] decay,
    boolean isOpaque) {
  /** Any shorter, and a step would be lost in the rounding of a position. */
  private static final double SHORTEST_PATH = 1e-4;

  /**
   * {@code tint} is the surface's own colour, by which the medium's {@code color} is multiplied.
   */
  public static Medium of(Vec3 color, Vec3 tint, Vec3 freePath) {
    Vec3 body = MediumGlsl.mediumColor(color.times(tint));
    Vec3 path = freePath.map(length -> Math.max(length, SHORTEST_PATH));
    Vec3 shallow =
        MediumGlsl.mediumWithin(
            MediumGlsl.mediumColor(color), path.map(length -> MediumGlsl.SHALLOW_RADIUS / length));
    return new Medium(
        channels(body),
        MediumGlsl.mediumColor(color),
        channels(path),
        channels(shallow),
        channels(MediumGlsl.mediumDecay(body).over(path)),
        false);
  }

  public static Medium opaque(Vec3 color) {
    return new Medium(channels(color), color, new double[3], new double[3], new double[3], true);
  }

  static double[] channels(Vec3 v) {
    return new double[] {v.x(), v.y(), v.z()};
  }
}
