package halflight.io.obj;

import halflight.io.file.NamedBytes;
import halflight.io.image.MapInspector;
import halflight.io.image.SeparateMaps;
import halflight.scene.Texture;
import java.util.Locale;
import java.util.Map;

/** A map statement of an MTL file: a path, with options before or after it. */
final class MtlMap {
  /** Maps that are mixed into the slots, beside the slots' own names. */
  static final String ALPHA = "alpha";

  static final String METAL = "metal";
  static final String GLOSS = "gloss";

  private static final int MAX_WORDS = 64;

  /** Blender writes its roughness as map_Ns, and its metalness as map_refl. */
  private static final Map<String, String> SLOTS =
      Map.ofEntries(
          Map.entry("map_kd", "color"),
          Map.entry("map_ks", "specular"),
          Map.entry("map_ke", "emission"),
          Map.entry("map_ao", "occlusion"),
          Map.entry("map_pr", "roughness"),
          Map.entry("map_ns", GLOSS),
          Map.entry("map_pm", METAL),
          Map.entry("map_refl", METAL),
          Map.entry("map_d", ALPHA),
          Map.entry("norm", "normal"),
          Map.entry("map_norm", "normal"),
          Map.entry("map_kn", "normal"),
          Map.entry("disp", "height"),
          Map.entry("map_disp", "height"),
          Map.entry("bump", MapInspector.BUMP),
          Map.entry("map_bump", MapInspector.BUMP));

  final String slot;
  final double[] strength = {1};
  String path = "";
  private int wrap = Texture.REPEAT;
  private final double[] scale = {1, 1};
  private final double[] offset = {0, 0};

  MtlMap(ObjTokenizer words) {
    String stated = slot(words);
    boolean more = words.next();
    for (int count = 0; more && count < MAX_WORDS; count++) {
      if (words.word().startsWith("-") && words.word().indexOf('.') < 0) {
        more = readOption(words);
      } else {
        path = (path + " " + words.word().replace("\"", "")).trim();
        more = words.next();
      }
    }
    slot = meaning(stated, path);
  }

  /** What the statement that starts with this word is a map of; empty if it is none of ours. */
  static String slot(ObjTokenizer words) {
    return SLOTS.getOrDefault(words.word().toLowerCase(Locale.ROOT), "");
  }

  /** OBJ counts v from the bottom and a scene from the top, so v's offset is turned over too. */
  Texture texture(NamedBytes image) {
    double[] transform = {scale[0], 0, offset[0], 0, scale[1], 1 - scale[1] - offset[1]};
    return new Texture(image.name(), image.bytes(), wrap, wrap, false, 0, transform);
  }

  /** Exporters put more than one kind of map under a keyword, so the file's name has a say. */
  private static String meaning(String stated, String name) {
    boolean isGloss = SeparateMaps.isNamed(name, "gloss", "spec", "smooth");
    return stated.equals(GLOSS) && !isGloss ? "roughness" : stated;
  }

  /** An option takes one word, or some numbers. Returns whether the line goes on after them. */
  private boolean readOption(ObjTokenizer words) {
    double[] values =
        words.is("-s")
            ? scale
            : words.is("-o") ? offset : words.is("-bm") ? strength : new double[0];
    boolean clamp = words.is("-clamp");
    for (int i = 0; words.next(); i++) {
      wrap = clamp && words.is("on") ? Texture.CLAMP : wrap;
      double number = words.number();
      if (!Double.isFinite(number)) {
        return i > 0 || words.next();
      }
      if (i < values.length) {
        values[i] = number;
      }
    }
    return false;
  }
}
