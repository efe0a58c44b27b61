package halflight.io.fbx.animation;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxRecord;
import halflight.json.BadInputException;

/** One number over time. From each key to the next it is held, linear, or a Bézier curve. */
final class FbxCurve {
  /** Bits of a key's flags. HOLDS_NEXT has that meaning only on a held key. */
  private static final int HELD = 0x2;

  private static final int CUBIC = 0x8;
  private static final int HOLDS_NEXT = 0x100;
  private static final int TCB = 0x200;
  private static final int USER_SLOPES = 0x400;
  private static final int FLAT_BESIDE_EQUAL = 0x1000;
  private static final int TIME_INDEPENDENT = 0x2000;
  private static final int NO_OVERSHOOT = 0x4000;
  private static final int WEIGHTED_OUT = 0x1000000;
  private static final int WEIGHTED_IN = 0x2000000;

  /** Halvings that find a weighted curve's parameter to a float's precision. */
  private static final int BISECTIONS = 26;

  /** A time that is meant to be a key's may miss it by this much, after a take's start is added. */
  private static final double SLACK_SECONDS = 1e-9;

  /** In seconds, never falling. It is empty for a curve with no keys. */
  final double[] times;

  final boolean isConstant;

  private final double[] values;
  private final int[] flags;

  /**
   * Four floats to each run of keys, as bits: two slopes or TCB's three numbers, and the weights.
   */
  private final int[] data;

  private final int[] runs;
  private final FbxRecord before;
  private final FbxRecord after;

  /** Where the last value was found. Samples come nearly in order. */
  private int cursor;

  FbxCurve(FbxRecord curve, FbxDocument file) {
    times = file.arrays.doubles(curve.child("KeyTime"));
    values = file.arrays.doubles(curve.child("KeyValueFloat"));
    flags = file.arrays.ints(curve.child("KeyAttrFlags"));
    data = file.floatBits(curve.child("KeyAttrDataFloat"));
    int[] lengths = file.arrays.ints(curve.child("KeyAttrRefCount"));
    before = curve.child("Pre-Extrapolation");
    after = curve.child("Post-Extrapolation");
    boolean isSound =
        values.length == times.length
            && lengths.length == flags.length
            && data.length == 4 * flags.length;
    boolean isFlat = true;
    runs = new int[times.length];
    for (int key = 0, run = -1, left = 0; isSound && key < times.length; key++, left--) {
      left = left == 0 && ++run < lengths.length ? lengths[run] : left;
      runs[key] = run;
      times[key] /= file.ticksPerSecond;
      isSound =
          left > 0
              && Math.abs(values[key]) < 1e30
              && Math.abs(times[key]) < 1e9
              && (key == 0 || times[key] >= times[key - 1]);
      isFlat &=
          isSound
              && values[key] == values[0]
              && ((flags[run] & CUBIC) == 0
                  || (keyAttribute(key, 0) == 0 && keyAttribute(key, 1) == 0));
    }
    if (!isSound) {
      throw new BadInputException("the keys of a curve are damaged");
    }
    isConstant = isFlat;
  }

  /** Whether its value jumps on the way from this key to the next. */
  boolean jumpsAfter(int key) {
    return key + 1 < times.length
        && (has(key, HELD) || times[key + 1] == times[key])
        && values[key + 1] != values[key];
  }

  /** Whether it goes on changing before its first key or after its last. */
  boolean extrapolates() {
    return mode(before) != 'C' || mode(after) != 'C';
  }

  double at(double time) {
    int last = times.length - 1;
    if (isConstant || times[last] == times[0]) {
      return values[last];
    }
    return time >= times[0] && time <= times[last] ? between(time) : beyond(time);
  }

  private double between(double time) {
    int last = times.length - 1;
    if (!(time >= times[cursor] && cursor < last && time + SLACK_SECONDS < times[cursor + 1])) {
      cursor = 0;
      for (int step = Integer.highestOneBit(last); step > 0; step >>= 1) {
        cursor += cursor + step <= last && times[cursor + step] <= time + SLACK_SECONDS ? step : 0;
      }
    }
    int key = cursor;
    if (key == last || time <= times[key] + SLACK_SECONDS) {
      return values[key];
    } else if (has(key, HELD)) {
      return values[has(key, HOLDS_NEXT) ? key + 1 : key];
    }
    double span = times[key + 1] - times[key];
    double share = (time - times[key]) / span;
    if (!has(key, CUBIC)) {
      return values[key] + (values[key + 1] - values[key]) * share;
    }
    double out = weightOut(key);
    double in = weightIn(key + 1);
    double u = share;
    if (has(key, WEIGHTED_OUT | WEIGHTED_IN)) {
      u = 0.5;
      for (int i = 2; i <= BISECTIONS; i++) {
        u += (bezier(0, out, 1 - in, 1, u) < share ? 1.0 : -1.0) / (1 << i);
      }
    }
    return bezier(
        values[key],
        values[key] + slope(key, 1) * out * span,
        values[key + 1] - slope(key + 1, -1) * in * span,
        values[key + 1],
        u);
  }

