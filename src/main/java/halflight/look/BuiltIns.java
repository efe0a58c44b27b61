package halflight.look;

import java.util.ArrayList;
import java.util.List;

/** The names of what the build puts in the site's assets. */
public final class BuiltIns {
  /**
   * A piece of scenery. {@code castsShadow} is false for one so large that it would waste the
   * shadow maps' resolution.
   */
  public record Scenery(String name, List<String> parts, boolean castsShadow) {}

  static final List<String> MODELS = List.of("head", "bust", "alien", "tree", "globe", "sphere");

  static final List<Scenery> SCENERY =
      List.of(
          new Scenery("plinth", List.of("Plinth"), true),
          new Scenery("meadow", List.of("Soil", "Grass"), false));

  public static final List<String> MAPS =
      List.of(
          "head-color",
          "head-normal",
          "head-specular",
          "bark-color",
          "bark-normal",
          "old-bark-color",
          "old-bark-normal",
          "leaves-oak",
          "leaves-ash",
          "leaves-aspen",
          "earth-color",
          "earth-height",
          "earth-water",
          "earth-clouds",
          "earth-night",
          "mars-color",
          "mars-height");

  private BuiltIns() {}

  public static Scenery scenery(String name) {
    return SCENERY.get(sceneryNames().indexOf(name));
  }

  static List<String> sceneryNames() {
    List<String> names = new ArrayList<>();
    for (Scenery piece : SCENERY) {
      names.add(piece.name);
    }
    return names;
  }
}
