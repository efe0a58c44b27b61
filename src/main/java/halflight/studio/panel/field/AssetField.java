package halflight.studio.panel.field;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.studio.element.Session;
import halflight.studio.open.FileOpener;
import halflight.studio.state.MapPlacement;
import halflight.studio.state.edit.Address;
import halflight.studio.state.file.Asset;
import halflight.studio.text.Labels;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;

/** The model, the panorama or a map's slot: a built-in from a list, or a file of the user's. */
final class AssetField {
  private final Workspace workspace;
  private final Row row;
  private final AssetParam param;
  private final Address address;

  private AssetField(Workspace workspace, Row row, AssetParam param, Address address) {
    this.workspace = workspace;
    this.row = row;
    this.param = param;
    this.address = address;
  }

  static Tag create(Workspace workspace, Row row, AssetParam param, Address address) {
    return new AssetField(workspace, row, param, address).build();
  }

  /** With the settings of how the slot reads its image. */
  static Tag map(Workspace workspace, Row row, MapParam param, Address address) {
    AssetField field = new AssetField(workspace, row, param.file(), address);
    return Tag.of("div").add(field.build(), field.settings());
  }

  private Tag build() {
    Binding name = Binding.of(() -> source().file(), chosen -> choose((String) chosen));
    FileOpener opener = workspace.opener;
    row.add(row.labelled(ChoiceField.select(row.scope, name, this::options, this::label)));
    if (param == Look.MODEL) {
      return row.add(
          Tag.iconButton("file", "Open a model file", opener::pickAny),
          Tag.iconButton("open", "Open a model's folder", opener::pickFolder));
    }
    if (param == Maps.THINNESS.file()) {
      String inverse = "Open a thickness map, in which white is thick";
      row.add(Tag.iconButton("invert", inverse, () -> opener.pickMap(address, true)));
    }
    String what = param.takesPanorama() ? "an .hdr or .exr panorama" : "an image for " + row.title;
    return takeDrops(
        row.add(Tag.iconButton("file", "Open " + what, () -> opener.pickMap(address, false))));
  }

  private Tag settings() {
    Binding channel =
        Binding.of(() -> source().channel(), value -> write((String) value, source().invert()));
    Tag channels =
        ChoiceField.select(
            row.scope, channel, () -> List.of("", "r", "g", "b", "a"), AssetField::channelLabel);
    String text = param == Maps.NORMAL.file() ? "Flip green" : "Invert";
    Tag invert = Tag.button(text, () -> write(source().channel(), !source().invert()));
    row.scope.watch(() -> source().invert(), isOn -> invert.state("aria-pressed", isOn));
    Tag settings =
        Tag.of("div", "chips beside map-settings").attr("role", "group").label(row.title + " map");
    row.scope.watch(
        () -> AssetParam.isFile(source().file()) || !source().isPlain(), settings::show);
    return settings.add(channels.label("Channel").show(param != Maps.NORMAL.file()), invert);
  }

  private Tag takeDrops(Tag field) {
    field.on("dragover", event -> field.flag("data-target", true));
    field.on("dragleave", event -> field.flag("data-target", false));
    return field.on(
        "drop",
        event -> {
          field.flag("data-target", false);
          if (event.getFiles().getLength() == 1) {
            event.preventDefault();
            event.stopPropagation();
            workspace.opener.openMap(address, event.getFiles().item(0), false);
          }
        });
  }

  private MapSource source() {
    return MapSource.of(row.binding.get());
  }

  private void write(String channel, boolean invert) {
    row.binding.set(new MapSource(source().file(), channel, invert).json());
  }

  private void choose(String name) {
    Asset image = workspace.images().get(name);
    if (image == null) {
      row.binding.set(name);
    } else if (param.takesPanorama()) {
      workspace.session.replace(workspace.editor.work().withImage(address, image, "", false));
    } else {
      Session session = workspace.session;
      session.replace(MapPlacement.withMap(session.work(), session.model(), address, image, false));
    }
  }

  /** An image that has been open can go in any other slot, and on any other part. */
  private List<String> options() {
    List<String> options = new ArrayList<>(workspace.images().keySet());
    options.removeIf(
        name -> param == Look.MODEL || AssetParam.isPanorama(name) != param.takesPanorama());
    String own = source().file();
    if (AssetParam.isFile(own) && !options.contains(own)) {
      options.add(0, own);
    }
    options.addAll(param.builtIns());
    return options;
  }

  private String label(String name) {
    if (!AssetParam.isFile(name)) {
      return name.equals(Maps.FROM_MODEL) ? "Model's own" : Labels.of(name);
    }
    boolean isAtHand =
        workspace.session.standIn().loadable().containsKey(name)
            || workspace.images().containsKey(name);
    return isAtHand ? name : name + " (missing)";
  }

  private static String channelLabel(String channel) {
    return switch (channel) {
      case "r" -> "Red";
      case "g" -> "Green";
      case "b" -> "Blue";
      case "a" -> "Alpha";
      default -> "All channels";
    };
  }
}
