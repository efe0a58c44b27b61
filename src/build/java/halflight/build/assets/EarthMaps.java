package halflight.build.assets;

import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.map.Coast;
import halflight.build.generate.map.FloatImage;
import halflight.build.generate.map.FloatImage.Kind;
import halflight.build.generate.map.ImageChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** The Earth's five equirectangular maps. */
final class EarthMaps implements Recipe {
  private static final int SMALLEST = 1024;

  @Override
  public void make(Path downloads, Path folder) throws IOException {
    ground(downloads, folder);
    ImageChannel clouds = globe(downloads, "clouds/clouds.png", 4).channel(FloatImage.ALPHA);
    FloatImage.grey(unpinched(clouds)).save(folder, "earth-clouds", Kind.GREY, SMALLEST);
    byte[] night = Sources.NIGHT.read(downloads, "build/dist/images/dnb_land_ocean_ice_2012.png");
    FloatImage.grey(lights(FloatImage.decode(night, 3)))
        .save(folder, "earth-night", Kind.COLOR, SMALLEST);
  }

  private static void ground(Path downloads, Path folder) throws IOException {
    FloatImage marble = globe(downloads, "img/earth-blue-marble.jpg", 3);
    FloatImage day = FloatImage.of(3, c -> openArctic(marble.channel(c)));
    ImageChannel roughWater =
        openArctic(globe(downloads, "img/earth-water.png", 1).channel(0))
            .enlargedTo(day.channel(0));
    Coast coast = Coast.of(day, roughWater);
    coast.flattened().save(folder, "earth-color", Kind.COLOR, SMALLEST);
    FloatImage.grey(withRivers(coast.cover(), roughWater))
        .save(folder, "earth-water", Kind.EXACT, SMALLEST);
    ImageChannel height = globe(downloads, "img/earth-topology.png", 1).channel(0);
    ImageChannel dry = coast.cover().halved().map(water -> smoothstep(0.95, 0.5, water));
    FloatImage.grey(height.times(dry)).save(folder, "earth-height", Kind.EXACT, SMALLEST);
  }

  /** There is no land north of 84°, but the day map has a white scratch there, on the date line. */
  private static ImageChannel openArctic(ImageChannel map) {
    return map.paint((x, y) -> map.at(y < map.height() / 30 ? map.width() / 2 : x, y));
  }

  /**
   * Blurs along the rows near a pole, where the map's clouds would otherwise converge into spokes.
   */
  private static ImageChannel unpinched(ImageChannel map) {
    return map.paint(
        (x, y) -> {
          double ring = Math.sin(Math.PI * (y + 0.5) / map.height());
          int reach = (int) Math.min(Math.max(3 / ring - 10, 0), map.width() / 2.0);
          return IntStream.rangeClosed(x - reach, x + reach)
                  .mapToDouble(column -> map.at(column, y))
                  .sum()
              / (2 * reach + 1);
        });
  }

  /** Rivers are too fine for the day map. They come from the rough mask, away from its coasts. */
  private static ImageChannel withRivers(ImageChannel cover, ImageChannel roughWater) {
    ImageChannel smooth = cover.blurred(0.5);
    ImageChannel lines = roughWater.blurred(0.8);
    ImageChannel offshore = cover.halved().blurred(2).enlargedTo(cover);
    return cover.paint(
        (x, y) -> {
          double river =
              smoothstep(0.03, 0.3, lines.at(x, y)) * smoothstep(0.15, 0.04, offshore.at(x, y));
          double water = Math.max(smooth.at(x, y), 0.8 * river);
          // Five bits hold the waterline to a thirtieth of a pixel, in a much smaller file.
          return Math.rint(31 * water) / 31;
        });
  }

  /**
   * Extracts the city lights. The night map paints moonlit land blue, so the lights are what is
   * redder than that.
   */
  private static ImageChannel lights(FloatImage night) {
    ImageChannel red = night.channel(0);
    return red.paint(
        (x, y) -> Math.min(1, Math.max(0, 2.5 * (red.at(x, y) - 0.6 * night.channel(2).at(x, y)))));
  }

  private static FloatImage globe(Path downloads, String path, int channels) throws IOException {
    return FloatImage.decode(Sources.EARTH.read(downloads, "example/" + path), channels);
  }
}
