package halflight.rig;

import halflight.scene.Attribute;
import halflight.scene.ChannelSampler;
import halflight.scene.Clip;
import halflight.scene.Node;

/** What a channel's keys hold, whatever their times. */
final class Keys {
  /** Exporters round a value that does not change differently from key to key. */
  static final double ROUNDING = 1e-5;

  private Keys() {}

  static boolean areFinite(Attribute numbers) {
    double sum = 0;
    for (float number : numbers.toFloats(numbers.width)) {
      sum += number;
    }
    return Double.isFinite(sum);
  }

  /** Whether the value changes over time. */
  static boolean vary(Clip.Channel channel) {
    return differFrom(channel, firstValue(channel));
  }

  static double[] firstValue(Clip.Channel channel) {
    ChannelSampler sampler = new ChannelSampler(channel);
    double[] first = new double[sampler.width];
    sampler.sample(Double.NEGATIVE_INFINITY, first);
    return first;
  }

  /** What the channel drives, as the file's own pose has it. */
  static double[] ownValue(Rig rig, Clip.Channel channel) {
    Node node = rig.nodes().get(channel.node());
    return switch (channel.property()) {
      case TRANSLATION -> node.transform().inParts().translation();
      case ROTATION -> node.transform().inParts().rotation();
      case SCALE -> node.transform().inParts().scale();
      case MORPH_WEIGHTS -> node.morphWeights();
    };
  }

  /** Whether the value is ever another than this one. Missing numbers count as 0. */
  static boolean differFrom(Clip.Channel channel, double[] value) {
    ChannelSampler sampler = new ChannelSampler(channel);
    double[] sample = new double[sampler.width];
    Attribute times = channel.times();
    // Between the keys too, where a cubic's tangents may carry it away.
    for (int i = 0; i <= 3 * (times.count - 1); i++) {
      double start = times.get(i / 3, 0);
      double end = times.get(Math.min(i / 3 + 1, times.count - 1), 0);
      sampler.sample(start + (end - start) * (i % 3) / 3, sample);
      boolean isTurned = channel.property() == Clip.Property.ROTATION;
      if (differ(sample, value, 1) && (!isTurned || differ(sample, value, -1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean differ(double[] sample, double[] value, int sign) {
    for (int i = 0; i < sample.length; i++) {
      double other = i < value.length ? sign * value[i] : 0;
      if (Math.abs(sample[i] - other) > ROUNDING * Math.max(1, Math.abs(other))) {
        return true;
      }
    }
    return false;
  }
}
