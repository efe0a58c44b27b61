package halflight.studio.ui;

import halflight.platform.PageEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a pointer from a press on an element until it lifts. */
public final class Drag {
  /** How far a finger moves, in CSS pixels, before its direction is judged. */
  private static final double SLOP = 8;

  private final Consumer<PageEvent> start;
  private final Consumer<PageEvent> move;
  private final Runnable end;

  /** A finger's press, while it may still turn out to be a tap, a drag or a scroll. */
  private @Nullable PageEvent undecided;

  private boolean isDragging;
  private int pointer;

  /** {@code start} gets the press, and {@code move} each movement after it. */
  public Drag(Consumer<PageEvent> start, Consumer<PageEvent> move, Runnable end) {
    this.start = start;
    this.move = move;
    this.end = end;
  }

  public Drag(Consumer<PageEvent> start, Consumer<PageEvent> move) {
    this(start, move, () -> {});
  }

  /** Whether it is a finger or a pen, either of which can scroll the page. */
  public static boolean isTouch(PageEvent event) {
    return event.getPointerType().equals("touch") || event.getPointerType().equals("pen");
  }

  /** For a handle with {@code touch-action: none}: any press starts the drag. */
  public Tag onHandle(Tag handle) {
    return listen(handle, this::begin);
  }

  /**
   * For a horizontal control with {@code touch-action: pan-y}. A finger starts nothing until it has
   * tapped or moved sideways, so a swipe up or down only scrolls.
   */
  public Tag onTrack(Tag track) {
    return listen(track, event -> press(event, this::begin));
  }

  /** As {@link #onTrack}, for a native control that follows the mouse by itself. */
  public Tag onNativeTrack(Tag track) {
    return listen(track, event -> press(event, mouse -> {}));
  }

  private Tag listen(Tag tag, Consumer<PageEvent> press) {
    tag.on(
        "pointerdown",
        event -> {
          if (event.getButton() == 0 && !(isDragging && event.getPointerId() != pointer)) {
            pointer = event.getPointerId();
            undecided = null;
            isDragging = false;
            press.accept(event);
          }
        });
    tag.on("pointermove", this::move);
    tag.on("lostpointercapture", this::finish);
    tag.on("pointerup", this::tap).on("pointerup", this::finish);
    // A touch that lands on a panel that is still coasting only stops it. It cannot be cancelled.
    tag.on("touchstart", event -> undecided = event.isCancelable() ? undecided : null);
    // Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
    return tag.on(
        "touchmove",
        event -> {
          if (isDragging) {
            event.preventDefault();
          }
        });
  }

  private void press(PageEvent event, Consumer<PageEvent> byMouse) {
    if (isTouch(event)) {
      capture(event);
      undecided = event;
    } else {
      byMouse.accept(event);
    }
  }

  private void begin(PageEvent event) {
    capture(event);
    start(event);
  }

  /** Preventing the default stops the mouse events that follow, but not a scroll. */
  private static void capture(PageEvent event) {
    event.preventDefault();
    event.capturePointer();
  }

  private void start(PageEvent press) {
    undecided = null;
    isDragging = true;
    TypedText.commit();
    start.accept(press);
  }

  private void move(PageEvent event) {
    PageEvent press = undecided;
    if (event.getPointerId() != pointer || !event.isPointerCaptured()) {
      return;
    }
    if (press != null) {
      double across = Math.abs(event.getClientX() - press.getClientX());
      double down = Math.abs(event.getClientY() - press.getClientY());
      if (across > SLOP && across > down) {
        start(press);
      }
    }
    if (isDragging) {
      move.accept(event);
    }
  }

  private void tap(PageEvent event) {
    PageEvent press = undecided;
    if (press != null
        && event.getPointerId() == pointer
        && Math.abs(event.getClientY() - press.getClientY()) <= 2 * SLOP) {
      start(press);
    }
  }

  private void finish(PageEvent event) {
    if (isDragging && event.getPointerId() == pointer) {
      isDragging = false;
      end.run();
    }
  }
}
