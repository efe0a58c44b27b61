package halflight.bake.scatter;

import halflight.shading.reference.MediumGlsl;
import halflight.shading.reference.Vec3;

/**
 * What a part is made of, in red, green and blue.
 *
 * @param color of a thick block, linear
 * @param albedo what light that bounces off it keeps
 * @param freePath the mean free path, in model units
 * @param shallow the share of {@code color} that the pixel shades
 * @param decay how fast light fades deep inside, in a model unit
 * @param isOpaque whether it only reflects
 */
public record Medium(
    double[] color,
    double[] albedo,
    double[] freePath,
    double[] shallow,
    double[] decay,
    boolean isOpaque) {
  /** Any shorter, and a step would be lost in the rounding of a position. */
  private static final double SHORTEST_PATH = 1e-4;

  /**
   * {@code tint} is the surface's own colour. It is no part of the medium: light is kept as a share
   * of the medium's colour, and a black part's large shares would spill on to its neighbours.
   */
  public static Medium of(Vec3 color, Vec3 tint, Vec3 freePath) {
    Vec3 body = MediumGlsl.mediumColor(color);
    Vec3 path = freePath.map(length -> Math.max(length, SHORTEST_PATH));
    Vec3 shallow =
        MediumGlsl.mediumWithin(body, path.map(length -> MediumGlsl.SHALLOW_RADIUS / length));
    return new Medium(
        channels(body),
        channels(body.times(tint)),
        channels(path),
        channels(shallow),
        channels(MediumGlsl.mediumDecay(body).over(path)),
        false);
  }

  public static Medium opaque(Vec3 albedo) {
    return new Medium(
        new double[3], channels(albedo), new double[3], new double[3], new double[3], true);
  }

  static double[] channels(Vec3 v) {
    return new double[] {v.x(), v.y(), v.z()};
  }
}
