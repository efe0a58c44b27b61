package halflight.build;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits to the studio's page, which in the source names its files plainly. */
final class IndexPage {
  private static final Pattern FILE = Pattern.compile("\\b(src|href)=\"([\\w/.-]+)\"");

  private IndexPage() {}

  /**
   * Inlines the icons: SVG's {@code use} needs the page's own origin, and a page opened from disk
   * shares its origin with no other file.
   */
  static String withIcons(String page, String icons) {
    String symbols =
        icons.replace("<svg ", "<svg display=\"none\" ").replace(" id=\"", " id=\"icon-");
    return page.replace("icons.svg#", "#icon-").replace("</body>", symbols + "</body>");
  }

  /** Replaces the path of each of the site's files that the page names. */
  static String withUrls(String page, UnaryOperator<String> url) {
    return FILE.matcher(page)
        .replaceAll(
            file ->
                Matcher.quoteReplacement(file.group(1) + "=\"" + url.apply(file.group(2)) + "\""));
  }
}
