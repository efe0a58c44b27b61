package halflight.studio.panel.field;

import halflight.studio.ui.Tag;

/** A native slider over 0 to 1. It runs to 100 inside, so that an arrow key moves it by 1%. */
public final class Slider {
  private Slider() {}

  public static Tag create() {
    return Tag.input("range").attr("min", "0").attr("max", "100").attr("step", "any");
  }

  public static double place(Tag slider) {
    return Double.parseDouble(slider.value()) / 100;
  }

  public static void moveTo(Tag slider, double place) {
    slider.value(Double.toString(100 * place)).style("--place", place);
  }
}
