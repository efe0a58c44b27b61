package halflight.studio.overlay;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.platform.PageEvent;
import halflight.studio.element.ViewerElement;
import halflight.studio.element.ViewerElement.Hit;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Focus;
import halflight.studio.state.edit.Incidence;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import halflight.studio.workspace.Workspace.Tab;
import org.teavm.jso.browser.Window;

/** What hovering, clicking and double-clicking do on the model. The viewer handles drags itself. */
final class SurfacePointer {
  /** A press that travels further than this many pixels is a drag. */
  private static final double CLICK_SLOP = 5;

  private final Workspace workspace;
  private final ViewerElement viewer;
  private final RampPainter painter;
  private final Tag name = Tag.of("div", "part-name").attr("aria-hidden", "true").show(false);
  private double x;
  private double y;
  private double travel;
  private boolean isHovering;
  private boolean isPickPending;
  private String partBeforeClick = Address.WHOLE;

  private SurfacePointer(Workspace workspace, RampPainter painter) {
    this.workspace = workspace;
    this.painter = painter;
    viewer = workspace.viewer;
  }

  /** Returns the marker of the point being painted, and the label of the part under the pointer. */
  static Tag create(Workspace workspace, RampPainter painter) {
    SurfacePointer pointer = new SurfacePointer(workspace, painter);
    Tag view = workspace.viewer.tag;
    // Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
    view.on("touchmove", PageEvent::preventDefault);
    view.before("pointerdown", pointer::press);
    view.before("pointermove", pointer::move);
    view.on("pointerleave", event -> pointer.hover(false));
    view.on("click", pointer::click);
    view.on("dblclick", event -> pointer.focusCamera());
    view.on("keydown", pointer::key);
    view.on("keyup", event -> view.flag("data-keys", true));
    workspace.scope.watch(
        workspace.isPainting::get, isOn -> Tag.find("body").flag("data-painting", isOn));
    return Tag.of("div").add(painter.pin(), pointer.name);
  }

  private void press(PageEvent event) {
    follow(event);
    travel = 0;
    viewer.tag.flag("data-keys", false);
  }

  private void move(PageEvent event) {
    follow(event);
    hover(event.getButtons() == 0);
  }

  private void follow(PageEvent event) {
    Tag.Box view = viewer.tag.box();
    double newX = event.getClientX() - view.left();
    double newY = event.getClientY() - view.top();
    travel += Math.hypot(newX - x, newY - y);
    x = newX;
    y = newY;
  }

  /** A pick waits for the GPU, so there is at most one a frame. */
  private void hover(boolean isOver) {
    isHovering = isOver;
    if (!isPickPending) {
      isPickPending = true;
      Window.requestAnimationFrame(millis -> pickUnderPointer());
    }
  }

  private void pickUnderPointer() {
    isPickPending = false;
    boolean namesParts = workspace.session.parts().size() > 1 && !workspace.isPainting.get();
    boolean isNeeded = isHovering && (namesParts || isRampShown());
    if (isNeeded && (workspace.activity.isBusy() || !viewer.preparePick())) {
      // A pick would stall the page until the programs being compiled are done.
      name.show(false);
      hover(true);
      return;
    }
    Hit hit = isNeeded ? viewer.pick(x, y) : null;
    workspace.hover.set(hit != null && isRampShown() ? rampPosition(hit) : Workspace.NOWHERE);
    name.show(hit != null && namesParts).text(hit == null ? "" : hit.part());
    name.style("--x", x).style("--y", y);
  }

  private boolean isRampShown() {
    return !workspace.session.parts().isEmpty()
        && workspace.hasRamp()
        && (workspace.tab.get() == Tab.MATERIAL || workspace.tab.get() == Tab.LEARN);
  }

  private double rampPosition(Hit hit) {
    Incidence incidence =
        Incidence.at(workspace.session.lit(), viewer.time(), hit.point(), hit.normal());
    return incidence == null ? Workspace.NOWHERE : incidence.position();
  }

  private void click(PageEvent event) {
    if (travel <= CLICK_SLOP && event.getClickCount() == 1) {
      partBeforeClick = workspace.part();
      paintOrSelect();
    }
  }

  /** Enter acts as a click on the middle of the picture, and Shift+Enter as a double click. */
  private void key(PageEvent event) {
    if (event.getKey().equals("Enter")) {
      x = viewer.tag.box().width() / 2;
      y = viewer.tag.box().height() / 2;
      partBeforeClick = workspace.part();
      if (event.isShiftKey()) {
        focusCamera();
      } else {
        paintOrSelect();
      }
    }
  }

  private void paintOrSelect() {
    if (workspace.isPainting.get()) {
      painter.choose(x, y);
      return;
    }
    boolean hasParts = workspace.session.parts().size() > 1;
    boolean hasBlur = workspace.look().get(Look.CAMERA).get(Camera.BLUR) > 0;
    Hit hit = hasParts || hasBlur ? viewer.pick(x, y) : null;
    if (hasBlur && hit != null) {
      workspace.session.change(Focus.sharpAt(workspace.look(), hit.point()));
    }
    if (hasParts) {
      workspace.pointOut(hit == null ? Address.WHOLE : hit.part());
    }
  }

  private void focusCamera() {
    workspace.selectPart(partBeforeClick);
    workspace.spotlight(Address.WHOLE);
    Hit hit = viewer.pick(x, y);
    if (hit != null) {
      workspace.session.change(Focus.on(workspace.look(), hit.point()));
    }
  }
}
