package halflight.studio.panel;

import halflight.look.Look;
import halflight.studio.element.PanoramaSun;
import halflight.studio.state.edit.Rigs;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;

/** The button that makes a light of the panorama's sun, or why it cannot. */
final class SunCard {
  private final Workspace workspace;
  private final PanoramaSun sun;

  private SunCard(Workspace workspace) {
    this.workspace = workspace;
    sun = workspace.session.sun;
  }

  static Tag create(Workspace workspace) {
    SunCard card = new SunCard(workspace);
    Tag button = Tag.button("Make the sun a light", card::toggle);
    button.attr("title", "The panorama's sun casts shadows. The amount of light stays the same");
    Tag note = Tag.note("");
    Tag all =
        Tag.of("div").add(Tag.of("h2").text("Panorama"), Tag.of("div", "chips").add(button), note);
    workspace.scope.watch(card.sun::isKnown, all::show);
    workspace.scope.watch(() -> card.index() >= 0, isOn -> button.state("aria-pressed", isOn));
    workspace.scope.watch(() -> card.index() >= 0 || card.obstacle().isEmpty(), button::enable);
    workspace.scope.watch(card::obstacle, text -> note.text(text).show(!text.isEmpty()));
    return all;
  }

  private String obstacle() {
    if (sun.json().isEmpty()) {
      return "This panorama has no sun: its light is too even to cast a sharp shadow.";
    }
    boolean isFull = index() < 0 && workspace.look().lights().size() == Look.MAX_LIGHTS;
    return isFull ? "There are eight lights already. Remove one to make room for the sun." : "";
  }

  private void toggle() {
    Look look = workspace.look();
    int old = index();
    workspace.session.replace(
        workspace
            .editor
            .work()
            .withLights(old < 0 ? Rigs.addSun(look, sun.json()) : Rigs.remove(look, old)));
    workspace.selectLight(Math.max(index(), 0));
  }

  private int index() {
    return Rigs.sunIndex(workspace.look());
  }
}
