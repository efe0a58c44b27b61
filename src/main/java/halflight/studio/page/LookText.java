package halflight.studio.page;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.JsJson;
import halflight.platform.PageCalls;
import halflight.studio.keep.SavedWork;
import halflight.studio.keep.Shelf.Entry;
import halflight.studio.state.edit.Work;
import java.nio.charset.StandardCharsets;

/** A Look as JSON text, through the browser's own parser. A refusal names {@code source}. */
public final class LookText {
  private LookText() {}

  public static String compact(Look look) {
    return PageCalls.stringify(JsJson.toJs(look.json()), 0);
  }

  public static String indented(Look look) {
    return PageCalls.stringify(JsJson.toJs(look.json()), 2) + "\n";
  }

  static Look read(byte[] utf8, String source) {
    try {
      return Look.of(JsJson.parse(utf8));
    } catch (BadInputException refusal) {
      throw refusal.in(source);
    }
  }

  static String saved(Work work) {
    return PageCalls.stringify(JsJson.toJs(SavedWork.json(work)), 0);
  }

  static Work readSaved(Entry entry) {
    try {
      return SavedWork.read(JsJson.parse(entry.json().getBytes(StandardCharsets.UTF_8)));
    } catch (BadInputException refusal) {
      throw refusal.in(
          "“"
              + entry.title()
              + "” is damaged in this browser's storage, or is from a newer Halflight");
    }
  }
}
