package halflight.viewer;

import halflight.platform.Urls;
import halflight.viewer.worker.Source;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns changes of {@code preset}, {@code look} and {@code src} into requests. */
final class Attributes {
  private final HTMLElement element;
  private final Requests requests;
  private final Director director;
  private boolean isLookStale = true;
  private boolean isModelStale;

  Attributes(HTMLElement element, Requests requests, Director director) {
    this.element = element;
    this.requests = requests;
    this.director = director;
  }

  void changed(String name) {
    isModelStale = true;
    // Without a src, only the Look can say which model to go back to.
    if (!name.equals("src") || value("src").isEmpty()) {
      isLookStale = true;
      director.desk.forgetEarlyEdits();
    }
  }

  /** Whether a Look is still to be asked for. */
  boolean isLookStale() {
    return isLookStale;
  }

  /** A script has set the Look whole, after the attributes did. */
  void dropLook() {
    isLookStale = false;
  }

  /** Asks for whatever has changed since the last call. */
  void apply() {
    if (!isLookStale && !isModelStale) {
      return;
    }
    director.tryAgain();
    if (isLookStale) {
      String preset =
          value("preset").isEmpty() && value("look").isEmpty() ? "skin" : value("preset");
      director.desk.add(requests.look(preset, value("look")));
    }
    if (!value("src").isEmpty()) {
      boolean isOpening = director.desk.isOpening() || director.projector.main.scene == null;
      boolean hasLook = !value("preset").isEmpty() || !value("look").isEmpty();
      director.desk.add(
          requests.model(Source.ofUrl(Urls.absolute(value("src"))), isOpening, hasLook, null));
    }
    director.desk.forgetEarlyEdits();
    isLookStale = false;
    isModelStale = false;
  }

  private String value(String name) {
    String value = element.getAttribute(name);
    return value == null ? "" : value;
  }
}
