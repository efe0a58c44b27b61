package halflight.studio.text;

import java.util.Map;

/** Words for people, made from the names in a Look. */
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
      if (letter == '-' || (letter >= 'A' && letter <= 'Z')) {
        label.append(SPELLINGS.getOrDefault(word.toString(), word.toString())).append(' ');
        word.setLength(0);
      }
      if (letter != '-') {
        word.append(Words.lower("" + letter));
      }
    }
    String text = label.toString().trim();
    boolean isLower = !text.isEmpty() && text.charAt(0) >= 'a' && text.charAt(0) <= 'z';
    return isLower ? (char) (text.charAt(0) - 32) + text.substring(1) : text;
  }

  /** Whether each word of the query starts a word of the text, in any letter case. */
  public static boolean matches(String text, String query) {
    String haystack = " " + Words.lower(text).replace('-', ' ');
    for (String word : Words.of(Words.lower(query), " -")) {
      String respelt = Words.lower(SPELLINGS.getOrDefault(word, word));
      if (!haystack.contains(" " + word) && !haystack.contains(" " + respelt)) {
        return false;
      }
    }
    return true;
  }
}
