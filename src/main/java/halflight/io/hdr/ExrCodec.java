package halflight.io.hdr;

import org.jspecify.annotations.Nullable;

/** Undoes OpenEXR's compressions, one block of pixels at a time. */
public interface ExrCodec {
  /**
   * Returns the block's rows, each with one channel after another; null if the data is damaged.
   *
   * @param width of the block, in pixels
   */
  byte @Nullable [] decompress(ExrHeader header, byte[] packed, int width, int height);
}
