package halflight.studio.ui;

import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Text that is typed in a field but not yet entered. A browser enters it when the focus leaves, but
 * a drag, a drop or a tap need not move the focus, and may select another stop, light or part.
 */
public final class TypedText {
  /** The attribute of a box that holds such text. */
  public static final String PENDING = "data-pending";

  private TypedText() {}

  /** Has it entered before any click or drop in the page takes effect. */
  public static void commitBeforeActions() {
    Tag page = Tag.find("html").before("drop", event -> commit());
    page.before(
        "click",
        event -> {
          // Selecting text with a drag that ends outside the box clicks one of its ancestors.
          if (!event.isOn(":focus-within")) {
            commit();
          }
        });
  }

  /** Enters it now, while its field still edits what it was typed for. */
  public static void commit() {
    HTMLElement focused = HTMLDocument.current().getActiveElement();
    if (focused.hasAttribute(PENDING)) {
      focused.blur();
    }
  }
}
