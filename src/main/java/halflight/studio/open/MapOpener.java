package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.Param;
import halflight.studio.state.MapPlacement;
import halflight.studio.state.Work;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileKind;
import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.MapNames;
import halflight.studio.state.file.TextureSets;
import halflight.studio.text.Labels;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Puts the user's images and panoramas in slots, and switches on whatever they need to show. */
final class MapOpener {
  private static final int MOST_NAMED = 3;
  private static final String PANORAMA = "environment";

  private final OpenServices services;

  MapOpener(OpenServices services) {
    this.services = services;
  }

  void load(LoadJob job, Address slot, GivenFile image, boolean invert) {
    load(job, Map.of(slot, image), invert, "");
  }

  /**
   * Puts each in its slots, of the part that it names or else the selected one: all of them or, if
   * one is bad, none.
   */
  void place(LoadJob job, List<GivenFile> files) {
    List<GivenFile> images = files.stream().filter(file -> file.kind != FileKind.PANORAMA).toList();
    Map<Address, GivenFile> slots = new LinkedHashMap<>();
    TextureSets.byPart(
            GivenFile.paths(images), services.session().model().parts(), services.part().get())
        .forEach(
            (part, indices) ->
                chooseSlots(part, indices.stream().map(images::get).toList(), slots));
    GivenFile.panoramas(files).forEach(file -> slots.putIfAbsent(FileSlots.PANORAMA, file));
    List<String> told = told(slots);
    List<GivenFile> spare = files.stream().filter(file -> !slots.containsValue(file)).toList();
    if (!spare.isEmpty()) {
      String names =
          spare.size() > MOST_NAMED
              ? spare.size() + " images"
              : FileNames.list(GivenFile.paths(spare));
      told.add("No free slot suits " + names + ": you can choose one under Material, in Maps.");
    }
    load(job, slots, false, String.join(" ", told));
  }

  /** An image takes the place of this part's file of the same name; the rest go by their names. */
  private void chooseSlots(String part, List<GivenFile> files, Map<Address, GivenFile> slots) {
    Address maps = Address.material(part).child(Maps.PARAMS);
    for (Param map : Maps.PARAMS.members()) {
      String name = Paths.fileName(FileSlots.nameIn(maps.child(map).read(services.work().look())));
      files.stream()
          .filter(file -> Paths.isSame(file.name(), name))
          .forEach(file -> slots.putIfAbsent(maps.child(map), file));
    }
    List<GivenFile> rest = files.stream().filter(file -> !slots.containsValue(file)).toList();
    MapNames.assign(GivenFile.paths(rest))
        .forEach((map, index) -> slots.putIfAbsent(maps.child(map), rest.get(index)));
  }

  /** A sentence for each image, or with many, for each part. */
  private List<String> told(Map<Address, GivenFile> slots) {
    boolean isMany = new HashSet<>(slots.values()).size() > MOST_NAMED;
    Map<String, List<String>> roles = new LinkedHashMap<>();
    slots.forEach(
        (slot, image) -> {
          String part = slot.part().isEmpty() ? "The model" : slot.part();
          boolean isMap = !slot.equals(FileSlots.PANORAMA);
          String whose =
              isMap && !slot.part().equals(services.part().get()) ? part + "’s " : "the ";
          String opening =
              isMany && isMap ? part + " has a new " : image.name() + " is now " + whose;
          roles.computeIfAbsent(opening, unused -> new ArrayList<>()).add(role(slot));
        });
    List<String> told = new ArrayList<>();
    roles.forEach(
        (opening, names) -> {
          String last = names.remove(names.size() - 1);
          String list = (names.isEmpty() ? "" : String.join(", ", names) + " and ") + last;
          told.add(opening + list + (last.equals(PANORAMA) ? "." : " map."));
        });
    return told;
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

  private Work withImage(Work work, Address slot, Asset image, boolean invert) {
    Look look = work.look();
    if (slot.equals(FileSlots.PANORAMA)) {
      Look outdoors =
          look.with("backdrop.type", "environment")
              .with("backdrop.stars", 0.0)
              .with("environment.rotation", 0.0)
              .with("display.ambient", 1.0);
      return work.with(look.hasPanorama() ? look : outdoors).withImage(slot, image, "", false);
    }
    return MapPlacement.withMap(work, services.session().model(), slot, image, invert);
  }

  private static String role(Address slot) {
    return slot.equals(FileSlots.PANORAMA)
        ? PANORAMA
        : Labels.of(slot.keys().get(1)).toLowerCase(Locale.ROOT);
  }
}
