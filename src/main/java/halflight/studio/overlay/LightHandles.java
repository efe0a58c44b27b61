package halflight.studio.overlay;

import halflight.look.Light;
import halflight.platform.PageEvent;
import halflight.studio.state.edit.LightSphere;
import halflight.studio.state.edit.LightSphere.Place;
import halflight.studio.ui.Drag;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import halflight.studio.workspace.Workspace.Tab;
import java.util.List;

/**
 * A handle for each light, which slides on a sphere round the model. Taking it out over the
 * sphere's outline and back brings it round to the other side.
 */
final class LightHandles {
  private static final String TOOLTIP =
      "Drag, or use the arrow keys. Go out over the ring and back to pass behind the model.";

  /** In radii of the outline. The margin keeps a drag along it from changing sides by accident. */
  private static final double OUTSIDE = 1.04;

  private final Workspace workspace;
  private boolean isBehind;
  private boolean isOutside;

  private LightHandles(Workspace workspace) {
    this.workspace = workspace;
  }

  static Tag create(Workspace workspace) {
    LightHandles handles = new LightHandles(workspace);
    return workspace.clock.swap(
        () -> workspace.showsLights.get() ? workspace.look().lights().size() : 0, handles::build);
  }

  private Tag build(Scope scope, int count) {
    Tag all = Tag.of("div");
    if (count > 0) {
      all.add(ring(scope));
    }
    for (int i = 0; i < count; i++) {
      all.add(handle(scope, i));
    }
    return all;
  }

  private Tag ring(Scope scope) {
    Tag ring = Tag.of("div", "ring");
    scope.watch(() -> sphere(workspace.light()).middle(), place -> put(ring, place));
    scope.watch(
        () -> sphere(workspace.light()).outline(), radius -> ring.style("--radius", radius));
    return ring;
  }

  private Tag handle(Scope scope, int index) {
    Tag handle = Tag.button("" + (index + 1), () -> workspace.tab.set(Tab.LIGHTS));
    handle.attr("class", "light").label("Move light " + (index + 1)).attr("title", TOOLTIP);
    scope.watch(() -> sphere(index).handle(), place -> put(handle, place));
    scope.watch(
        () -> workspace.session.lit().lights().get(index).json(Light.COLOR),
        color -> handle.style("--color", (String) color));
    scope.watch(() -> workspace.light() == index, isIt -> handle.state("aria-current", isIt));
    handle.on("focus", event -> workspace.selectLight(index));
    handle.on("keydown", event -> key(index, event));
    return new Drag(event -> press(handle, index), event -> drag(index, event)).onHandle(handle);
  }

  private void press(Tag handle, int index) {
    handle.focus();
    isBehind = sphere(index).handle().isBehind();
    isOutside = false;
  }

  private void drag(int index, PageEvent event) {
    Tag.Box view = workspace.viewer.tag.box();
    double half = Math.min(view.width(), view.height()) / 2;
    double x = (event.getClientX() - view.left() - view.width() / 2) / half;
    double y = (view.top() + view.height() / 2 - event.getClientY()) / half;
    LightSphere sphere = sphere(index);
    Place middle = sphere.middle();
    double reach = Math.hypot(x - middle.x(), y - middle.y()) / sphere.outline();
    if (isOutside ? reach < 1 : reach > OUTSIDE) {
      isOutside = !isOutside;
      isBehind ^= isOutside;
    }
    workspace.session.change(sphere.moveTo(new Place(x, y, isBehind)));
  }

  private void key(int index, PageEvent event) {
    int arrow = List.of("ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp").indexOf(event.getKey());
    if (arrow >= 0) {
      event.preventDefault();
      double step = (arrow % 2 == 0 ? -1 : 1) * (event.isShiftKey() ? 15 : 3);
      workspace.session.change(sphere(index).turn(arrow < 2 ? step : 0, arrow < 2 ? 0 : step));
    }
  }

  private static void put(Tag tag, Place place) {
    tag.style("--x", place.x()).style("--y", place.y()).flag("data-behind", place.isBehind());
  }

  private LightSphere sphere(int index) {
    return new LightSphere(workspace.session.lit(), index, workspace.viewer.time());
  }
}
