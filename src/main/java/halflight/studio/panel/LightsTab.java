package halflight.studio.panel;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Rigs;
import halflight.studio.text.Labels;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;

/** Rigs, the list of lights, and the fields of the selected one. */
final class LightsTab {
  private final Workspace workspace;
  private final Tag add = Tag.button("plus", "Add a light", this::add);

  private LightsTab(Workspace workspace) {
    this.workspace = workspace;
  }

  static Tag create(Workspace workspace) {
    LightsTab tab = new LightsTab(workspace);
    Scope scope = workspace.scope;
    scope.watch(() -> tab.count() < Look.MAX_LIGHTS, tab.add::enable);
    scope.watch(tab::count, count -> tab.endSolo());
    return Tag.of("div")
        .add(Tag.of("h2").text("Rigs"), tab.rigs(), SunCard.create(workspace))
        .add(Tag.of("div", "bar").add(Tag.of("h2").text("Lights"), tab.add))
        .add(scope.swap(tab::count, tab::list), scope.swap(workspace::light, tab::fields));
  }

  private Tag rigs() {
    Tag rigs = Tag.of("div", "chips");
    for (Rigs.Rig rig : Rigs.ALL) {
      rigs.add(Tag.button(rig.title(), () -> changeList(rig.placedFor(workspace.look()))));
    }
    return rigs;
  }

  private Tag list(Scope scope, int count) {
    Tag list = Tag.of("ul", "list");
    for (int i = 0; i < count; i++) {
      list.add(item(scope, i));
    }
    return list;
  }

  private Tag item(Scope scope, int index) {
    String name = "Light " + (index + 1);
    Tag detail = Tag.of("small");
    Tag select = Tag.button(name, () -> workspace.selectLight(index)).attr("class", "quiet lamp");
    Tag solo = Tag.button("Solo", () -> toggleSolo(index)).attr("class", "quiet");
    scope.watch(
        () -> light(index).json(Light.COLOR), color -> select.style("--color", (String) color));
    scope.watch(() -> describe(light(index)), detail::text);
    scope.watch(() -> workspace.light() == index, isIt -> select.state("aria-current", isIt));
    scope.watch(() -> isSolo(index), isIt -> solo.state("aria-pressed", isIt));
    return Tag.of("li")
        .add(select.add(detail), solo.label("Solo " + name))
        .add(Tag.iconButton("trash", "Remove " + name, () -> remove(index)));
  }

  private Tag fields(Scope scope, int index) {
    if (index < 0) {
      return Tag.note("There are no lights. Add one, or choose a rig.");
    }
    return new FieldFactory(workspace, scope)
        .group(Rigs.address(index), Light.PARAMS)
        .attr("class", "block");
  }

  private void add() {
    changeList(Rigs.add(workspace.look()));
    workspace.selectLight(count() - 1);
  }

  private void remove(int index) {
    int selected = workspace.light();
    changeList(Rigs.remove(workspace.look(), index));
    workspace.selectLight(index < selected ? selected - 1 : selected);
    add.focus();
  }

  private void changeList(Change change) {
    workspace.session.replace(workspace.editor.work().withLights(change));
  }

  private void toggleSolo(int index) {
    String title = "Light " + (index + 1) + " alone";
    Preview solo = new Preview(Preview.Kind.SOLO, index, title, look -> Rigs.solo(look, index));
    workspace.show(isSolo(index) ? Preview.NONE : solo);
    workspace.selectLight(index);
  }

  /** Once the list has changed, the number would mean another light. */
  private void endSolo() {
    if (workspace.preview.get().is(Preview.Kind.SOLO)) {
      workspace.show(Preview.NONE);
    }
  }

  private boolean isSolo(int index) {
    Preview preview = workspace.preview.get();
    return preview.is(Preview.Kind.SOLO) && preview.index() == index;
  }

  private static String describe(Values light) {
    String kind =
        light.get(Light.FROM_PANORAMA) ? "Panorama's sun" : Labels.of(light.get(Light.TYPE));
    return kind + " · " + Numbers.format(Numbers.round(light.get(Light.INTENSITY), 3));
  }

  private Values light(int index) {
    return workspace.session.lit().lights().get(index);
  }

  private int count() {
    return workspace.look().lights().size();
  }
}
