package halflight.io.fbx.animation;

import halflight.io.fbx.document.ArrayDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Samples a function of a take's curves, closely enough to be played with linear keys. A scene has
 * nothing like FBX's Euler angles, pivots, weighted tangents and layers, so curves cannot be
 * copied.
 */
final class KeyBaker {
  /** Keys this close are frames of a baked clip, so no keys are added between them. */
  private static final double FRAME_SECONDS = 1 / 20.0;

  private static final double FINEST_SECONDS = 1 / 240.0;

  /** Enough for a wheel that turns 200 times between two keys. */
  private static final int MAX_HALVINGS = 10;

  /** A jump becomes a ramp of this length. */
  private static final double JUMP_SECONDS = 1e-4;

  /** Of a value's whole range, or of a quaternion's component: about a tenth of a degree. */
  private static final double TOLERANCE = 1e-3;

  /** Off the middle, where an S-curve or a whole turn would meet the straight line. */
  private static final double[] PROBES = {0.21, 0.53, 0.82};

  /** In seconds from the take's start. */
  record Key(double time, double[] values) {}

  private final Take take;
  private final DoubleFunction<double[]> function;
  private final int quaternionAt;
  private final ArrayDecoder budget;
  private final List<Key> keys = new ArrayList<>();
  private int bytesPerSample;

  /** {@code quaternionAt} is where a quaternion starts among the values; −1 if none does. */
  KeyBaker(Take take, DoubleFunction<double[]> function, int quaternionAt, ArrayDecoder budget) {
    this.take = take;
    this.function = function;
    this.quaternionAt = quaternionAt;
    this.budget = budget;
  }

  /** The first is at 0, and the last at the take's end. */
  List<Key> bake(List<Take.Input> inputs) {
    bytesPerSample = 16 * inputs.size();
    List<Key> given = new ArrayList<>();
    double last = Double.NEGATIVE_INFINITY;
    for (double time : keyTimes(inputs)) {
      // Nearer keys would fall together as floats.
      if (time >= 0 && time <= take.end - take.start && time - last > 1e-6 + time * 2e-7) {
        given.add(sample(time));
        last = time;
      }
    }
    for (Key key : given) {
      if (!keys.isEmpty()) {
        Key previous = keys.get(keys.size() - 1);
        if (key.time - previous.time > FRAME_SECONDS) {
          refine(previous, key, null, 0);
        }
      }
      add(key);
    }
    return keys;
  }

  /** Sorted, from the take's start, and not all of them within it. */
  private double[] keyTimes(List<Take.Input> inputs) {
    List<FbxCurve> curves = new ArrayList<>();
    double most = 2;
    double frames = 0;
    for (Take.Input input : inputs) {
      for (FbxCurve curve : input.curves()) {
        if (curve != null && !curve.isConstant) {
          curves.add(curve);
          most += 3.0 * curve.times.length;
          frames = curve.extrapolates() ? Math.ceil((take.end - take.start) * 60) : frames;
        }
      }
    }
    budget.reserve(8 * (most + frames));
    double[] times = new double[(int) (most + frames)];
    times[1] = take.end - take.start;
    int count = 2;
    for (int frame = 0; frame < frames; frame++) {
      times[count++] = frame / 60.0;
    }
    for (FbxCurve curve : curves) {
      for (int key = 0; key < curve.times.length; key++) {
        times[count++] = curve.times[key] - take.start;
        if (curve.jumpsAfter(key)) {
          times[count++] = curve.times[key] - take.start + JUMP_SECONDS;
          times[count++] = curve.times[key + 1] - take.start - JUMP_SECONDS;
        }
      }
    }
    times = Arrays.copyOf(times, count);
    Arrays.sort(times);
    return times;
  }

  /**
   * Adds the keys that are needed between two.
   *
   * @param allowed the error in each value; null to take it from how far the values move here
   */
  private void refine(Key from, Key to, double @Nullable [] allowed, int depth) {
    if (depth == MAX_HALVINGS || to.time - from.time < 2 * FINEST_SECONDS + to.time * 1e-6) {
      return;
    }
    double[] limits = allowed != null ? allowed : new double[from.values.length];
    Key[] probes = new Key[PROBES.length];
    for (int p = 0; p < probes.length; p++) {
      probes[p] = sample(from.time + PROBES[p] * (to.time - from.time));
      for (int i = 0; allowed == null && i < limits.length; i++) {
        double reach = Math.abs(probes[p].values[i] - from.values[i]);
        limits[i] = Math.max(limits[i], TOLERANCE * reach + 1e-6 * Math.abs(from.values[i]) + 1e-9);
      }
    }
    boolean isStraight = true;
    for (int p = 0; isStraight && p < probes.length; p++) {
      isStraight = isOnLine(from.values, to.values, PROBES[p], probes[p].values, limits);
    }
    if (!isStraight) {
      refine(from, probes[1], limits, depth + 1);
      add(probes[1]);
      refine(probes[1], to, limits, depth + 1);
    }
  }

  /** A rotation is compared with the normalised linear blend, which also keeps its steps short. */
  private boolean isOnLine(double[] from, double[] to, double share, double[] at, double[] limits) {
    double toSign = nearerSign(from, to);
    double atSign = nearerSign(from, at);
    double length =
        quaternionAt < 0
            ? 1
            : Math.sqrt(1 - 2 * share * (1 - share) * (1 - Math.abs(dot(from, to))));
    for (int i = 0; i < at.length; i++) {
      double error =
          isOfQuaternion(i)
              ? (from[i] + (toSign * to[i] - from[i]) * share) / length - atSign * at[i]
              : from[i] + (to[i] - from[i]) * share - at[i];
      if (Math.abs(error) > (isOfQuaternion(i) ? TOLERANCE : limits[i])) {
        return false;
      }
    }
    return true;
  }

  /** Each quaternion takes the sign that is nearer the last, so that players go the short way. */
  private void add(Key key) {
    double sign = keys.isEmpty() ? 1 : nearerSign(keys.get(keys.size() - 1).values, key.values);
    for (int i = 0; sign < 0 && i < 4; i++) {
      key.values[quaternionAt + i] *= sign;
    }
    keys.add(key);
  }

  private Key sample(double time) {
    double[] values = function.apply(take.start + time);
    budget.reserve(bytesPerSample + 8.0 * values.length);
    return new Key(time, values);
  }

  private boolean isOfQuaternion(int index) {
    return quaternionAt >= 0 && index >= quaternionAt && index < quaternionAt + 4;
  }

  /**
   * q and −q are one rotation. This is the sign that puts the second quaternion nearer the first.
   */
  private double nearerSign(double[] a, double[] b) {
    return quaternionAt >= 0 && dot(a, b) < 0 ? -1 : 1;
  }

  private double dot(double[] a, double[] b) {
    double dot = 0;
    for (int i = quaternionAt; i < quaternionAt + 4; i++) {
      dot += a[i] * b[i];
    }
    return dot;
  }
}
