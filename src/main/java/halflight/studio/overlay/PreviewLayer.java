package halflight.studio.overlay;

import halflight.look.Look;
import halflight.platform.PageEvent;
import halflight.studio.text.Labels;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Drag;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.List;

/**
 * Shows the preview: over the whole view, or for Compare, left of a divider that can be dragged.
 */
final class PreviewLayer {
  private final Workspace workspace;
  private final Cell<Double> split;
  private final Tag line = Tag.of("div", "wipe");
  private boolean isComparing;

  private PreviewLayer(Workspace workspace) {
    this.workspace = workspace;
    split = new Cell<>(workspace.scope, 0.5);
  }

  static Tag create(Workspace workspace) {
    PreviewLayer layer = new PreviewLayer(workspace);
    workspace.scope.watch(
        () ->
            List.of(
                workspace.preview.get(), workspace.look(), layer.split.get(), workspace.spotlit()),
        state -> layer.compare());
    return layer.build();
  }

  private Tag build() {
    Tag own = Tag.of("span");
    workspace.scope.watch(workspace::technique, name -> own.text(Labels.of(name)));
    line.attr("role", "slider").attr("tabindex", "0").label("Wipe against plain Lambert");
    line.add(Tag.of("span").text("Lambert"), own).on("keydown", this::key);
    return new Drag(event -> line.focus(), this::drag).onHandle(line);
  }

  private void compare() {
    Preview preview = workspace.preview.get();
    boolean isWipe = preview.is(Preview.Kind.WIPE);
    line.show(isWipe).style("--place", split.get());
    line.attr("aria-valuenow", "" + (int) Math.rint(100 * split.get()));
    String highlighted = highlightedPart();
    boolean wasComparing = isComparing;
    isComparing = !preview.is(Preview.Kind.NONE) || !highlighted.isEmpty();
    if (isComparing || wasComparing) {
      Look other =
          isComparing ? workspace.session.showable(preview.from().apply(workspace.look())) : null;
      workspace.activity.untilDrawn(
          workspace.viewer.compare(other, isWipe ? split.get() : 1, highlighted));
    }
  }

  /** Empty for none. There is none during a preview or painting, which need the true colours. */
  private String highlightedPart() {
    String part = workspace.spotlit();
    List<String> parts = workspace.session.parts();
    boolean isAllowed =
        workspace.preview.get().is(Preview.Kind.NONE) && !workspace.isPainting.get();
    return isAllowed && parts.size() > 1 && parts.contains(part) ? part : "";
  }

  private void drag(PageEvent event) {
    Tag.Box view = workspace.viewer.tag.box();
    moveTo((event.getClientX() - view.left()) / view.width());
  }

  private void key(PageEvent event) {
    switch (event.getKey()) {
      case "ArrowLeft", "ArrowDown" -> moveTo(split.get() - 0.02);
      case "ArrowRight", "ArrowUp" -> moveTo(split.get() + 0.02);
      case "Home" -> moveTo(0);
      case "End" -> moveTo(1);
      default -> {
        return;
      }
    }
    event.preventDefault();
  }

  private void moveTo(double place) {
    split.set(Math.max(0, Math.min(1, place)));
  }
}
