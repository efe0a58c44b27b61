package halflight.studio.overlay;

import halflight.studio.element.Playhead;
import halflight.studio.element.ViewerElement;
import halflight.studio.panel.field.Slider;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;

/**
 * Play, pause and scrub. The slider spans the clip that plays; with none, the minute that the clock
 * is in.
 */
final class Transport {
  private static final int MINUTE = 60;

  /** A clip's very end is its start again, so scrubbing stops this share of it short. */
  private static final double SHORT_OF_END = 1e-4;

  /**
   * What the slider and its label show.
   *
   * @param place from 0 to 1
   */
  private record Reading(double place, String text, String spoken) {}

  private final ViewerElement viewer;
  private final Playhead playhead;
  private final Scope clock;
  private final Tag slider = Slider.create().label("Time");
  private final Tag readout = Tag.of("span", "time");

  private Transport(Workspace workspace) {
    viewer = workspace.viewer;
    playhead = workspace.playhead;
    clock = workspace.clock;
  }

  static Tag create(Workspace workspace) {
    return new Transport(workspace).build();
  }

  private Tag build() {
    Tag play = Tag.iconButton("play", "Play", this::togglePause);
    clock.watch(
        viewer::isPaused,
        isPaused -> {
          String label = isPaused ? "Play" : "Pause";
          play.text("")
              .add(Tag.icon(isPaused ? "play" : "pause"))
              .label(label)
              .attr("title", label);
        });
    clock.watch(() -> hasClip() ? readClip() : readClock(), this::show);
    slider.on("input", event -> scrub());
    Tag rewind = Tag.iconButton("rewind", "Back to the start", () -> playhead.seek(0));
    Tag pill = Tag.of("div", "pill transport").add(play, rewind, slider, readout);
    clock.watch(this::hasClip, hasClip -> pill.flag("data-clip", hasClip));
    return pill;
  }

  private boolean hasClip() {
    return playhead.timeline().moves();
  }

  private void togglePause() {
    viewer.setPaused(!viewer.isPaused());
    clock.refresh();
  }

  private void scrub() {
    viewer.setPaused(true);
    double place = Slider.place(slider);
    if (hasClip()) {
      playhead.seek(Math.min(place, 1 - SHORT_OF_END) * playhead.timeline().duration());
    } else {
      double minute = MINUTE * Math.floor(viewer.time() / MINUTE);
      viewer.setTime(minute + Math.min(Numbers.round(MINUTE * place, 1), MINUTE - 0.1));
      clock.refresh();
    }
  }

  private Reading readClip() {
    double duration = playhead.timeline().duration();
    double position = playhead.position();
    int decimals = duration < 10 ? 2 : 1;
    String now = Numbers.fixed(position, decimals);
    String all = Numbers.fixed(duration, decimals);
    return new Reading(position / duration, now + " / " + all, now + " of " + all + " seconds");
  }

  private Reading readClock() {
    double seconds = Math.floor(viewer.time() * 10 + 1e-6) / 10;
    int whole = (int) Math.max(0, seconds);
    return new Reading(
        seconds / MINUTE - Math.floor(seconds / MINUTE),
        whole / MINUTE + (whole % MINUTE < 10 ? ":0" : ":") + whole % MINUTE,
        Numbers.format(seconds) + " seconds");
  }

  private void show(Reading reading) {
    Slider.moveTo(slider, reading.place);
    slider.attr("aria-valuetext", reading.spoken);
    readout.text(reading.text);
  }
}
