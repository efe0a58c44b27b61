package halflight.studio.panel.field;

import halflight.json.Json;
import halflight.platform.PageEvent;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Drag;
import halflight.studio.ui.Tag;

/**
 * A native slider over 0 to 1. It runs to 100 inside, so that an arrow key moves it by 1%.
 *
 * <p>A browser moves the thumb as soon as a finger lands, even one that goes on to scroll. So
 * during a touch the browser's own changes are taken back, and a {@link Drag} moves the thumb.
 */
public final class Slider {
  /** The thumb's width in the style sheet, in CSS pixels. */
  private static final double THUMB = 14;

  private final Tag input = Tag.input("range");
  private boolean isTouched;
  private String valueInTouch = "";

  private Slider() {}

  public static Tag create() {
    return new Slider().build();
  }

  public static double place(Tag slider) {
    return Numbers.plain(slider.value()) / 100;
  }

  public static void moveTo(Tag slider, double place) {
    slider.value(Json.numeral(100 * place)).style("--place", place);
  }

  private Tag build() {
    input.attr("min", "0").attr("max", "100").attr("step", "any");
    input.on("pointerdown", this::press);
    input.on("touchend", event -> isTouched = false);
    input.on("touchcancel", event -> isTouched = false);
    input.on("keydown", event -> isTouched = false);
    input.on("input", this::ignoreIfNativeTouch);
    return new Drag(this::start, this::follow, () -> input.fire("change")).onNativeTrack(input);
  }

  private void press(PageEvent event) {
    isTouched = Drag.isTouch(event);
    valueInTouch = input.value();
  }

  private void ignoreIfNativeTouch(PageEvent event) {
    if (isTouched && event.isTrusted()) {
      event.stopImmediatePropagation();
      input.value(valueInTouch);
    }
  }

  private void start(PageEvent press) {
    input.focusInPlace();
    follow(press);
  }

  private void follow(PageEvent event) {
    Tag.Box box = input.box();
    double place = (event.getClientX() - box.left() - THUMB / 2) / (box.width() - THUMB);
    moveTo(input, Math.max(0, Math.min(1, place)));
    input.fire("input");
    valueInTouch = input.value();
  }
}
