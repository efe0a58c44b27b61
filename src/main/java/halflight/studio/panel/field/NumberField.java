package halflight.studio.panel.field;

import halflight.json.Json;
import halflight.look.param.NumberParam;
import halflight.platform.PageEvent;
import halflight.studio.text.Numbers;
import halflight.studio.text.SliderScale;
import halflight.studio.ui.Tag;

/** A slider, a number and its unit. */
final class NumberField {
  private final Row row;
  private final NumberParam param;
  private final SliderScale scale;
  private final Tag slider = Slider.create();

  private NumberField(Row row, NumberParam param) {
    this.row = row;
    this.param = param;
    scale = new SliderScale(param);
  }

  static Tag create(Row row, NumberParam param) {
    return new NumberField(row, param).build();
  }

  private Tag build() {
    slider.style("--origin", scale.origin());
    slider.on("input", event -> row.binding.set(scale.value(Slider.place(slider))));
    row.scope.watch(this::value, this::showOnSlider);
    Tag box = row.textBox(row.title + " value", () -> Numbers.format(value()), this::enter);
    box.on("keydown", this::stepByKey);
    Tag unit = Tag.of("span", "unit").text(param.unit());
    Tag number = Tag.of("span", "number").flag("data-fine", param.max() < 0.5);
    return row.add(row.labelled(slider), number.add(box, unit));
  }

  private double value() {
    return (Double) row.binding.get();
  }

  private void showOnSlider(double value) {
    // Leave a thumb that already rounds to this value; otherwise a small key step could never move
    // it.
    boolean isThere = scale.value(Slider.place(slider)) == value;
    Slider.moveTo(slider, isThere ? Slider.place(slider) : scale.place(value));
    slider.attr("aria-valuetext", (Numbers.format(value) + " " + param.unit()).trim());
  }

  private void enter(String typed) {
    double value = Numbers.parse(typed, param.unit(), param.max());
    row.binding.set(param.clamp(value));
    if (value != param.clamp(value)) {
      row.tell(
          "It goes from " + Json.numeral(param.min()) + " to " + Json.numeral(param.max()) + ".");
    }
  }

  private void stepByKey(PageEvent event) {
    int steps = event.getKey().equals("ArrowUp") ? 1 : event.getKey().equals("ArrowDown") ? -1 : 0;
    if (steps != 0) {
      event.preventDefault();
      double step = steps * (event.isShiftKey() ? 0.1 : 0.01);
      double place = scale.place(value());
      double next = value();
      for (int i = 1; i <= 10 && next == value(); i++) {
        next = scale.value(place + i * step);
      }
      row.binding.set(next);
    }
  }
}
