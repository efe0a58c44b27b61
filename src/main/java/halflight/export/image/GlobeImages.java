package halflight.export.image;

import halflight.look.Maps;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A generated world's equirectangular maps, gathered band by band, as PNGs. */
public final class GlobeImages {
  private final int width;
  private final int height;
  private final Map<String, byte[]> samples = new LinkedHashMap<>();

  public GlobeImages(int width) {
    this.width = width;
    height = width / 2;
  }

  /** Takes the RGBA rows of a slot's map from {@code top} down, as its painter gives them. */
  public void add(String slot, int top, byte[] band) {
    int kept = bytesPerTexel(slot);
    byte[] map = samples.computeIfAbsent(slot, unused -> new byte[kept * width * height]);
    for (int from = 0, to = kept * width * top; from < band.length; from += 4) {
      for (int i = 0; i < kept; i++) {
        map[to++] = band[from + i];
      }
    }
  }

  /** RGB for colour, 16-bit grey for height, and 8-bit grey for the rest. */
  public byte[] png(String slot) {
    byte[] map = Objects.requireNonNull(samples.get(slot));
    return slot.equals(Maps.HEIGHT.name())
        ? PngWriter.writeGrey16(width, height, map)
        : PngWriter.write(width, height, map);
  }

  /**
   * Tangent-space normals, with red to the east and green to the north.
   *
   * @param relief the height of white, in radii
   */
  public byte[] normalPng(double relief) {
    byte[] heights = Objects.requireNonNull(samples.get(Maps.HEIGHT.name()));
    byte[] rgb = new byte[3 * width * height];
    double texel = Math.PI / height;
    for (int y = 0, at = 0; y < height; y++) {
      // Steps widen toward a pole, so that they stay about a texel long on the ground.
      double ring = Math.sin((y + 0.5) * texel);
      int step = Math.min((int) (1 / ring), width / 4);
      double perEast = relief / (2 * ring * Math.sin(step * texel));
      for (int x = 0; x < width; x++) {
        double east = perEast * (heightAt(heights, x + step, y) - heightAt(heights, x - step, y));
        double north =
            relief / (2 * texel) * (heightAt(heights, x, y - 1) - heightAt(heights, x, y + 1));
        double half = 0.5 / Math.sqrt(1 + east * east + north * north);
        rgb[at++] = PngWriter.level(0.5 - half * east);
        rgb[at++] = PngWriter.level(0.5 - half * north);
        rgb[at++] = PngWriter.level(0.5 + half);
      }
    }
    return PngWriter.write(width, height, rgb);
  }

  /** Past a pole, the row goes on half a turn round. */
  private double heightAt(byte[] heights, int x, int y) {
    int row = y < 0 ? 0 : y < height ? y : height - 1;
    int at = 2 * (row * width + (x + (row == y ? width : width + width / 2)) % width);
    return (((heights[at] & 255) << 8) | (heights[at + 1] & 255)) / 65535.0;
  }

  private static int bytesPerTexel(String slot) {
    return slot.equals(Maps.COLOR.name()) ? 3 : slot.equals(Maps.HEIGHT.name()) ? 2 : 1;
  }
}
