package halflight.studio.panel.field;

import halflight.studio.text.Colors;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;

/** Sliders for hue, saturation and brightness, each drawn in the colours that it would give. */
public final class ColorMixer {
  private static final List<String> TITLES = List.of("Hue", "Saturation", "Brightness");
  private static final int TRACK_COLORS = 7;

  private final Binding binding;
  private final List<Tag> sliders = new ArrayList<>();

  /** Each from 0 to 1. They are stored, not derived from the colour, because a grey has no hue. */
  private double[] places = new double[3];

  private ColorMixer(Binding binding) {
    this.binding = binding;
  }

  public static Tag create(Scope scope, Binding binding) {
    ColorMixer mixer = new ColorMixer(binding);
    Tag rows = Tag.of("div", "mixer");
    for (int i = 0; i < 3; i++) {
      rows.add(Tag.of("label", "field").add(Tag.of("span").text(TITLES.get(i)), mixer.slider(i)));
    }
    scope.watch(binding::get, color -> mixer.show((String) color));
    return rows;
  }

  private Tag slider(int index) {
    Tag slider = Slider.create();
    sliders.add(slider);
    return slider.on(
        "input",
        event -> {
          places[index] = Slider.place(slider);
          binding.set(color(places));
        });
  }

  private void show(String color) {
    if (!color.equals(color(places))) {
      places = Colors.hsb(color);
      places[0] /= 360;
    }
    for (int i = 0; i < 3; i++) {
      Slider.moveTo(sliders.get(i), places[i]);
      List<String> track = new ArrayList<>();
      double[] along = places.clone();
      for (int step = 0; step < TRACK_COLORS; step++) {
        along[i] = step / (TRACK_COLORS - 1.0);
        track.add(color(along));
      }
      sliders.get(i).style("--track", "linear-gradient(90deg," + String.join(",", track) + ")");
    }
  }

  private static String color(double[] places) {
    return Colors.ofHsb(360 * places[0], places[1], places[2]);
  }
}
