package halflight.color;

/** The curve by which files store a colour's channels, from 0 to 1: IEC 61966-2-1. */
public final class Srgb {
  private Srgb() {}

  public static double encode(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }

  public static double[] encode(double[] linear) {
    double[] encoded = new double[linear.length];
    for (int i = 0; i < linear.length; i++) {
      encoded[i] = encode(linear[i]);
    }
    return encoded;
  }

  public static double decode(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
  }
}
