package halflight.studio.overlay;

import halflight.studio.element.ViewerElement;
import halflight.studio.panel.field.Slider;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;

/** Play, pause and scrub. The clock has no end, so the slider spans the minute that it is in. */
final class Transport {
  private static final int SPAN = 60;

  private final ViewerElement viewer;
  private final Scope clock;
  private final Tag slider = Slider.create().label("Time");
  private final Tag readout = Tag.of("span", "time");

  private Transport(ViewerElement viewer, Scope clock) {
    this.viewer = viewer;
    this.clock = clock;
  }

  static Tag create(ViewerElement viewer, Scope clock) {
    Transport transport = new Transport(viewer, clock);
    Tag play = Tag.iconButton("play", "Play", transport::togglePause);
    clock.watch(
        viewer::isPaused,
        isPaused -> {
          String label = isPaused ? "Play" : "Pause";
          play.text("")
              .add(Tag.icon(isPaused ? "play" : "pause"))
              .label(label)
              .attr("title", label);
        });
    clock.watch(() -> Math.floor(viewer.time() * 10 + 1e-6) / 10, transport::show);
    transport.slider.on("input", event -> transport.scrub());
    Tag rewind = Tag.iconButton("rewind", "Back to the start", () -> transport.seek(0));
    return Tag.of("div", "pill transport").add(play, rewind, transport.slider, transport.readout);
  }

  private void togglePause() {
    viewer.setPaused(!viewer.isPaused());
    clock.refresh();
  }

  private void scrub() {
    double minute = SPAN * Math.floor(viewer.time() / SPAN);
    viewer.setPaused(true);
    seek(minute + Math.min(Numbers.round(SPAN * Slider.place(slider), 1), SPAN - 0.1));
  }

  private void seek(double seconds) {
    viewer.setTime(seconds);
    clock.refresh();
  }

  private void show(double seconds) {
    int whole = (int) Math.max(0, seconds);
    String text = whole / 60 + (whole % 60 < 10 ? ":0" : ":") + whole % 60;
    Slider.moveTo(slider, seconds / SPAN - Math.floor(seconds / SPAN));
    slider.attr("aria-valuetext", Numbers.format(seconds) + " seconds");
    readout.text(text);
  }
}
