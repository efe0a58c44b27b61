package halflight.studio.text;

import java.util.Locale;
import java.util.Map;

/** Labels for the interface, made from the keys of a Look. */
public final class Labels {
  private static final Map<String, String> SPELLINGS =
      Map.of(
          "color",
          "colour",
          "recolor",
          "recolour",
          "center",
          "centre",
          "ior",
          "IOR",
          "fov",
          "field of view",
          "agx",
          "AgX",
          "fresnel",
          "Fresnel",
          // A field shows its unit beside its number.
          "mm",
          "");

  private Labels() {}

  /** {@code glowDepthMm} is "Glow depth", and {@code leaves-oak} is "Leaves oak". */
  public static String of(String name) {
    StringBuilder label = new StringBuilder();
    StringBuilder word = new StringBuilder();
    for (int i = 0; i <= name.length(); i++) {
      char letter = i < name.length() ? name.charAt(i) : '-';
      if (letter == '-' || Character.isUpperCase(letter)) {
        label.append(SPELLINGS.getOrDefault(word.toString(), word.toString())).append(' ');
        word.setLength(0);
      }
      if (letter != '-') {
        word.append(Character.toLowerCase(letter));
      }
    }
    String text = label.toString().trim();
    return text.isEmpty() ? "" : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Whether each word of the query is anywhere in a name, such as "smile l" in "mouthSmile_L". */
  public static boolean contains(String name, String query) {
    String haystack = name.toLowerCase(Locale.ROOT);
    return Delimited.split(query.toLowerCase(Locale.ROOT), " ").stream()
        .allMatch(haystack::contains);
  }

  /** Whether each word of the query starts a word of the text, in any letter case. */
  public static boolean matches(String text, String query) {
    String haystack = " " + text.toLowerCase(Locale.ROOT).replace('-', ' ');
    for (String word : Delimited.split(query.toLowerCase(Locale.ROOT), " -")) {
      String respelt = SPELLINGS.getOrDefault(word, word).toLowerCase(Locale.ROOT);
      if (!haystack.contains(" " + word) && !haystack.contains(" " + respelt)) {
        return false;
      }
    }
    return true;
  }
}
