package halflight.look.param;

import java.util.List;

/** Three numbers, x, y and z, each within ± a bound. The default is zero. */
public final class VectorParam extends ListParam {
  VectorParam(String name, double bound, String unit, String help) {
    super(
        name,
        new NumberParam(name, -bound, bound, 0, unit, help),
        3,
        3,
        List.of(0.0, 0.0, 0.0),
        help);
  }

  /** One coordinate, brought within the bound. */
  public double clamp(double value) {
    return ((NumberParam) item()).clamp(value);
  }
}
