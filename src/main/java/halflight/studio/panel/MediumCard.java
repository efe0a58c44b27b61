package halflight.studio.panel;

import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.technique.Translucent;
import halflight.studio.element.Session;
import halflight.studio.panel.field.Binding;
import halflight.studio.panel.field.ChoiceField;
import halflight.studio.panel.field.Row;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.NamedMedium;
import halflight.studio.text.Labels;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;

/** Above a translucent material: the media by name, and a size at which the medium shows. */
final class MediumCard {
  private final Workspace workspace;

  private MediumCard(Workspace workspace) {
    this.workspace = workspace;
  }

  static Tag create(Workspace workspace, Scope scope) {
    MediumCard card = new MediumCard(workspace);
    Binding medium =
        Binding.of(
            card::name,
            name ->
                card.edit(NamedMedium.choose(workspace.look(), workspace.part(), (String) name)));
    Row row =
        new Row(scope, "Medium", "What the body is made of: sets its colour and free path", medium);
    Tag resize = Tag.button("Resize", card::resize);
    Tag offer =
        Tag.of("div")
            .add(
                Tag.note("The model is so large that light hardly spreads in it."),
                Tag.of("div", "chips").add(resize));
    scope.watch(
        card::height,
        height -> {
          resize.text("Make it " + Json.numeral(height) + " mm tall");
          offer.show(height > 0);
        });
    return Tag.of("div").add(ChoiceField.create(row, card::names, Labels::of), offer);
  }

  /** The technique may change before this card has gone. */
  private boolean isTranslucent() {
    return workspace.params() == Translucent.PARAMS;
  }

  private String name() {
    return isTranslucent() ? NamedMedium.nameOf(workspace.shading().values()) : NamedMedium.NONE;
  }

  private double height() {
    return isTranslucent() ? NamedMedium.suitableHeight(workspace.look(), workspace.part()) : 0;
  }

  private List<String> names() {
    List<String> names = new ArrayList<>(List.of(NamedMedium.NONE));
    NamedMedium.ALL.forEach(medium -> names.add(medium.name()));
    if (name().equals(NamedMedium.CUSTOM)) {
      names.add(NamedMedium.CUSTOM);
    }
    return names;
  }

  private void resize() {
    edit(
        Address.of(Look.PLACEMENT.name())
            .child(Placement.HEIGHT_MM)
            .set(workspace.look(), height()));
  }

  /** Each is a step of its own for Undo. */
  private void edit(Look next) {
    Session session = workspace.session;
    session.seal();
    session.replace(next);
    session.seal();
  }
}
