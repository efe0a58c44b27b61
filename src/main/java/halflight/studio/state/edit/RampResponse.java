package halflight.studio.state.edit;

import halflight.color.Srgb;
import halflight.look.Display;
import halflight.look.param.ColorParam;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.shading.reference.GlslBuiltins;
import halflight.shading.reference.TonemapGlsl;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * How one pixel depends on the colour of one stop, and so which colour the stop needs for the pixel
 * to take a wanted one. Before the tone map, each channel of the pixel is a straight line in the
 * same channel of the stop. The line is measured rather than predicted, which allows for all that
 * the renderer does: the maps, every light and shadow, highlights, the blend and the exposure.
 */
public final class RampResponse {
  /** Why a colour is out of reach. */
  public enum Limit {
    /** The pixel is too bright in some channel even with a black stop. */
    OTHER_LIGHT,
    /** It is too dark in some channel even with the brightest stop. */
    DARK_SURFACE,
    /** No light at all comes out of the tone map as that colour. */
    TONE_MAP
  }

  private record Sample(double[] stop, double[] light) {}

  /** The brightest light that is told apart; a tone map has all but flattened out by then. */
  private static final double MAX_LIGHT = 16;

  private static final double[] BLACK = {0, 0, 0};
  private static final double[] BRIGHTEST = {MAX_LIGHT, MAX_LIGHT, MAX_LIGHT};

  private final Values display;
  private final List<Sample> samples = new ArrayList<>();

  /** {@code display} is that section of the Look. */
  public RampResponse(Values display) {
    // Exposure only scales the light, so it can be left in the line that is measured.
    this.display = new Values(Trees.put(display.json(), List.of(Display.EXPOSURE.name()), 0.0));
  }

  /** Records the pixel's colour with a stop of this linear light. Black and white come first. */
  public void add(double[] stop, String pixel) {
    samples.add(new Sample(stop, lightFor(pixel)));
  }

  /** The stop's linear light that brings the pixel nearest to {@code wanted}. */
  public double[] stopFor(String wanted) {
    double[] light = nearestLight(wanted, darkest(), brightest());
    double[] stop = new double[3];
    for (int i = 0; i < 3; i++) {
      stop[i] = interpolate(i, light[i]);
    }
    return stop;
  }

  /** The limit that accounts for most of the distance from {@code wanted}. */
  public Limit limit(String wanted) {
    double left = leastError(wanted, darkest(), brightest());
    double byOtherLight = left - leastError(wanted, BLACK, brightest());
    double byDarkSurface = left - leastError(wanted, darkest(), BRIGHTEST);
    if (leastError(wanted, BLACK, BRIGHTEST) > Math.max(byOtherLight, byDarkSurface)) {
      return Limit.TONE_MAP;
    }
    return byOtherLight >= byDarkSurface ? Limit.OTHER_LIGHT : Limit.DARK_SURFACE;
  }

  /** The pixel's light with a black stop. */
  private double[] darkest() {
    return samples.get(0).light;
  }

  /** The pixel's light with a white stop at its greatest intensity. */
  private double[] brightest() {
    double[] light = new double[3];
    for (int i = 0; i < 3; i++) {
      double gain = Math.max(samples.get(1).light[i] - darkest()[i], 0);
      light[i] = Math.min(darkest()[i] + gain * RampParam.INTENSITY.max(), MAX_LIGHT);
    }
    return light;
  }

  private double leastError(String wanted, double[] low, double[] high) {
    return error(nearestLight(wanted, low, high), Srgb.encode(ColorParam.linear(wanted)));
  }

  /**
   * The light between two bounds that shows nearest to a colour. Inverting the tone map is not
   * enough: it turns bright light white, so the only light that gives a full red is nearly white.
   * This is a compass search from that inverse, in square roots of light, which are about as even
   * as sRGB.
   */
  private double[] nearestLight(String wanted, double[] low, double[] high) {
    double[] srgb = Srgb.encode(ColorParam.linear(wanted));
    double[] best = stepped(lightFor(wanted), 0, 0, low, high);
    double least = error(best, srgb);
    for (double step = 1; step > 1e-3; ) {
      double before = least;
      // Diagonals too, since a tone map has a crease where two channels are the brightest.
      for (int direction = 0; direction < 27; direction++) {
        double[] light = stepped(best, direction, step, low, high);
        double error = error(light, srgb);
        if (error < least) {
          least = error;
          best = light;
        }
      }
      // A hundredth of a level of 255 is no progress.
      step /= before - least < 4e-5 ? 2 : 1;
    }
    return best;
  }

  /** {@code direction} has a digit in base 3 for each channel: down, still or up. */
  private static double[] stepped(
      double[] from, int direction, double step, double[] low, double[] high) {
    int[] digits = {direction % 3, direction / 3 % 3, direction / 9};
    double[] light = new double[3];
    for (int i = 0; i < 3; i++) {
      double root = Math.max(Math.sqrt(from[i]) + (digits[i] - 1) * step, 0);
      light[i] = Math.max(low[i], Math.min(high[i], root * root));
    }
    return light;
  }

  private double error(double[] light, double[] srgb) {
    Vec3 mapped = TonemapGlsl.toneMapped(Vec3.of(light), display);
    double[] shown = Srgb.encode(new double[] {mapped.x(), mapped.y(), mapped.z()});
    return GlslBuiltins.length(Vec3.of(shown).minus(Vec3.of(srgb)));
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
