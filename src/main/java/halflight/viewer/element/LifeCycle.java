package halflight.viewer.element;

import halflight.platform.Urls;
import halflight.viewer.load.Request;
import halflight.viewer.load.RequestFactory;
import halflight.viewer.worker.Source;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Takes in what {@code element.js} observes: the attributes, the size, and the place on the page.
 */
public final class LifeCycle {
  private final HTMLElement element;
  private final RequestFactory requests;
  private final ViewerController controller;
  private boolean isLookStale = true;
  private boolean isModelStale;

  LifeCycle(HTMLElement element, RequestFactory requests, ViewerController controller) {
    this.element = element;
    this.requests = requests;
    this.controller = controller;
  }

  /** One of {@code preset}, {@code look} and {@code src}. */
  @JSExport
  public void attributeChanged(String name) {
    isModelStale = true;
    // Without a src, only the Look can say which model to go back to.
    if (!name.equals("src") || attribute("src").isEmpty()) {
      isLookStale = true;
      controller.queue.forgetEarlyEdits();
    }
  }

  /** Requests what the changed attributes name. Until a call that {@code starts}, none fetches. */
  @JSExport
  public void takeAttributes(boolean starts) {
    if (starts) {
      controller.start();
    }
    if (!controller.isStarted() || !(isLookStale || isModelStale)) {
      return;
    }
    boolean hasLook = !attribute("preset").isEmpty() || !attribute("look").isEmpty();
    if (isLookStale) {
      controller.request(requests.look(hasLook ? attribute("preset") : "skin", attribute("look")));
    }
    if (!attribute("src").isEmpty()) {
      boolean isInitial =
          controller.queue.hasInitialRequest() || controller.view.main.scene() == null;
      Source source = Source.ofUrl(Urls.absolute(attribute("src")));
      controller.request(requests.model(source, isInitial, hasLook, isLookStale && !hasLook, null));
    }
    controller.queue.forgetEarlyEdits();
    isLookStale = false;
    isModelStale = false;
  }

  @JSExport
  public void resized() {
    controller.changed();
  }

  @JSExport
  public void setVisible(boolean isVisible) {
    controller.loop.setVisible(isVisible);
  }

  /** Gives up its context: it has left the page. */
  @JSExport
  public void removed() {
    setVisible(false);
    controller.view.context.freeze();
  }

  /** Takes a context back, if it had given its own up. */
  @JSExport
  public void use() {
    if (controller.view.context.isFrozen()) {
      controller.drawNow();
    }
  }

  /** Whether the attributes' Look is still to be requested. */
  boolean isLookStale() {
    return isLookStale;
  }

  /** A script sets the Look whole, after the attributes did. */
  void dropLook() {
    isLookStale = false;
    controller.queue.cancel(Request::isOfLook);
    controller.queue.forgetEarlyEdits();
  }

  private String attribute(String name) {
    String value = element.getAttribute(name);
    return value == null ? "" : value;
  }
}
