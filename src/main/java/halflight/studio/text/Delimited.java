package halflight.studio.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Splits text without {@code String.split}, whose regular expressions add 26 KB gzipped in TeaVM.
 */
public final class Delimited {
  private Delimited() {}

  /** The pieces of text between any of the {@code separators}; none is empty. */
  public static List<String> split(String text, String separators) {
    List<String> tokens = new ArrayList<>();
    StringTokenizer tokenizer = new StringTokenizer(text, separators);
    while (tokenizer.hasMoreTokens()) {
      tokens.add(tokenizer.nextToken());
    }
    return tokens;
  }
}
