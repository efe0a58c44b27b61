package halflight.io.image;

import halflight.io.file.Bytes;

/**
 * A decoded image.
 *
 * @param rgba unsigned, with straight alpha, in rows from the top
 */
public record Pixels(int width, int height, byte[] rgba) {
  private static final int BMP_HEADERS = 14 + 108;

  /** Works out a texel from one of each of two images. Each is packed with red lowest. */
  public interface Mixer {
    int mix(int first, int second);

    /** The mixer to use with this second image, for one whose way depends on all of it. */
    default Mixer suitedTo(Pixels second) {
      return this;
    }
  }

  /**
   * Scaled down if need be, so that no side is longer than this.
   *
   * @param isCutOut whether a texel's colour counts by its alpha, as that of a clear one is not
   *     seen
   */
  public Pixels reduced(int side, boolean isCutOut) {
    if (Math.max(width, height) <= side) {
      return this;
    }
    ImageSize size = new ImageSize(width, height).within(side);
    Pixels out =
        new Pixels((int) size.width(), (int) size.height(), new byte[4 * (int) size.texels()]);
    new BoxFilter() {
      @Override
      void add(int texel, double area) {
        int alpha = rgba[4 * texel + 3] & 255;
        // Never 0, so that a wholly clear area keeps its colour.
        double weight = isCutOut ? area * (alpha + 1e-3) : area;
        for (int channel = 0; channel < 3; channel++) {
          sums[channel] += weight * (rgba[4 * texel + channel] & 255);
        }
        sums[3] += area * alpha;
        sums[4] += weight;
      }

      @Override
      void put(int texel) {
        for (int channel = 0; channel < 4; channel++) {
          out.rgba[4 * texel + channel] =
              (byte) (int) (sums[channel] / (channel < 3 ? sums[4] : 1) + 0.5);
        }
      }
    }.run(width, height, out.width, out.height);
    return out;
  }

  /**
   * Gives each clear texel the colour of those near it that are not, in place. An engine filters
   * colour with no regard to alpha, and would mix the old one into every edge.
   */
  public Pixels dilated() {
    if (width * height > 1) {
      Pixels coarse = reduced((Math.max(width, height) + 1) / 2, /* isCutOut= */ true).dilated();
      for (int texel = 0; texel < width * height; texel++) {
        if (rgba[4 * texel + 3] == 0) {
          Bytes.put(rgba, 4 * texel, 3, coarse.at(texel % width, texel / width, this));
        }
      }
    }
    return this;
  }

  /**
   * The mix of two images as a file, of the larger one's size. It is a BMP with a version 4 header,
   * which has alpha, takes no time to pack, and is read by every browser.
   */
  static byte[] mix(Pixels first, Pixels second, Mixer mixer) {
    Pixels larger = first.rgba.length < second.rgba.length ? second : first;
    int width = larger.width;
    int height = larger.height;
    byte[] bmp = new byte[BMP_HEADERS + larger.rgba.length];
    Bytes.put(bmp, 0, 2, 'B' | ('M' << 8));
    int[] fields = {bmp.length, 0, BMP_HEADERS, 108, width, -height, 1 | (32 << 16), 3};
    int[] masks = {0xff0000, 0xff00, 0xff, 0xff000000, 0x73524742}; // And "sRGB".
    for (int i = 0; i < fields.length + masks.length; i++) {
      boolean isField = i < fields.length;
      Bytes.put(bmp, 4 * i + (isField ? 2 : 22), 4, isField ? fields[i] : masks[i - fields.length]);
    }
    for (int y = 0, at = BMP_HEADERS; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int texel = mixer.mix(first.at(x, y, larger), second.at(x, y, larger));
        bmp[at++] = (byte) (texel >> 16);
        bmp[at++] = (byte) (texel >> 8);
        bmp[at++] = (byte) texel;
        bmp[at++] = (byte) (texel >> 24);
      }
    }
    return bmp;
  }

  /** The texel under one of another image's. */
  private int at(int x, int y, Pixels other) {
    int column = width == other.width ? x : x * width / other.width;
    int row = height == other.height ? y : y * height / other.height;
    return Bytes.integer(rgba, 4 * (row * width + column), 4);
  }
}
