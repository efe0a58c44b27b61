package halflight.studio.panel;

import halflight.look.Look;
import halflight.studio.element.Session;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.WorldEdits;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;

/**
 * Above a planet's material: the button that invents a world, and that world's and its rings'
 * fields.
 */
final class WorldCard {
  private static final Address ROOT = Address.material(Address.WHOLE);

  private WorldCard() {}

  static Tag create(Workspace workspace, Scope scope) {
    Tag button = Tag.button("dice", "New world", () -> invent(workspace.session));
    button.attr("title", "Generate this planet's maps from a new seed");
    FieldFactory fields = new FieldFactory(workspace, scope);
    Tag card =
        Tag.of("section")
            .label("World")
            .add(
                button.attr("class", "new-world"),
                fields.group(ROOT.child(Look.WORLD), Look.WORLD),
                fields.foldedGroup(ROOT, Look.RINGS));
    // Painting is of the material's ramp, which needs the room.
    scope.watch(workspace.isPainting::get, isPainting -> card.show(!isPainting));
    return card;
  }

  /** Each world is a step of its own, so that Undo goes back through them. */
  private static void invent(Session session) {
    session.seal();
    session.replace(WorldEdits.newWorld(session.look(), Math.random()));
    session.seal();
  }
}
