package halflight.build.generate.map;

import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

/** Mends flaws in scanned maps. */
public final class Retouch {
  /** Of a normal map's blue. No fold of skin is this steep, at some 50°. */
  private static final double LEAST_BLUE = 0.82;

  private Retouch() {}

  /** Covers a round patch with what lies just above it. Lengths are shares of the map's side. */
  public static FloatImage cloned(FloatImage map, double u, double v, double radius) {
    return FloatImage.of(
        map.channels().size(),
        c -> {
          ImageChannel old = map.channel(c);
          int side = old.width();
          int above = (int) (1.5 * radius * side);
          return old.paint(
              (x, y) -> {
                double away = Math.hypot(x - u * side, y - v * side) / (radius * side);
                return mix(old.at(x, y - above), old.at(x, y), smoothstep(0.7, 1, away));
              });
        });
  }

  /**
   * Fills in the texels of a normal map where its baker's rays met the wrong surface. They point
   * aside or inward, and show as dots wherever light grazes them.
   */
  public static FloatImage withoutStrayNormals(FloatImage normals) {
    ImageChannel stray = normals.channel(2).map(blue -> blue < LEAST_BLUE ? 1 : 0);
    // JPEG has smeared each into its neighbours.
    ImageChannel sound = stray.blurred(1.2).map(share -> smoothstep(0.08, 0, share));
    return FloatImage.of(3, c -> normals.channel(c).spreadFrom(sound));
  }
}
