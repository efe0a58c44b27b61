package halflight.studio.page;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.platform.WorkerJob;
import halflight.studio.files.Chores;
import halflight.studio.files.Files;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Assets;
import halflight.studio.state.edit.FileKind;
import halflight.studio.state.edit.MapNames;
import halflight.studio.text.Labels;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.teavm.jso.file.File;

/** Loads a user's images and panoramas, and switches on whatever it takes for them to show. */
public final class MapIntake {
  private final Workspace workspace;

  MapIntake(Workspace workspace) {
    this.workspace = workspace;
  }

  /** {@code slot} is the address of one of a material's maps, or of the panorama. */
  public void load(Address slot, File file) {
    workspace.notices.clearProblem();
    load(slot, file, () -> {});
  }

  /** Puts each in the slot that its name suggests, on the selected part. */
  void place(List<File> files) {
    Map<Address, File> slots = new LinkedHashMap<>();
    List<String> told = new ArrayList<>();
    List<File> images = Files.those(files, path -> FileKind.of(path) != FileKind.PANORAMA);
    MapNames.assign(Files.paths(images))
        .forEach(
            (map, index) -> {
              File image = images.get(index);
              slots.put(Address.material(workspace.part()).child(Maps.PARAMS).child(map), image);
              told.add(nowThe(Labels.of(map.name()).toLowerCase(Locale.ROOT) + " map", image));
            });
    List<File> panoramas = Files.those(files, path -> FileKind.of(path) == FileKind.PANORAMA);
    if (!panoramas.isEmpty()) {
      slots.put(Assets.PANORAMA, panoramas.get(0));
      told.add(nowThe("environment", panoramas.get(0)));
    }
    List<String> spare = Files.paths(files);
    spare.removeAll(Files.paths(new ArrayList<>(slots.values())));
    if (!spare.isEmpty()) {
      String names = spare.size() > 3 ? spare.size() + " images" : String.join(", ", spare);
      told.add("No free slot suits " + names + ": you can choose one under Material, in Maps.");
    }
    Runnable loads =
        told.isEmpty() ? () -> {} : () -> workspace.notices.say(String.join(" ", told));
    for (Map.Entry<Address, File> slot : slots.entrySet()) {
      Runnable rest = loads;
      loads = () -> load(slot.getKey(), slot.getValue(), rest);
    }
    loads.run();
  }

  /** For a map that is the reverse of its slot's: thickness, or normals with green down. */
  void loadInverted(Address slot, File image, Runnable then) {
    String name = Paths.fileName(image.getName());
    String stem = name.substring(0, name.contains(".") ? name.lastIndexOf('.') : name.length());
    WorkerJob errand =
        slot.keys().contains(Maps.NORMAL.name()) ? Chores.invertGreen(image) : Chores.invert(image);
    workspace.activity.follow(
        "Inverting " + name,
        errand,
        errand.file(),
        png -> load(slot, Files.of(png, stem + "-inverted.png"), then));
  }

  private void load(Address slot, File file, Runnable then) {
    boolean isPanorama = slot.equals(Assets.PANORAMA);
    String key = slot.keys().get(isPanorama ? 0 : 1);
    FileKind kind = FileKind.of(file.getName());
    if (isPanorama && !AssetParam.isPanorama(file.getName())) {
      workspace.notices.fail(
          file.getName() + ": an environment must be a Radiance .hdr. Save it as one.");
    } else if (!isPanorama && (kind == FileKind.PANORAMA || kind == FileKind.OTHER_IMAGE)) {
      workspace.notices.fail(
          file.getName() + ": a map cannot be in this format. Save it as a PNG.");
    } else if ((key.equals(Maps.THINNESS.name()) && MapNames.isThickness(file.getName()))
        || (key.equals(Maps.NORMAL.name()) && MapNames.isGreenDown(file.getName()))) {
      loadInverted(slot, file, then);
    } else {
      workspace.activity.follow(
          "Loading",
          workspace.viewer.loadMap(key, file, slot.part()),
          result -> {
            workspace.session.amend(workspace.session.work().with(shown(slot)));
            then.run();
          });
      workspace.activity.allowCancel();
    }
  }

  private static String nowThe(String role, File file) {
    return Paths.fileName(file.getName()) + " is now the " + role + ".";
  }

  private Look shown(Address slot) {
    Look look = workspace.look();
    if (slot.equals(Assets.PANORAMA) && !workspace.session.beforeScript().look().hasPanorama()) {
      return look.with("backdrop.type", "environment")
          .with("backdrop.stars", 0.0)
          .with("environment.rotation", 0.0)
          .with("display.ambient", 1.0);
    }
    boolean isTranslucent =
        Address.finish(look, slot.part()).technique().params().name().equals("translucent");
    return isTranslucent && slot.keys().contains(Maps.THINNESS.name())
        ? Address.material(slot.part()).child("translucent").child("thinness").set(look, "texture")
        : look;
  }
}
