package halflight.look.technique;

import java.util.ArrayList;
import java.util.List;

/** The one list of techniques. The Look, the panel, the exports and their tests all read it. */
public final class Techniques {
  public static final List<Technique> ALL =
      List.of(
          new Skin(),
          new Alien(),
          new Translucent(),
          new Planet(),
          new Plain(),
          new Hair(),
          new Eye());

  private Techniques() {}

  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Technique technique : ALL) {
      names.add(technique.params().name());
    }
    return names;
  }

  /** All that {@code display.layer} may be. */
  public static List<String> layerNames() {
    List<String> names = new ArrayList<>(List.of(Layer.FINAL, Layer.DIFFUSE));
    for (Technique technique : ALL) {
      for (Layer layer : technique.layers()) {
        if (!names.contains(layer.name())) {
          names.add(layer.name());
        }
      }
    }
    return names;
  }
}
