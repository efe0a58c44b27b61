package halflight.studio.panel.field;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.studio.page.Intake;
import halflight.studio.page.Workspace;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.FileKind;
import halflight.studio.text.Labels;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;

/** The model, or a map's slot: a built-in from a list, or a file of the user's. */
final class AssetField {
  private AssetField() {}

  static Tag create(Workspace workspace, Row row, AssetParam param, Address address) {
    Intake intake = workspace.intake;
    Tag[] buttons = buttons(intake, row, param, address);
    Tag field =
        ChoiceField.create(
            row, () -> options(workspace, row, param), name -> label(workspace, name), buttons);
    return param == Look.MODEL ? field : takeDrops(field, intake, address);
  }

  private static Tag[] buttons(Intake intake, Row row, AssetParam param, Address address) {
    if (param == Look.MODEL) {
      return new Tag[] {
        Tag.iconButton("file", "Open a model file", intake::pickAny),
        Tag.iconButton("open", "Open a model's folder", intake::pickFolder)
      };
    }
    String what = param.takesPanorama() ? "an .hdr panorama" : "an image for " + row.title;
    Tag open = Tag.iconButton("file", "Open " + what, () -> intake.pickMap(address));
    if (param != Maps.THINNESS.file()) {
      return new Tag[] {open};
    }
    String inverse = "Open a thickness map, in which white is thick";
    return new Tag[] {Tag.iconButton("invert", inverse, () -> intake.pickThickness(address)), open};
  }

  private static Tag takeDrops(Tag field, Intake intake, Address slot) {
    field.on("dragover", event -> field.flag("data-target", true));
    field.on("dragleave", event -> field.flag("data-target", false));
    return field.on(
        "drop",
        event -> {
          field.flag("data-target", false);
          if (event.getFiles().getLength() == 1) {
            event.preventDefault();
            event.stopPropagation();
            intake.maps.load(slot, event.getFiles().item(0));
          }
        });
  }

  /** An image that is already open can go in any other slot, and on any other part. */
  private static List<String> options(Workspace workspace, Row row, AssetParam param) {
    List<String> options = new ArrayList<>(workspace.session.files.known().keySet());
    FileKind kind = param.takesPanorama() ? FileKind.PANORAMA : FileKind.IMAGE;
    options.removeIf(name -> param == Look.MODEL || FileKind.of(name) != kind);
    if (row.binding.get() instanceof String name
        && AssetParam.isFile(name)
        && !options.contains(name)) {
      options.add(0, name);
    }
    options.addAll(param.builtIns());
    return options;
  }

  private static String label(Workspace workspace, String name) {
    if (AssetParam.isFile(name)) {
      return workspace.session.standIn().missingFiles().contains(name) ? name + " (missing)" : name;
    }
    return name.equals(Maps.FROM_MODEL) ? "Model's own" : Labels.of(name);
  }
}
