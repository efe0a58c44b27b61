package halflight.look.param;

import java.util.List;

/** Three numbers within one range: x, y and z, or in a technique red, green and blue. */
public final class VectorParam extends ListParam {
  VectorParam(NumberParam item, List<Double> initial, String help) {
    super(item.name(), item, 3, 3, initial, help);
  }

  /** One coordinate, brought within the range. */
  public double clamp(double value) {
    return ((NumberParam) item()).clamp(value);
  }

  /** A shader gets each channel as a number of its own, such as {@code freePathMmR}. */
  public NumberParam channel(int index) {
    NumberParam item = (NumberParam) item();
    return new NumberParam(
        name() + "RGB".charAt(index), item.min(), item.max(), item.min(), item.unit(), help());
  }
}
