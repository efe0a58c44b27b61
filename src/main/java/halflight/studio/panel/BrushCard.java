package halflight.studio.panel;

import halflight.studio.overlay.RampPainter;
import halflight.studio.panel.field.Binding;
import halflight.studio.panel.field.ColorField;
import halflight.studio.panel.field.ColorMixer;
import halflight.studio.panel.field.Row;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;

/**
 * Where the colour for a painted point is picked. It is in the panel so as not to hide the model.
 */
final class BrushCard {
  private BrushCard() {}

  static Tag create(Workspace workspace, RampPainter painter) {
    Scope scope = workspace.scope;
    Tag status = Tag.note("").attr("role", "status");
    Tag done = Tag.button("Done", workspace::togglePainting);
    Tag head = Tag.of("div", "bar").add(Tag.of("h2").text("Paint on the model"), done);
    Tag card = Tag.of("section", "card").attr("id", "brush").label("Paint");
    card.add(
        head, scope.swap(painter::hasPoint, (inner, has) -> picker(inner, painter, has)), status);
    scope.watch(
        workspace.isPainting::get,
        isPainting -> {
          if (!isPainting && card.containsFocus()) {
            Tag.find("[role=tab][aria-selected=true]").focus();
          }
          card.show(isPainting);
        });
    scope.watch(painter::status, status::text);
    scope.watch(painter::clicks, count -> Tag.find("#pages").element().setScrollTop(0));
    return card.on("change", event -> painter.refine());
  }

  private static Tag picker(Scope scope, RampPainter painter, boolean hasPoint) {
    if (!hasPoint) {
      return Tag.of("div");
    }
    Binding color = Binding.of(painter::color, value -> painter.paint((String) value));
    Row row =
        new Row(scope, "Point colour", "The colour that this point is to have on screen", color);
    return Tag.of("div").add(ColorField.create(row), ColorMixer.create(scope, color));
  }
}
