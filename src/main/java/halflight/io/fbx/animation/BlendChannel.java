package halflight.io.fbx.animation;

import halflight.io.fbx.document.FbxObject;
import java.util.List;

/**
 * One slider of a blend shape deformer. As it moves, it blends from each of its shapes to the next.
 */
public final class BlendChannel {
  final FbxObject object;

  /** The percentage at which each shape is full, in rising order. */
  private final double[] fullAt;

  public BlendChannel(FbxObject object, double[] fullAt) {
    this.object = object;
    this.fullAt = fullAt;
  }

  /** Of all the shapes of these channels, in order. */
  public static double[] weights(List<BlendChannel> channels, Take take, double time) {
    int count = 0;
    for (BlendChannel channel : channels) {
      count += channel.fullAt.length;
    }
    double[] weights = new double[count];
    int first = 0;
    for (BlendChannel channel : channels) {
      // Older exporters state the percentage as a record, not as a property.
      double stated = channel.object.data.child(Take.PERCENT).number(0, 0);
      channel.weigh(take.value(channel.object, Take.PERCENT, stated, time)[0], weights, first);
      first += channel.fullAt.length;
    }
    return weights;
  }

  /** Blends between the two shapes on either side of a value. Past either end, it extrapolates. */
  private void weigh(double percent, double[] weights, int first) {
    // In this method the base mesh, at 0%, is numbered among the shapes.
    int base = 0;
    while (base < fullAt.length && fullAt[base] < 0) {
      base++;
    }
    int low = 0;
    while (low + 1 < fullAt.length && percentOf(low + 1, base) <= percent) {
      low++;
    }
    double span = fullAt.length == 0 ? 0 : percentOf(low + 1, base) - percentOf(low, base);
    for (int i = low; span > 0 && i <= low + 1; i++) {
      double share = (percent - percentOf(low, base)) / span;
      if (i != base) {
        weights[first + (i < base ? i : i - 1)] = i == low ? 1 - share : share;
      }
    }
  }

  private double percentOf(int shape, int base) {
    return shape == base ? 0 : fullAt[shape < base ? shape : shape - 1];
  }
}
