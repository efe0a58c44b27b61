package halflight.build.generate;

/** The scalar curves that shapes and maps are drawn with. */
public final class Curves {
  private Curves() {}

  public static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  public static double saturate(double x) {
    return x < 0 ? 0 : x > 1 ? 1 : x;
  }

  /** Eases from 0 at {@code from} to 1 at {@code to}, which may be the smaller. */
  public static double smoothstep(double from, double to, double x) {
    double t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
  }

  /** 1 at 0, and about a third at {@code width} on either side. */
  public static double bell(double x, double width) {
    return Math.exp(-x * x / (width * width));
  }
}
