package halflight.studio.panel.field;

import halflight.json.Json;
import halflight.look.Animation;
import halflight.look.Display;
import halflight.look.Rings;
import halflight.look.SurfaceSettings;
import halflight.look.World;
import halflight.look.param.AssetParam;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.FileDefaultParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.MapParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.look.param.VectorParam;
import halflight.look.technique.Translucent;
import halflight.studio.state.animation.Clips;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
import halflight.studio.state.edit.Trees;
import halflight.studio.state.edit.WorldEdits;
import halflight.studio.text.Labels;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the controls for any declaration. */
public final class FieldFactory {
  private final Workspace workspace;
  private final Scope scope;

  public FieldFactory(Workspace workspace, Scope scope) {
    this.workspace = workspace;
    this.scope = scope;
  }

  /**
   * The featured members and those under no heading, then a collapsible section (a fold) for each
   * heading.
   */
  public Tag group(Address address, Group group, Param... without) {
    Tag first = Tag.of("div");
    Map<String, Tag> folded = new LinkedHashMap<>();
    for (Param member : group.members()) {
      if (List.of(without).contains(member)) {
        continue;
      }
      String heading = group.heading(member);
      boolean isFirst = heading.isEmpty() || group.isFeatured(member);
      Tag parent = isFirst ? first : folded.computeIfAbsent(heading, key -> Tag.of("div"));
      Tag field = dimmedWithoutEffect(address, group, member);
      scope.watch(() -> Relevance.applies(workspace.look(), address, group, member), field::show);
      parent.add(field);
    }
    for (Map.Entry<String, Tag> section : folded.entrySet()) {
      first.add(fold(section.getKey(), section.getValue()));
    }
    return first;
  }

  /** Not hidden, since fields would then jump as a slider is dragged to 0. */
  public Tag dimmedWithoutEffect(Address address, Group group, Param member) {
    Tag field = member(address, member);
    scope.watch(
        () -> Relevance.hasEffect(workspace.look(), address, group, member),
        hasEffect -> field.flag("data-no-effect", !hasEffect));
    return field;
  }

  /** A whole group in a fold of its own. */
  public Tag foldedGroup(Address parent, Group group, Param... without) {
    return fold(Labels.of(group.name()), group(parent.child(group), group, without));
  }

  public Tag fold(String title, Tag content) {
    Tag fold = Tag.of("details", "fold").flag("open", workspace.openFolds.contains(title));
    scope.watch(
        workspace.isPainting::get,
        isPainting -> {
          if (isPainting && content.element().querySelector(".ramp") != null) {
            fold.flag("open", true);
          }
        });
    fold.on(
        "toggle",
        event -> {
          if (fold.element().hasAttribute("open")) {
            workspace.openFolds.add(title);
          } else {
            workspace.openFolds.remove(title);
          }
        });
    return fold.add(
        Tag.of("summary").add(Tag.icon("chevron"), Tag.of("span").text(title)), content);
  }

  /** The field for a member of the group at {@code parent}. */
  public Tag member(Address parent, Param param) {
    Address address = parent.child(param);
    Binding binding = Binding.at(workspace.session, address, param);
    if (param == World.TYPE || param == World.SEAS) {
      binding =
          binding.through(
              workspace.session, param == World.TYPE ? WorldEdits::withType : WorldEdits::withSeas);
    }
    if (parent.equals(Clips.SECTION)) {
      binding = new ClipFields(workspace).bind(param, binding);
    }
    return control(address, param, binding).attr("data-path", String.join(".", address.keys()));
  }

  private Tag control(Address address, Param param, Binding binding) {
    // It stands beside the slot for an occlusion map.
    String title = param == SurfaceSettings.OCCLUSION ? "Baked AO" : Labels.of(param.name());
    if (param instanceof VectorParam vector) {
      return vector(title, vector, binding);
    }
    if (param instanceof FileDefaultParam optional) {
      Binding shown = FileDefaultField.shown(binding, optional);
      return FileDefaultField.create(new Row(scope, title, param.help(), shown), optional);
    }
    Row row = new Row(scope, title, param.help(), binding);
    if (param == World.SEED || param == Rings.SEED) {
      return SeedField.create(row, (NumberParam) param);
    }
    if (param instanceof NumberParam number) {
      return NumberField.create(row, number);
    }
    if (param instanceof ColorParam) {
      return ColorField.create(row);
    }
    if (param == Display.LAYER) {
      return ChoiceField.create(row, () -> layers((String) binding.get()), Labels::of);
    }
    if (param == Animation.CLIP) {
      return new ClipFields(workspace).list(row);
    }
    if (param == SurfaceSettings.ALPHA) {
      return ChoiceField.create(
          row,
          SurfaceSettings.ALPHA::options,
          mode -> mode.equals(FileDefaultParam.FILE) ? "Automatic" : Labels.of(mode));
    }
    if (param instanceof ChoiceParam choice) {
      return ChoiceField.create(row, choice::options, Labels::of);
    }
    if (param instanceof MapParam slot) {
      return AssetField.map(workspace, row, slot, address);
    }
    if (param instanceof AssetParam asset) {
      return AssetField.create(workspace, row, asset, address);
    }
    if (param instanceof RampParam ramp) {
      return RampEditor.create(workspace, row, ramp);
    }
    return param instanceof FlagParam ? flag(row) : choices(row, (ListParam) param);
  }

  private List<String> layers(String chosen) {
    List<String> layers = workspace.layers();
    return layers.contains(chosen) ? layers : Trees.join(layers, List.of(chosen));
  }

  private Tag vector(String title, VectorParam param, Binding binding) {
    NumberParam item = (NumberParam) param.item();
    Tag rows = Tag.of("div");
    for (int i = 0; i < 3; i++) {
      String axis = title + " " + (param == Translucent.FREE_PATH_MM ? "RGB" : "XYZ").charAt(i);
      rows.add(
          NumberField.create(new Row(scope, axis, param.help(), binding.member("" + i)), item));
    }
    return rows;
  }

  private Tag flag(Row row) {
    Tag box = Tag.input("checkbox").attr("role", "switch");
    box.on("change", event -> row.binding.set(box.isChecked()));
    scope.watch(row.binding::get, isOn -> box.check((Boolean) isOn));
    return row.add(row.labelled(box));
  }

  /** A list of choices, as a button for each that puts it in or takes it out. */
  private Tag choices(Row row, ListParam param) {
    for (String option : ((ChoiceParam) param.item()).options()) {
      Tag button = Tag.button(Labels.of(option), () -> toggle(row.binding, option));
      scope.watch(
          () -> Json.list(row.binding.get(), "").contains(option),
          isIn -> button.state("aria-pressed", isIn));
      row.add(button);
    }
    return row.add();
  }

  private static void toggle(Binding binding, String option) {
    List<Object> chosen = new ArrayList<>(Json.list(binding.get(), ""));
    if (!chosen.removeIf(option::equals)) {
      chosen.add(option);
    }
    binding.set(chosen);
  }
}
