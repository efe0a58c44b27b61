package halflight.build.generate;

import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.Map;
import java.util.TreeMap;

/** The three kinds of material that generated parts have. None is metal. */
public final class GeneratedMaterials {
  private GeneratedMaterials() {}

  /** One linear colour. */
  public static Material solid(float red, float green, float blue, float roughness) {
    return new Material(new float[] {red, green, blue, 1}, 0, roughness, 1, 0, false, Map.of());
  }

  /** White under built-in maps, which are named by slot. */
  public static Material mapped(float roughness, Map<String, String> maps) {
    return new Material(new float[] {1, 1, 1, 1}, 0, roughness, 1, 0, false, builtIn(maps));
  }

  /** White and double-sided. */
  public static Material foliage(float alphaCutoff, Map<String, String> maps) {
    return new Material(new float[] {1, 1, 1, 1}, 0, 0.6f, 1, alphaCutoff, true, builtIn(maps));
  }

  private static Map<String, Texture> builtIn(Map<String, String> names) {
    Map<String, Texture> maps = new TreeMap<>();
    names.forEach((slot, name) -> maps.put(slot, Texture.builtIn(name)));
    return maps;
  }
}
