package halflight.studio.learn;

import halflight.look.param.Values;
import java.util.List;

/**
 * Curves of a technique, over one axis.
 *
 * @param parameters the names of those that shape it, whose fields are shown with it
 */
public record Plot(String title, Axis axis, List<String> parameters, List<Curve> curves) {
  /** What a plot runs across. */
  public enum Axis {
    COSINE(-1, 1, "Night", "Terminator", "Day"),

    /** In degrees, between the light and the camera. */
    PHASE(0, 180, "Light in front", "90°", "Behind"),

    /** In degrees, between the normal and the camera. */
    VIEW(0, 90, "Head-on", "45°", "Outline");

    private final double from;
    private final double to;
    private final String start;
    private final String middle;
    private final String end;

    Axis(double from, double to, String start, String middle, String end) {
      this.from = from;
      this.to = to;
      this.start = start;
      this.middle = middle;
      this.end = end;
    }

    /** Words for its start, its middle and its end. */
    public List<String> marks() {
      return List.of(start, middle, end);
    }

    /** From 0 to 1. */
    public double place(double x) {
      return (x - from) / (to - from);
    }
  }

  /** A curve's height, for a technique's values. */
  @FunctionalInterface
  public interface Formula {
    double at(double x, Values values);
  }

  public record Curve(String name, String cssClass, Formula formula) {}

  /** Odd, so that one sample falls on the middle of the axis. */
  private static final int SAMPLES = 121;

  /** Heights at even steps from one end of the axis to the other. */
  public double[] sample(Curve curve, Values values) {
    double[] heights = new double[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
      heights[i] = curve.formula.at(axis.from + (axis.to - axis.from) * i / (SAMPLES - 1), values);
    }
    return heights;
  }
}
