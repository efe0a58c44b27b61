package halflight.scene;

import org.joml.Quaterniond;

/** Reads a channel between its keys, as the glTF specification plays it. */
public final class ChannelSampler {
  /** How many numbers a value has. */
  public final int width;

  private final Clip.Channel channel;
  private final boolean isCubic;
  private final Quaterniond from = new Quaterniond();
  private final Quaterniond to = new Quaterniond();

  public ChannelSampler(Clip.Channel channel) {
    this.channel = channel;
    isCubic = channel.interpolation() == Clip.Interpolation.CUBIC;
    width =
        channel.property() == Clip.Property.MORPH_WEIGHTS
            ? channel.values().count / (channel.times().count * (isCubic ? 3 : 1))
            : channel.values().width;
  }

  /**
   * Writes as much of the value as {@code out} holds. Before the first key and after the last, it
   * is that key's. A cubic rotation is not of unit length.
   */
  public void sample(double seconds, double[] out) {
    Attribute times = channel.times();
    int key = keyAt(seconds);
    int next = Math.min(key + 1, times.count - 1);
    double span = times.get(next, 0) - times.get(key, 0);
    boolean isHeld = channel.interpolation() == Clip.Interpolation.STEP || !(span > 0);
    double t = isHeld ? 0 : Math.max(0, (seconds - times.get(key, 0)) / span);
    if (channel.property() == Clip.Property.ROTATION && !isCubic) {
      rotation(key, from).slerp(rotation(next, to), t);
      out[0] = from.x;
      out[1] = from.y;
      out[2] = from.z;
      out[3] = from.w;
      return;
    }
    for (int i = 0; i < Math.min(width, out.length); i++) {
      out[i] = isCubic ? hermite(key, next, i, t, span) : linear(key, next, i, t);
    }
  }

  /** The last key at or before a time, or else the first. */
  private int keyAt(double seconds) {
    int low = 0;
    for (int high = channel.times().count - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (channel.times().get(middle, 0) <= seconds) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private double linear(int key, int next, int i, double t) {
    return number(key, i) + t * (number(next, i) - number(key, i));
  }

  private double hermite(int key, int next, int i, double t, double span) {
    double tangents = (1 - t) * number(3 * key + 2, i) - t * number(3 * next, i);
    return linear(3 * key + 1, 3 * next + 1, i, t * t * (3 - 2 * t))
        + span * t * (1 - t) * tangents;
  }

  private Quaterniond rotation(int key, Quaterniond into) {
    return into.set(number(key, 0), number(key, 1), number(key, 2), number(key, 3));
  }

  private double number(int value, int i) {
    return channel.property() == Clip.Property.MORPH_WEIGHTS
        ? channel.values().get(value * width + i, 0)
        : channel.values().get(value, i);
  }
}
