package halflight.io.image;

import java.util.List;

/** Keeps a scene's decoded maps within 512 MB, by scaling down the largest of them. */
public final class TextureBudget {
  /** The longest side that an image may have at all. */
  public static final int FULL_SIDE = 16384;

  private static final int TEXELS = 1 << 27;
  private static final int STEP = 128;

  private TextureBudget() {}

  /** The longest side that these may keep. It is {@link #FULL_SIDE} if they fit as they are. */
  public static int side(List<ImageSize> images) {
    for (int side = FULL_SIDE; ; side -= side > STEP ? STEP : side / 2) {
      double texels = 0;
      for (ImageSize image : images) {
        texels += image.within(side).texels();
      }
      if (texels <= TEXELS) {
        return side;
      }
    }
  }
}
