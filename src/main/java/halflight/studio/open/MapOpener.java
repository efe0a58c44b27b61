package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.look.technique.Translucent;
import halflight.studio.state.Work;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileKind;
import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.MapNames;
import halflight.studio.text.Labels;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Puts the user's images and panoramas in slots, and switches on whatever they need to show. */
final class MapOpener {
  private final OpenServices services;

  MapOpener(OpenServices services) {
    this.services = services;
  }

  void load(LoadJob job, Address slot, GivenFile image, boolean invert) {
    load(job, Map.of(slot, image), invert, "");
  }

  /** Puts each in a slot of the selected part: all of them or, if one is bad, none. */
  void place(LoadJob job, List<GivenFile> files) {
    Map<Address, GivenFile> slots = chooseSlots(files);
    List<String> told = new ArrayList<>();
    slots.forEach((slot, image) -> told.add(image.name() + " is now the " + role(slot) + "."));
    List<GivenFile> spare = files.stream().filter(file -> !slots.containsValue(file)).toList();
    if (!spare.isEmpty()) {
      String names =
          spare.size() > 3 ? spare.size() + " images" : FileNames.list(GivenFile.paths(spare));
      told.add("No free slot suits " + names + ": you can choose one under Material, in Maps.");
    }
    load(job, slots, false, String.join(" ", told));
  }

  /** An image takes the place of this part's file of the same name; the rest go by their names. */
  private Map<Address, GivenFile> chooseSlots(List<GivenFile> files) {
    Address maps = Address.material(services.part().get()).child(Maps.PARAMS);
    Map<Address, GivenFile> slots = new LinkedHashMap<>();
    for (Param map : Maps.PARAMS.members()) {
      String name = Paths.fileName(FileSlots.nameIn(maps.child(map).read(services.work().look())));
      files.stream()
          .filter(file -> Paths.isSame(file.name(), name))
          .forEach(file -> slots.putIfAbsent(maps.child(map), file));
    }
    List<GivenFile> rest =
        files.stream()
            .filter(file -> file.kind != FileKind.PANORAMA && !slots.containsValue(file))
            .toList();
    MapNames.assign(GivenFile.paths(rest))
        .forEach((map, index) -> slots.putIfAbsent(maps.child(map), rest.get(index)));
    GivenFile.panoramas(files).forEach(file -> slots.putIfAbsent(FileSlots.PANORAMA, file));
    return slots;
  }

  private void load(LoadJob job, Map<Address, GivenFile> slots, boolean invert, String news) {
    slots.forEach(MapOpener::checkFormat);
    Map<Address, Preloaded> images = job.preloadImages(slots);
    job.whenReady(
        () -> {
          Work work = services.work();
          for (Map.Entry<Address, Preloaded> image : images.entrySet()) {
            work = withImage(work, image.getKey(), image.getValue().asset(), invert);
          }
          services.commit(work);
          if (!news.isEmpty()) {
            services.notices().say(news);
          }
        });
  }

  private static void checkFormat(Address slot, GivenFile image) {
    boolean isPanorama = slot.equals(FileSlots.PANORAMA);
    if (isPanorama && !AssetParam.isPanorama(image.path)) {
      throw new BadInputException("an environment must be an .hdr or an .exr. Save it as one.")
          .in(image.path);
    }
    if (!isPanorama && (image.kind == FileKind.PANORAMA || image.kind == FileKind.OTHER_IMAGE)) {
      throw new BadInputException("a map cannot be in this format. Save it as a PNG.")
          .in(image.path);
    }
  }

  private static Work withImage(Work work, Address slot, Asset image, boolean invert) {
    Look look = work.look();
    if (slot.equals(FileSlots.PANORAMA)) {
      Look outdoors =
          look.with("backdrop.type", "environment")
              .with("backdrop.stars", 0.0)
              .with("environment.rotation", 0.0)
              .with("display.ambient", 1.0);
      return work.with(look.hasPanorama() ? look : outdoors).withImage(slot, image, "", false);
    }
    String name = image.files().get(0).name();
    String map = slot.keys().get(1);
    boolean isThinness = map.equals(Maps.THINNESS.name());
    if (isThinness && Address.shading(look, slot.part()).technique() instanceof Translucent) {
      look =
          Address.material(slot.part())
              .child(Translucent.PARAMS)
              .child(Translucent.THINNESS)
              .set(look, "texture");
    }
    MapSource old = MapSource.of(slot.read(look));
    if (Paths.isSame(Paths.fileName(old.file()), name)) {
      // A newer version of the same map is read the same way.
      return work.with(look).withImage(slot, image, old.channel(), invert || old.invert());
    }
    boolean isReversed =
        isThinness
            ? MapNames.isThickness(name)
            : map.equals(Maps.NORMAL.name()) && MapNames.isGreenDown(name);
    return work.with(look).withImage(slot, image, "", invert || isReversed);
  }

  private static String role(Address slot) {
    return slot.equals(FileSlots.PANORAMA)
        ? "environment"
        : Labels.of(slot.keys().get(1)).toLowerCase(Locale.ROOT) + " map";
  }
}
