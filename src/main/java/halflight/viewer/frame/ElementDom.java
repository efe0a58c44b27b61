package halflight.viewer.frame;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The element's own DOM. {@code element.js} provides it. */
public interface ElementDom extends JSObject {
  HTMLElement element();

  HTMLCanvasElement canvas();

  /** The {@code samples} attribute; 0 if it is absent, or no count. */
  int samples();

  /** Puts a new, blank canvas in the old one's place: a canvas keeps its first context for life. */
  HTMLCanvasElement replaceCanvas();

  /** Shows text over the picture. An empty one hides it. */
  void showMessage(String message);

  void hidePoster();

  void emit(String type, @Nullable JSObject detail);
}
