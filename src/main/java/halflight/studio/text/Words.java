package halflight.studio.text;

import java.util.ArrayList;
import java.util.List;

/** Splitting and letter case without regular expressions or locales, which are large in TeaVM. */
public final class Words {
  private Words() {}

  /** The pieces of text between any of the {@code separators}; none is empty. */
  public static List<String> of(String text, String separators) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || separators.indexOf(text.charAt(i)) >= 0) {
        if (i > start) {
          words.add(text.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words;
  }

  @SuppressWarnings("StringCaseLocaleUsage") // In the browser this ignores the locale.
  public static String lower(String text) {
    return text.toLowerCase();
  }
}
