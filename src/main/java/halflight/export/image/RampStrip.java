package halflight.export.image;

/** Linear RGB at even steps of N·L, with −1 and 1 at the centres of the end texels. */
public record RampStrip(double[] light) {
  public static final int WIDTH = 1024;

  /** One linear channel at a position. */
  public interface Curve {
    double at(double position, int channel);
  }

  public static RampStrip of(Curve curve) {
    double[] light = new double[3 * WIDTH];
    for (int i = 0; i < light.length; i++) {
      int texel = i / 3;
      light[i] = curve.at(2.0 * texel / (WIDTH - 1) - 1, i % 3);
    }
    return new RampStrip(light);
  }

  /** What it must be divided by for its brightest channel to fit, in whole hundredths. */
  public double scale() {
    double brightest = 1;
    for (double channel : light) {
      brightest = Math.max(brightest, channel);
    }
    return Math.ceil(100 * brightest - 0.01) / 100;
  }
}
