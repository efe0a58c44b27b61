package halflight.io.hdr;

/**
 * The texture that {@code panorama.glsl} reads: the sharp panorama, under it a row of tiles,
 * blurred for roughness 1/8 to 1, and under that the same tiles without the sun. Its texels are
 * WebGL2's {@code RGB9_E5}, which every GPU filters, and it is no larger than every GPU takes.
 */
public final class Atlas {
  public static final int WIDTH = 2048;
  public static final int SHARP_HEIGHT = WIDTH / 2;

  /** The width at which each tile is blurred: enough for a few texels to span its lobe. */
  private static final int[] BLUR_WIDTHS = {256, 128, 128, 64, 64, 64, 64, 64};

  private static final int TILE_WIDTH = WIDTH / BLUR_WIDTHS.length;
  private static final int TILE_HEIGHT = TILE_WIDTH / 2;

  public static final int HEIGHT = SHARP_HEIGHT + 2 * TILE_HEIGHT;

  private static final double BRIGHTEST = 511 << 7;

  /** Row by row. */
  public final int[] texels = new int[WIDTH * HEIGHT];

  public final Sun sun;

  public Atlas(Panorama panorama) {
    Panorama sharp = panorama.resized(WIDTH, SHARP_HEIGHT);
    copy(sharp, 0);
    sun = new Sun(sharp);
    Panorama sunlight = sun.light.resized(TILE_WIDTH, TILE_HEIGHT);
    Panorama sky = sharp.plus(sun.light, -1).resized(TILE_WIDTH, TILE_HEIGHT);
    for (int i = 0; i < BLUR_WIDTHS.length; i++) {
      double roughness = (i + 1.0) / BLUR_WIDTHS.length;
      int width = BLUR_WIDTHS[i];
      Panorama[] blurred =
          GgxBlur.of(
              roughness * roughness,
              sky.resized(width, width / 2),
              sunlight.resized(width, width / 2));
      int corner = WIDTH * SHARP_HEIGHT + i * TILE_WIDTH;
      copy(blurred[0].plus(blurred[1], 1).asTile(TILE_WIDTH, TILE_HEIGHT), corner);
      copy(blurred[0].asTile(TILE_WIDTH, TILE_HEIGHT), corner + WIDTH * TILE_HEIGHT);
    }
  }

  private void copy(Panorama panorama, int corner) {
    for (int y = 0; y < panorama.height(); y++) {
      for (int x = 0; x < panorama.width(); x++) {
        texels[corner + y * WIDTH + x] = packed(panorama.rgb(), 3 * (y * panorama.width() + x));
      }
    }
  }

  /** Three mantissas of 9 bits, red lowest, and an exponent: each is m · 2^(e − 24). */
  private static int packed(float[] rgb, int at) {
    double most = Math.max(rgb[at], Math.max(rgb[at + 1], rgb[at + 2]));
    // What is too bright keeps its hue.
    double scale = most > BRIGHTEST ? BRIGHTEST / most * (1 << 24) : 1 << 24;
    int exponent = 0;
    for (; most * scale >= 511.5; scale /= 2) {
      exponent++;
    }
    int texel = exponent << 27;
    for (int channel = 0; channel < 3; channel++) {
      texel |= (int) (rgb[at + channel] * scale + 0.5) << (9 * channel);
    }
    return texel;
  }
}
