package halflight.export.engine.blender;

import halflight.color.Srgb;
import halflight.export.image.RampStrip;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * A ramp as the stops of a Color Ramp node. None of that node's curves is our smooth one, so it is
 * linear or constant, with as few stops as keep it within a level.
 */
final class ColorRampStops {
  private static final int MAX_STOPS = 32;
  private static final double TOLERANCE = 1 / 255.0;
  private static final int LAST = RampStrip.WIDTH - 1;

  private ColorRampStops() {}

  /** Each is a position from 0 to 1, and a linear colour. */
  static List<double[]> of(RampStrip strip, boolean isStepped) {
    double[] light = strip.light();
    NavigableSet<Integer> texels = new TreeSet<>(isStepped ? List.of(0) : List.of(0, LAST));
    for (int next; texels.size() < MAX_STOPS && (next = nextStop(light, texels, isStepped)) > 0; ) {
      texels.add(next);
    }
    return texels.stream()
        .map(
            at ->
                new double[] {
                  (double) at / LAST, light[3 * at], light[3 * at + 1], light[3 * at + 2]
                })
        .toList();
  }

  /** The first texel that the steps miss, or the one that the lines miss most; 0 if all are met. */
  private static int nextStop(double[] light, NavigableSet<Integer> texels, boolean isStepped) {
    int worstTexel = 0;
    double worst = TOLERANCE;
    for (int at = 1; at <= LAST && !(isStepped && worstTexel > 0); at++) {
      int from = texels.floor(at);
      int to = isStepped ? from : texels.ceiling(at);
      double along = to == from ? 0 : (double) (at - from) / (to - from);
      for (int channel = 0; channel < 3; channel++) {
        double drawn = light[3 * from + channel] * (1 - along) + light[3 * to + channel] * along;
        double miss = Math.abs(Srgb.encode(drawn) - Srgb.encode(light[3 * at + channel]));
        if (miss > worst) {
          worst = miss;
          worstTexel = at;
        }
      }
    }
    return worstTexel;
  }
}
