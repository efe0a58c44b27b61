package halflight.studio.state.file;

import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.studio.text.Delimited;
import halflight.studio.text.Labels;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What texturing tools mean by an image's name: {@code Head_Normal.png}, {@code t_nrm.jpg}. */
public final class MapNames {
  /** Kinds of map that come in a texture set, and that no slot takes. */
  private static final List<String> WITHOUT_SLOT =
      Delimited.split(
          "metallic metalness ao occlusion cavity curvature emissive emission opacity", " ");

  private MapNames() {}

  /**
   * For each slot that gets an image, that image's index. One whose name says nothing is the
   * colour, if no other is.
   */
  public static Map<MapParam, Integer> assign(List<String> paths) {
    Map<MapParam, Integer> slots = new LinkedHashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      MapParam slot = slotFor(kind(paths.get(i)));
      if (slot != null) {
        slots.putIfAbsent(slot, i);
      }
    }
    for (int i = 0; i < paths.size(); i++) {
      if (kind(paths.get(i)).isEmpty()) {
        slots.putIfAbsent(Maps.COLOR, i);
      }
    }
    return slots;
  }

  /** Whether the name says what kind of map it is. */
  public static boolean isMap(String path) {
    return !kind(path).isEmpty();
  }

  /** Whether the name says that white is thick, which is the reverse of a thinness map. */
  public static boolean isThickness(String path) {
    return says(path, "thickness");
  }

  /** Whether the name says that the normals' green points down, as it does for DirectX. */
  public static boolean isGreenDown(String path) {
    return says(path, "dx") || says(path, "directx") || says(path, "normaldx");
  }

  private static boolean says(String path, String word) {
    return words(path).contains(word) && !words(path).contains("inverted");
  }

  /** The last word that names a kind of map, since those before it name the thing; or none. */
  private static String kind(String path) {
    List<String> words = words(path);
    if (words.contains("occlusionroughnessmetallic")) {
      return "orm";
    }
    String kind = "";
    for (String word : words) {
      kind = slotFor(word) != null || WITHOUT_SLOT.contains(word) ? word : kind;
    }
    return kind;
  }

  private static @Nullable MapParam slotFor(String word) {
    return switch (word) {
      case "color", "colour", "albedo", "diffuse", "basecolor", "col", "diff" -> Maps.COLOR;
      case "normal", "normals", "normalgl", "normaldx", "nrm", "nor", "norm" -> Maps.NORMAL;
      case "height", "bump", "disp", "displacement", "elevation", "topology" -> Maps.HEIGHT;
      case "specular", "spec", "water", "ocean" -> Maps.SPECULAR;
      case "roughness", "rough", "orm" -> Maps.ROUGHNESS;
      case "thinness", "thickness", "translucency", "sss" -> Maps.THINNESS;
      case "cloud", "clouds" -> Maps.CLOUDS;
      case "night", "nightmap", "lights" -> Maps.NIGHT;
      default -> null;
    };
  }

  /**
   * In lower case. {@code HeadNormal} gives {@code headnormal}, {@code head} and {@code normal}.
   */
  private static List<String> words(String path) {
    List<String> words = new ArrayList<>();
    for (String word : Delimited.split(Paths.fileName(path), " _-.()0123456789")) {
      words.add(word.toLowerCase(Locale.ROOT));
      words.addAll(Delimited.split(Labels.of(word).toLowerCase(Locale.ROOT), " "));
    }
    return words;
  }
}