  /**
   * By FBX's letter: C is constant, K keeps the slope, R repeats, M mirrors, and A repeats with an
   * offset.
   */
  private double beyond(double time) {
    int last = times.length - 1;
    int side = time < times[0] ? -1 : 1;
    int edge = side < 0 ? 0 : last;
    FbxRecord rule = side < 0 ? before : after;
    int mode = mode(rule);
    if (mode == 'K') {
      return values[edge] + slope(edge, -side) * (time - times[edge]);
    } else if (mode != 'R' && mode != 'M' && mode != 'A') {
      return values[edge];
    }
    double period = times[last] - times[0];
    double most = rule.child("Repetition").number(0, -1);
    double laps = Math.abs(time - times[edge]) / period;
    laps = most >= 0 ? Math.min(laps, most) : laps;
    double lap = Math.ceil(laps);
    double share = side > 0 ? 1 - (lap - laps) : lap - laps;
    share = mode == 'M' && lap % 2 == 1 ? 1 - share : share;
    double rise = mode == 'A' ? side * lap * (values[last] - values[0]) : 0;
    return between(times[0] + share * period) + rise;
  }

  /** On one side of a key: −1 for before it, 1 for after. */
  private double slope(int key, int side) {
    int segment = side < 0 ? key - 1 : key;
    if (!has(segment, CUBIC)) {
      return has(segment, HELD) ? 0 : chord(segment);
    } else if (has(key, CUBIC) && has(key, TCB)) {
      return tcbSlope(key, side);
    }
    double stated = has(segment, TCB) ? 0 : keyAttribute(segment, side < 0 ? 1 : 0);
    return has(key, CUBIC) && !has(key, USER_SLOPES) ? autoSlope(key, side * stated / 100) : stated;
  }

  /** Kochanek and Bartels's, from a tension, a continuity and a bias. */
  private double tcbSlope(int key, int side) {
    double continuity = side * keyAttribute(key, 1);
    double bias = keyAttribute(key, 2);
    boolean isEnd = key == 0 || key == times.length - 1;
    return (1 - keyAttribute(key, 0))
        * ((1 + bias) * (1 + continuity) * chord(key - 1)
            + (1 - bias) * (1 - continuity) * chord(key))
        / (isEnd ? 1 : 2);
  }

  /**
   * In place of a slope, an automatic key states a bias toward the chord after it, or before it.
   */
  private double autoSlope(int key, double bias) {
    double left = chord(key - 1);
    double right = chord(key);
    if (key == 0 || key == times.length - 1) {
      return has(key, NO_OVERSHOOT) ? 0 : left + right;
    } else if (has(key, FLAT_BESIDE_EQUAL) && (left == 0 || right == 0)) {
      return 0;
    }
    double span = times[key + 1] - times[key - 1];
    double slope = (values[key + 1] - values[key - 1]) / span;
    if (!has(key, TIME_INDEPENDENT)) {
      slope = (slope + left + (right - left) * (times[key] - times[key - 1]) / span) / 2;
      slope += ((bias > 0 ? right : left) - slope) * Math.abs(bias);
    }
    if (has(key, NO_OVERSHOOT)) {
      // Neither handle may pass the value of the key that it points at.
      double sign = Math.signum(slope);
      double room = Math.min(sign * left / weightIn(key), sign * right / weightOut(key));
      return room > 0 ? sign * Math.min(Math.abs(slope), room) : 0;
    }
    return slope;
  }

  /** The slope of the line from a key to the next; 0 where there is none. */
  private double chord(int key) {
    return key >= 0 && key + 1 < times.length && times[key + 1] > times[key]
        ? (values[key + 1] - values[key]) / (times[key + 1] - times[key])
        : 0;
  }

  /** A handle's share of its segment's time. A segment's two are packed in ten-thousandths. */
  private double weightOut(int key) {
    return has(key, WEIGHTED_OUT) ? (data[4 * runs[key] + 2] & 0xffff) / 1e4 : 1 / 3.0;
  }

  private double weightIn(int key) {
    return has(key - 1, WEIGHTED_IN) ? (data[4 * runs[key - 1] + 2] >>> 16) / 1e4 : 1 / 3.0;
  }

  private boolean has(int key, int flag) {
    return (flags[runs[key]] & flag) != 0;
  }

  private double keyAttribute(int key, int index) {
    float value = Float.intBitsToFloat(data[4 * runs[key] + index]);
    return Float.isFinite(value) ? value : 0;
  }

  /** A letter, which a binary file has as a number. */
  private static int mode(FbxRecord rule) {
    FbxRecord type = rule.child("Type");
    return type.text(0).isEmpty() ? (int) type.number(0, 'C') : type.text(0).charAt(0);
  }

  private static double bezier(double a, double b, double c, double d, double u) {
    double v = 1 - u;
    return v * v * (v * a + 3 * u * b) + u * u * (3 * v * c + u * d);
  }
}
