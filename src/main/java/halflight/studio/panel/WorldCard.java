package halflight.studio.panel;

import halflight.look.Look;
import halflight.look.World;
import halflight.look.param.Param;
import halflight.studio.element.Session;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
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
    Tag card =
        Tag.of("section", "world")
            .label("World")
            .add(
                button.attr("class", "new-world"),
                scope.swap(
                    () -> workspace.look().get(Look.WORLD).get(World.TYPE),
                    (inner, type) -> fields(workspace, inner)),
                new FieldFactory(workspace, scope).foldedGroup(ROOT, Look.RINGS));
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

  /** Those of the other type are left out, so that no fold is empty. */
  private static Tag fields(Workspace workspace, Scope scope) {
    Address world = ROOT.child(Look.WORLD);
    Param[] others =
        Look.WORLD.members().stream()
            .filter(member -> !Relevance.applies(workspace.look(), world, Look.WORLD, member))
            .toArray(Param[]::new);
    return new FieldFactory(workspace, scope).group(world, Look.WORLD, others);
  }
}
