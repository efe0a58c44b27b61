package halflight.studio.state.edit;

import halflight.look.Display;
import halflight.look.param.ColorParam;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.shading.reference.TonemapGlsl;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * How one pixel answers to the colour of one stop, and so which colour the stop needs for the pixel
 * to take a wanted one. Before the tone map, each channel of the pixel is a straight line in the
 * same channel of the stop. The line is measured rather than predicted, which allows for all that
 * the renderer does: the maps, every light and shadow, highlights, the blend and the exposure.
 */
public final class RampResponse {
  private record Sample(double[] stop, double[] light) {}

  /** The brightest light that is told apart; a tone map has all but flattened out by then. */
  private static final double MAX_LIGHT = 16;

  private final Values display;
  private final List<Sample> samples = new ArrayList<>();

  /** {@code display} is that section of the Look. */
  public RampResponse(Values display) {
    // Exposure only scales the light, so it can be left in the line that is measured.
    this.display = new Values(Trees.put(display.json(), List.of(Display.EXPOSURE.name()), 0.0));
  }

  /** Notes that the pixel had one colour while the stop had another. Black and white come first. */
  public void add(double[] stop, String pixel) {
    samples.add(new Sample(stop, lightFor(pixel)));
  }

  /** The stop's linear light that brings the pixel nearest to {@code wanted}. */
  public double[] stopFor(String wanted) {
    double[] light = lightFor(wanted);
    double[] stop = new double[3];
    for (int i = 0; i < 3; i++) {
      stop[i] = interpolate(i, light[i]);
    }
    return stop;
  }

  /** Between the two samples that bracket the light most tightly, so each new one refines it. */
  private double interpolate(int channel, double light) {
    Sample black = samples.get(0);
    Sample below = black;
    Sample above = null;
    for (Sample sample : samples) {
      double stop = sample.stop[channel];
      if (sample.light[channel] <= light) {
        below = stop > below.stop[channel] ? sample : below;
      } else if (stop > 0 && (above == null || stop < above.stop[channel])) {
        above = sample;
      }
    }
    // Past the brightest sample, the line from black goes on.
    Sample from = above == null ? black : below;
    Sample to = above == null ? below : above;
    // The floor keeps a channel that the stop cannot move from dividing by zero.
    double rise = Math.max(to.light[channel] - from.light[channel], 1e-6);
    double along = (light - from.light[channel]) / rise;
    return RampParam.INTENSITY.clamp(
        from.stop[channel] + along * (to.stop[channel] - from.stop[channel]));
  }

  /** Undoes the tone map. Its channels are coupled, so each is solved in turn, a few times over. */
  private double[] lightFor(String pixel) {
    double[] shown = ColorParam.linear(pixel);
    double[] light = shown.clone();
    for (int sweep = 0; sweep < 40; sweep++) {
      for (int i = 0; i < 3; i++) {
        solveChannel(light, i, shown[i]);
      }
    }
    return light;
  }

  private void solveChannel(double[] light, int channel, double shown) {
    double low = 0;
    double high = MAX_LIGHT;
    for (int halving = 0; halving < 22; halving++) {
      light[channel] = (low + high) / 2;
      Vec3 mapped = TonemapGlsl.toneMapped(Vec3.of(light), display);
      if ((channel == 0 ? mapped.x() : channel == 1 ? mapped.y() : mapped.z()) < shown) {
        low = light[channel];
      } else {
        high = light[channel];
      }
    }
  }
}
