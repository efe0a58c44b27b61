package halflight.color;

/**
 * The sRGB curve between linear values and bytes, by tables, since it is asked millions of times.
 */
public final class SrgbTables {
  /** Enough steps that every byte survives a round trip. */
  private static final int STEPS = 8191;

  private static final float[] LINEAR = new float[256];
  private static final byte[] ENCODED = new byte[STEPS + 1];

  static {
    for (int i = 0; i < LINEAR.length; i++) {
      LINEAR[i] = (float) Srgb.decode(i / 255.0);
    }
    for (int i = 0; i <= STEPS; i++) {
      ENCODED[i] = Unorm.toByte(Srgb.encode((double) i / STEPS));
    }
  }

  private SrgbTables() {}

  public static byte encode(double linear) {
    return ENCODED[(int) (Unorm.clamp(linear) * STEPS + 0.5)];
  }

  /** Of the lowest byte. */
  public static float decode(int encoded) {
    return LINEAR[encoded & 255];
  }
}
