package halflight.color;

/** Values from 0 to 1, and the unsigned bytes that stand for them. */
public final class Unorm {
  private Unorm() {}

  /** NaN becomes 1, since these values are used as factors. */
  public static float clamp(double value) {
    return value < 1 ? (float) Math.max(0, value) : 1;
  }

  public static float[] clamp(double[] values) {
    float[] clamped = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      clamped[i] = clamp(values[i]);
    }
    return clamped;
  }

  public static byte toByte(double value) {
    return (byte) (int) (clamp(value) * 255 + 0.5);
  }
}
