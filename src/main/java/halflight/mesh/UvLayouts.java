package halflight.mesh;

import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The UV sets that one material gets in the merged mesh. Each is one of the file's sets with a
 * map's transform applied, and the first is the colour's, if it has a colour map.
 */
final class UvLayouts {
  private static final int MAX_SETS = 3;
  private static final Texture UNTRANSFORMED = Texture.builtIn("");

  /** The maps that have an image, each on its set of the merged mesh. */
  final Map<String, Texture> maps = new LinkedHashMap<>();

  /** For each set, the first map that reads it. There is always one. */
  final List<Texture> sets = new ArrayList<>();

  /** The set that tangents follow: the normal map's, or else the first. */
  int tangentSet;

  /** Whether the file gives it a normal map, or the alpha that hair cards have. */
  final boolean wantsTangents;

  /** A missing map gets its set too, for an image that the user puts in its place. */
  UvLayouts(Material material, Consumer<String> warn) {
    wantsTangents = material.maps().containsKey("normal") || material.alphaCutoff() > 0;
    Texture color = material.maps().get("color");
    if (color != null || material.maps().isEmpty()) {
      sets.add(color != null ? color : UNTRANSFORMED);
    }
    for (Map.Entry<String, Texture> slot : material.maps().entrySet()) {
      Texture map = slot.getValue();
      int set = 0;
      while (set < sets.size() && !liesAlike(sets.get(set), map)) {
        set++;
      }
      if (set == MAX_SETS) {
        warn.accept(map.name() + " is left out: its material has over three layouts of UVs");
        continue;
      }
      if (set == sets.size()) {
        sets.add(map);
      }
      if (slot.getKey().equals("normal") && map.file().length > 0) {
        tangentSet = set;
      }
      if (map.file().length > 0) {
        maps.put(slot.getKey(), map.withUvSet(set));
      }
    }
  }

  static boolean isTransformed(Texture map) {
    return !haveOneTransform(map, UNTRANSFORMED);
  }

  private static boolean liesAlike(Texture a, Texture b) {
    return a.uvSet() == b.uvSet() && haveOneTransform(a, b);
  }

  private static boolean haveOneTransform(Texture a, Texture b) {
    boolean isSame = true;
    for (int i = 0; i < a.uvTransform().length; i++) {
      isSame &= a.uvTransform()[i] == b.uvTransform()[i];
    }
    return isSame;
  }
}
