package halflight.io.fbx.animation;

import halflight.io.fbx.document.FbxObject;
import java.util.List;

/**
 * One slider of a blend shape deformer. As it moves, it blends from each of its shapes to the next.
 */
public final class BlendChannel {
  final FbxObject object;

  /** Where each shape is full, in rising order. The mesh itself stands at 0. */
  private final double[] stops;

  public BlendChannel(FbxObject object, double[] stops) {
    this.object = object;
    this.stops = stops;
  }

  /** Of all the shapes of these channels, in order. */
  public static double[] weights(List<BlendChannel> channels, Take take, double time) {
    int count = 0;
    for (BlendChannel channel : channels) {
      count += channel.stops.length;
    }
    double[] weights = new double[count];
    int first = 0;
    for (BlendChannel channel : channels) {
      // Older exporters state the percentage as a record, not as a property.
      double stated = channel.object.data.child(Take.PERCENT).number(0, 0);
      channel.weigh(take.value(channel.object, Take.PERCENT, stated, time)[0], weights, first);
      first += channel.stops.length;
    }
    return weights;
  }

  /** Past either end, the last blend goes on. */
  private void weigh(double percent, double[] weights, int first) {
    int rest = 0;
    while (rest < stops.length && stops[rest] < 0) {
      rest++;
    }
    // The mesh itself counts as a stop here, whose number is rest.
    int low = 0;
    while (low + 1 < stops.length && stop(low + 1, rest) <= percent) {
      low++;
    }
    double span = stops.length == 0 ? 0 : stop(low + 1, rest) - stop(low, rest);
    for (int i = low; span > 0 && i <= low + 1; i++) {
      double share = (percent - stop(low, rest)) / span;
      if (i != rest) {
        weights[first + (i < rest ? i : i - 1)] = i == low ? 1 - share : share;
      }
    }
  }

  private double stop(int number, int rest) {
    return number == rest ? 0 : stops[number < rest ? number : number - 1];
  }
}
