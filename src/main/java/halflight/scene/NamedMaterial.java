package halflight.scene;

import java.util.Map;

/**
 * A material of the scene.
 *
 * @param name as the file has it, so it may be empty or the same as another's
 */
public record NamedMaterial(String name, Material material) {
  /** A part's name: the one given, with a number if that is taken. */
  public static String uniqueName(String given, Map<String, ?> taken) {
    String base = given.isEmpty() ? Material.UNNAMED : given;
    String name = base;
    for (int n = taken.size() + 1; taken.containsKey(name); n++) {
      name = base + " " + n;
    }
    return name;
  }
}
