package halflight.io.image;

/** What the pixels of a bump map show it to be. */
enum ReliefKind {
  /** Grey. */
  HEIGHTS,
  /** Vectors of about unit length, mostly near +Z. */
  NORMALS,
  /** Such as a photograph, or normals with no blue. */
  UNCLEAR;

  private static final int SAMPLES = 4096;

  static ReliefKind of(Pixels image) {
    byte[] rgba = image.rgba();
    int grey = 0;
    int normals = 0;
    int others = 0;
    for (int i = 0; i < SAMPLES; i++) {
      // Steps of the golden ratio fall in with no pattern of the image's.
      int at = 4 * (int) (i * 0.6180339887498949 % 1 * image.width() * image.height());
      double x = (rgba[at] & 255) / 127.5 - 1;
      double y = (rgba[at + 1] & 255) / 127.5 - 1;
      double z = (rgba[at + 2] & 255) / 127.5 - 1;
      double length = Math.sqrt(x * x + y * y + z * z);
      if (SeparateMaps.isGrey(rgba, at)) {
        grey++;
      } else if (z > 0.5 && length > 0.8 && length < 1.25) {
        normals++;
      } else {
        others++;
      }
    }
    // Grey does not count against normals: a baker may leave it, or black, between the UV islands.
    if (normals > SAMPLES / 50 && normals > 4 * others) {
      return NORMALS;
    }
    return grey > 0.98 * SAMPLES ? HEIGHTS : UNCLEAR;
  }
}
