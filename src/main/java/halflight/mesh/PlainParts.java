package halflight.mesh;

import java.util.ArrayList;
import java.util.List;

/** Guesses which parts of a new model are eyes, teeth, hair, cloth or bark. */
public final class PlainParts {
  /** These lists hold the starts of words. */
  private static final List<String> NEVER_PLAIN = List.of("skin", "eyelid", "leaf", "leaves");

  private static final List<String> PLAIN =
      List.of(
          "eye",
          "iris",
          "pupil",
          "cornea",
          "sclera",
          "tear",
          "lash",
          "brows",
          "teeth",
          "tooth",
          "hair",
          "beard",
          "moustache",
          "mustache",
          "cloth",
          "fabric",
          "outfit",
          "shirt",
          "tshirt",
          "pants",
          "trouser",
          "jeans",
          "jacket",
          "dress",
          "skirt",
          "shoe",
          "boot",
          "glove",
          "belt",
          "helmet",
          "armor",
          "armour",
          "glass",
          "metal",
          "leather",
          "bark",
          "trunk",
          "branch");

  private static final List<String> FLESH =
      List.of("head", "face", "body", "flesh", "arm", "leg", "hand");

  private PlainParts() {}

  /**
   * The names of the parts that should keep the file's own material. It is never all of them, for
   * then the technique would show nowhere.
   *
   * @param byAlpha whether a part with alpha is taken for hair or glass; on a plant it is a leaf
   */
  public static List<String> of(List<Part> parts, boolean byAlpha) {
    List<String> names = new ArrayList<>();
    for (Part part : parts) {
      if (isPlain(part, byAlpha && part.material().alphaCutoff() > 0)) {
        names.add(part.name());
      }
    }
    return names.size() < parts.size() ? names : byAlpha ? of(parts, false) : new ArrayList<>();
  }

  /** The material's own name decides if it can; else the names of all that use it must agree. */
  private static boolean isPlain(Part part, boolean hasAlpha) {
    String labels = part.labels() + "\n";
    boolean isPlain = hasAlpha;
    // Not by String.split, which would bring TeaVM's regular expressions into the viewer's script.
    for (int start = 0, end; (end = labels.indexOf('\n', start)) >= 0; start = end + 1) {
      String words = words(labels.substring(start, end));
      boolean saysPlain = mentions(words, PLAIN);
      if (mentions(words, NEVER_PLAIN) || (!saysPlain && mentions(words, FLESH))) {
        return false;
      }
      if (start == 0 && saysPlain) {
        return true;
      }
      isPlain = hasAlpha || (saysPlain && (isPlain || start == labels.indexOf('\n') + 1));
    }
    return isPlain;
  }

  /** In lower case with a space before each, so that "LeftEye" has an eye and "Chair" no hair. */
  private static String words(String name) {
    StringBuilder words = new StringBuilder(" ");
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      int lower = letter | 32;
      words.append(i > 0 && letter < 'a' && name.charAt(i - 1) >= 'a' ? " " : "");
      words.append(lower >= 'a' && lower <= 'z' ? (char) lower : ' ');
    }
    return words.toString();
  }

  private static boolean mentions(String words, List<String> stems) {
    boolean mentions = false;
    for (String stem : stems) {
      mentions |= words.contains(" " + stem);
    }
    return mentions;
  }
}
