package halflight.look;

import halflight.look.param.MapSource;
import halflight.look.param.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The maps that {@link World} and {@link Rings} put in a planet's slots, and their names. */
public final class GeneratedMaps {
  /** A generated map is named by this and its slot. No file or built-in has such a name. */
  private static final String PREFIX = "world-";

  private GeneratedMaps() {}

  /** The slots that a world fills. */
  public static List<String> slots(Values world) {
    return switch (world.index(World.TYPE)) {
      case 0 -> List.of();
      case 1 -> List.of("color", "height", "specular", "night", "clouds");
      default -> List.of("color");
    };
  }

  public static boolean isGenerated(String name) {
    return name.startsWith(PREFIX) && name.indexOf('.') < 0;
  }

  public static String slotOf(String name) {
    return name.substring(PREFIX.length());
  }

  /** A planet's maps, with a generated one in each slot that the Look leaves to the model. */
  static Values fill(Values maps, Values world, Values rings) {
    Map<String, Object> filled = new LinkedHashMap<>(maps.json());
    for (String slot : maps.json().keySet()) {
      boolean isGenerated =
          slot.equals(Maps.RINGS.name()) ? rings.get(Rings.VISIBLE) : slots(world).contains(slot);
      if (isGenerated
          && MapSource.of(maps.json(Maps.PARAMS.member(slot, ""))).file().equals(Maps.FROM_MODEL)) {
        filled.put(slot, PREFIX + slot);
      }
    }
    return new Values(filled);
  }
}
