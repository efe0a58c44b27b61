package halflight.build.generate.map;

import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.saturate;
import static halflight.build.generate.Curves.smoothstep;

/**
 * A day map of the Earth separated into land and sea, by chroma keying.
 *
 * <p>{@code land} is the land's colour, extended under the water; {@code sea} is the painted sea
 * floor, extended under the land; {@code cover} is the share of each pixel that is water.
 */
public record Coast(FloatImage land, FloatImage sea, ImageChannel cover) {
  private static final int[] DEEP = {0x07, 0x1d, 0x3d};
  private static final int[] SHALLOW = {0x0a, 0x28, 0x4a};

  /**
   * Brightens the land: the map's forests are so dark that the atmosphere's haze would hide them.
   */
  private static final double LAND_LIFT = 0.82;

  /** {@code roughWater} is a coarser mask; it keeps blue shadows on snow from counting as lakes. */
  public static Coast of(FloatImage day, ImageChannel roughWater) {
    ImageChannel nearWater = roughWater.blurred(2);
    ImageChannel blue =
        roughWater.paint((x, y) -> nearWater.at(x, y) > 0.08 && isBlue(day, x, y) ? 1 : 0);
    ImageChannel around = blue.blurred(0.9);
    ImageChannel sureLand = around.map(share -> share < 0.07 ? 1 : 0);
    ImageChannel sureSea = around.map(share -> share > 0.95 ? 1 : 0);
    FloatImage land = FloatImage.of(3, c -> day.channel(c).spreadFrom(sureLand));
    FloatImage sea = FloatImage.of(3, c -> day.channel(c).spreadFrom(sureSea));
    ImageChannel cover =
        blue.paint(
            (x, y) ->
                sureLand.at(x, y) + sureSea.at(x, y) > 0
                    ? sureSea.at(x, y)
                    : smoothstep(
                        0.05, 0.85, mix(unmix(day, land, sea, x, y), around.at(x, y), 0.2)));
    return new Coast(land, sea, cover);
  }

  /** The day map with an even ocean. Land keeps its own colour right up to the waterline. */
  public FloatImage flattened() {
    ImageChannel shallows = sea.channel(2).map(blue -> smoothstep(0.36, 0.52, blue)).blurred(1.5);
    return FloatImage.of(
        3,
        c ->
            cover.paint(
                (x, y) ->
                    mix(
                        Math.pow(land.channel(c).at(x, y), LAND_LIFT),
                        mix(DEEP[c], SHALLOW[c], shallows.at(x, y)) / 255,
                        smoothstep(0.3, 0.85, cover.at(x, y)))));
  }

  private static boolean isBlue(FloatImage day, int x, int y) {
    float blue = day.channel(2).at(x, y);
    return blue > 1.55 * day.channel(0).at(x, y) && blue > 1.05 * day.channel(1).at(x, y);
  }

  /** How far the pixel lies along the line from the land's colour to the sea's. */
  private static double unmix(FloatImage day, FloatImage land, FloatImage sea, int x, int y) {
    double along = 0;
    // Not zero, since a dark forest can have a lake's colour.
    double length = 1e-6;
    for (int c = 0; c < 3; c++) {
      double toSea = sea.channel(c).at(x, y) - land.channel(c).at(x, y);
      along += toSea * (day.channel(c).at(x, y) - land.channel(c).at(x, y));
      length += toSea * toSea;
    }
    return saturate(along / length);
  }
}
