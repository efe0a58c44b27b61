package halflight.studio.ui;

import halflight.platform.PageCalls;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.Blob;

/** Hands the user a file. */
public final class Downloads {
  /** Long enough for any browser to have begun the download. */
  private static final int URL_LIFE_MILLIS = 60_000;

  private Downloads() {}

  public static void save(Blob blob, String name) {
    String url = PageCalls.objectUrl(blob);
    Tag.of("a").attr("href", url).attr("download", name).element().click();
    Window.setTimeout(() -> PageCalls.revoke(url), URL_LIFE_MILLIS);
  }
}
