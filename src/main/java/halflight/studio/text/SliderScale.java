package halflight.studio.text;

import halflight.look.param.NumberParam;

/**
 * Where a number sits on its slider, from 0 to 1. A range that reaches far past its default, such
 * as an intensity of 1 in 0 to 100, follows a power curve so that the useful values get most of the
 * travel.
 */
public final class SliderScale {
  /** A default that would sit further left than this is moved here. */
  private static final double DEFAULT_PLACE = 0.3;

  private final NumberParam param;
  private final boolean isCentered;
  private final double power;

  public SliderScale(NumberParam param) {
    this.param = param;
    isCentered = param.min() == -param.max();
    double span = param.max() - param.min();
    double fraction = ((Double) param.fallback() - param.min()) / span;
    if (param.unit().equals("°")) {
      power = 1;
    } else if (isCentered || fraction == 0) {
      power = span > 4 ? 2 : 1;
    } else {
      power = Math.max(1, Math.log(fraction) / Math.log(DEFAULT_PLACE));
    }
  }

  public double place(double value) {
    double fraction = (value - param.min()) / (param.max() - param.min());
    return curve(fraction, 1 / power);
  }

  /** The value at a place, with no more decimals than tell it from its neighbours. */
  public double value(double place) {
    if (place <= 0 || place >= 1) {
      return place <= 0 ? param.min() : param.max();
    }
    double step = exact(Math.min(1, place + 0.005)) - exact(Math.max(0, place - 0.005));
    int decimals = (int) Math.max(0, Math.min(5, Math.ceil(-Math.log10(step) - 1e-6)));
    return param.clamp(Numbers.round(exact(place), decimals));
  }

  /** Where the slider's filled part starts: at zero, if the range goes either way from it. */
  public double origin() {
    return isCentered ? 0.5 : 0;
  }

  private double exact(double place) {
    return param.min() + curve(place, power) * (param.max() - param.min());
  }

  private double curve(double fraction, double exponent) {
    double fromOrigin = (fraction - origin()) / (1 - origin());
    double curved = Math.signum(fromOrigin) * Math.pow(Math.abs(fromOrigin), exponent);
    return origin() + curved * (1 - origin());
  }
}
