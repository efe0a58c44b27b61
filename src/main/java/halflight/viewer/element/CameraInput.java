package halflight.viewer.element;

import halflight.look.CameraMove;
import halflight.platform.PageEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns pointers, the wheel and keys into camera moves, as far as {@code controls} allows. */
final class CameraInput {
  private static final double KEY_STEP = 1.0 / 36;
  private static final double KEY_ZOOM = 1.12;

  private static final class Contact {
    int id;
    double x;
    double y;
  }

  private final HTMLElement element;
  private final Consumer<CameraMove> onMove;
  private final List<Contact> contacts = new ArrayList<>();

  CameraInput(HTMLElement element, Consumer<CameraMove> onMove) {
    this.element = element;
    this.onMove = onMove;
    EventListener<Event> listener = this::handle;
    for (String type :
        List.of(
            "pointerdown",
            "pointermove",
            "pointerup",
            "pointercancel",
            "wheel",
            "keydown",
            "contextmenu")) {
      element.addEventListener(type, listener);
    }
  }

  private void handle(Event event) {
    String type = event.getType();
    if (type.equals("pointerdown")) {
      press((PageEvent) event);
    } else if (type.equals("pointermove")) {
      drag((PageEvent) event);
    } else if (type.equals("wheel")) {
      roll((WheelEvent) event);
    } else if (type.equals("keydown")) {
      type((KeyboardEvent) event);
    } else if (!type.equals("contextmenu")) {
      lift(event);
    } else if (controlsAre("full")) {
      event.preventDefault();
    }
  }

  private boolean controlsAre(String kind) {
    return kind.equals(element.getAttribute("controls"));
  }

  private void press(PageEvent event) {
    lift(event);
    boolean isAllowed = controlsAre("full") || (!controlsAre("none") && event.getButton() == 0);
    if (isAllowed && contacts.size() < 2) {
      Contact contact = new Contact();
      contact.id = event.getPointerId();
      contact.x = event.getClientX();
      contact.y = event.getClientY();
      contacts.add(contact);
      event.capturePointer();
    }
  }

  private void drag(PageEvent event) {
    Contact contact = contact(event);
    if (contact == null) {
      return;
    }
    double side = Math.max(Math.min(element.getClientWidth(), element.getClientHeight()), 1);
    double x = (event.getClientX() - contact.x) / side;
    double y = (event.getClientY() - contact.y) / side;
    double spreadBefore = spread();
    contact.x = event.getClientX();
    contact.y = event.getClientY();
    if (x == 0 && y == 0) {
      return;
    }
    boolean isFull = controlsAre("full");
    if (contacts.size() == 2) {
      if (isFull) {
        onMove.accept(new CameraMove(0, 0, x / 2, y / 2, spread() / spreadBefore));
      }
    } else {
      move(x, y, isFull && (event.isShiftKey() || event.getButtons() > 1));
    }
  }

  private void lift(Event event) {
    contacts.remove(contact((PageEvent) event));
  }

  private void roll(WheelEvent event) {
    if (controlsAre("full")) {
      event.preventDefault();
      // A pinch on a trackpad comes as small steps with Control; some wheels count in lines.
      double scale = event.getCtrlKey() ? 0.01 : event.getDeltaMode() == 0 ? 0.001 : 0.03;
      zoom(Math.exp(Math.max(-0.5, Math.min(0.5, -scale * event.getDeltaY()))));
    }
  }

  private void type(KeyboardEvent event) {
    if (controlsAre("none") || event.isCtrlKey() || event.isAltKey() || event.isMetaKey()) {
      return;
    }
    String key = event.getKey();
    int x = key.equals("ArrowRight") ? 1 : key.equals("ArrowLeft") ? -1 : 0;
    int y = key.equals("ArrowDown") ? 1 : key.equals("ArrowUp") ? -1 : 0;
    if (x != 0 || y != 0) {
      move(x * KEY_STEP, y * KEY_STEP, controlsAre("full") && event.isShiftKey());
    } else if (controlsAre("full") && (key.equals("+") || key.equals("=") || key.equals("-"))) {
      zoom(key.equals("-") ? 1 / KEY_ZOOM : KEY_ZOOM);
    } else {
      return;
    }
    event.preventDefault();
  }

  private void move(double x, double y, boolean pans) {
    onMove.accept(pans ? new CameraMove(0, 0, x, y, 1) : new CameraMove(x, y, 0, 0, 1));
  }

  private void zoom(double factor) {
    onMove.accept(new CameraMove(0, 0, 0, 0, factor));
  }

  /** Between two fingers, in pixels. Never 0, since it is a divisor. */
  private double spread() {
    Contact first = contacts.get(0);
    Contact last = contacts.get(contacts.size() - 1);
    double x = first.x - last.x;
    double y = first.y - last.y;
    return Math.max(Math.sqrt(x * x + y * y), 1);
  }

  private @Nullable Contact contact(PageEvent event) {
    for (Contact contact : contacts) {
      if (contact.id == event.getPointerId()) {
        return contact;
      }
    }
    return null;
  }
}
