package halflight.build;

import java.util.ArrayList;
import java.util.List;

/** The lists of {@code docs/credits.md} as HTML, for the studio's page. */
final class Credits {
  static final String MARK = "<!-- credits -->";

  private Credits() {}

  /** Sections that hold no list are left out: they are only for readers of the repository. */
  static String html(String markdown) {
    StringBuilder html = new StringBuilder();
    for (String section : markdown.replace("\r", "").split("\n## ", -1)) {
      List<String> items = new ArrayList<>(List.of(section.split("\n- ", -1)));
      String heading = items.remove(0);
      if (!items.isEmpty()) {
        html.append("<h3>").append(inline(heading)).append("</h3><ul class=\"credits\">");
        items.forEach(item -> html.append("<li>").append(inline(item)).append("</li>"));
        html.append("</ul>");
      }
    }
    return html.toString();
  }

  private static String inline(String text) {
    return text.strip()
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("`", "")
        .replaceAll("\\s+", " ")
        .replaceAll(
            "\\[(.+?)]\\((.+?)\\)", "<a href=\"$2\" target=\"_blank\" rel=\"noreferrer\">$1</a>");
  }
}
