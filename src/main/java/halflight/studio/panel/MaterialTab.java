package halflight.studio.panel;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.SurfaceSettings;
import halflight.look.param.Group;
import halflight.look.technique.Plain;
import halflight.look.technique.Planet;
import halflight.look.technique.Translucent;
import halflight.studio.element.Session;
import halflight.studio.overlay.RampPainter;
import halflight.studio.panel.field.Binding;
import halflight.studio.panel.field.ChoiceField;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.panel.field.Row;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
import halflight.studio.state.file.FileNames;
import halflight.studio.text.Labels;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The technique, values and maps of the whole model, or of the selected part. */
final class MaterialTab {
  private final Workspace workspace;

  private MaterialTab(Workspace workspace) {
    this.workspace = workspace;
  }

  static Tag create(Workspace workspace, RampPainter painter) {
    MaterialTab tab = new MaterialTab(workspace);
    return Tag.of("div")
        .add(BrushCard.create(workspace, painter), tab.partList())
        .add(workspace.scope.swap(workspace::part, tab::material));
  }

  private Tag partList() {
    Binding part = Binding.of(workspace::part, name -> workspace.pointOut((String) name));
    String help = "What the settings below apply to. You can also click a part in the picture";
    Row row = new Row(workspace.scope, "Part", help, part);
    Tag note = Tag.note("");
    workspace.scope.watch(this::overridesNote, text -> note.text(text).show(!text.isEmpty()));
    return Tag.of("div")
        .add(ChoiceField.create(row, this::parts, this::partLabel, hideButton()), note);
  }

  private Tag hideButton() {
    Session session = workspace.session;
    Runnable toggle =
        () -> {
          Address visible =
              Address.material(workspace.part())
                  .child(SurfaceSettings.PARAMS)
                  .child(SurfaceSettings.VISIBLE);
          Look look = session.look();
          boolean followsWhole = isHidden(workspace.part()) && !isHidden(Address.WHOLE);
          session.change(
              followsWhole
                  ? visible.removeOverride(look)
                  : visible.write(look, isHidden(workspace.part())));
          session.seal();
        };
    Tag button = Tag.iconButton("eye-off", "Hide this part", toggle);
    workspace.scope.watch(() -> !workspace.part().isEmpty(), button::show);
    workspace.scope.watch(
        () -> isHidden(workspace.part()), isOn -> button.state("aria-pressed", isOn));
    return button;
  }

  private boolean isHidden(String part) {
    return !Address.shading(workspace.look(), part).isVisible();
  }

  private Tag material(Scope scope, String part) {
    Address material = Address.material(part);
    FieldFactory fields = new FieldFactory(workspace, scope);
    return Tag.of("div")
        .add(fields.member(material, Look.TECHNIQUE))
        .add(scope.swap(workspace::technique, (inner, name) -> values(inner, material)))
        .add(
            scope.swap(
                () -> Relevance.isMasked(workspace.look(), part),
                (inner, isMasked) -> masked(inner, material, isMasked)),
            fields.fold("Maps", mapsAndSurface(fields, material)),
            resetButton(scope, material));
  }

  /** In one fold, since the alpha mode and the sides are set as the maps go on. */
  private static Tag mapsAndSurface(FieldFactory fields, Address material) {
    Tag all = Tag.of("div");
    for (Group group : List.of(SurfaceSettings.PARAMS, Maps.PARAMS)) {
      all.add(fields.group(material.child(group), group));
    }
    return all;
  }

  private Tag masked(Scope scope, Address material, boolean isMasked) {
    FieldFactory fields = new FieldFactory(workspace, scope);
    return isMasked
        ? fields.fold("Outside the mask", fields.group(material.child(Plain.PARAMS), Plain.PARAMS))
        : Tag.of("div");
  }

  /** Resets the technique's values but not the maps, which may be the user's files. */
  private Tag resetButton(Scope scope, Address material) {
    Session session = workspace.session;
    Supplier<Address> values = () -> material.child(workspace.params());
    Runnable reset = () -> session.change(session.work().reset(values.get(), workspace.params()));
    String text = material.part().isEmpty() ? "Reset to the preset" : "Follow the whole model";
    Tag button =
        Tag.button("reset", text, reset).attr("title", "Reset all of this technique's values");
    scope.watch(() -> session.work().isChanged(values.get(), workspace.params()), button::enable);
    return Tag.of("div", "chips foot").add(button);
  }

  private Tag values(Scope scope, Address material) {
    Group params = workspace.params();
    Tag values =
        new FieldFactory(workspace, scope)
            .group(material.child(params), params)
            .attr("class", "block");
    if (params == Translucent.PARAMS) {
      return Tag.of("div").add(MediumCard.create(workspace, scope), values);
    }
    return params == Planet.PARAMS
        ? Tag.of("div").add(WorldCard.create(workspace, scope), values)
        : values;
  }

  private List<String> parts() {
    List<String> parts = new ArrayList<>(List.of(Address.WHOLE));
    parts.addAll(workspace.session.parts());
    return parts;
  }

  private String partLabel(String part) {
    if (part.isEmpty()) {
      return "Whole model";
    }
    String technique = Address.shading(workspace.look(), part).technique().params().name();
    return part + " (" + (isHidden(part) ? "hidden" : Labels.of(technique)) + ")";
  }

  /** Says why a change to the whole model may not show on some of it. */
  private String overridesNote() {
    if (!workspace.part().isEmpty()) {
      return "Changes apply to this part alone. A reset makes it follow the whole model again.";
    }
    List<String> own = new ArrayList<>();
    for (String part : workspace.session.parts()) {
      if (workspace.look().parts().containsKey(part)) {
        own.add(part);
      }
    }
    String names = own.size() > 4 ? own.size() + " parts" : String.join(", ", own);
    String note = own.isEmpty() ? "" : "With settings of their own: " + names + ".";
    own.removeIf(part -> !isHidden(part));
    return own.isEmpty() ? note : note + " Hidden: " + FileNames.list(own) + ".";
  }
}
