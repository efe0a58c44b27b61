package halflight.studio.state;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.edit.Trees;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Shows work whose files are not all at hand. The element gets built-ins in their place, so it
 * fetches nothing, while the Look that is edited and saved goes on naming the user's files.
 */
public final class StandIn {
  private static final String MODEL = "sphere";

  private final Look look;
  private final Map<String, Asset> loadable = new LinkedHashMap<>();
  private final List<String> missingFiles = new ArrayList<>();
  private final List<Address> replaced;

  public StandIn(Work work, Predicate<FileRef> isAtHand) {
    look = work.look();
    Set<String> hashes = new HashSet<>();
    for (String name : FileSlots.names(look)) {
      Asset asset = work.assets().get(name);
      if (asset == null) {
        missingFiles.add(name);
        continue;
      }
      for (FileRef file : asset.files()) {
        if (!isAtHand.test(file) && hashes.add(file.hash())) {
          missingFiles.add(file.path());
        }
      }
      Asset atHand = asset.only(isAtHand);
      if (atHand != null) {
        loadable.put(name, atHand);
      }
    }
    replaced = FileSlots.used(look);
    replaced.removeIf(slot -> loadable.containsKey(FileSlots.nameIn(slot.read(look))));
  }

  /** The paths of the files to ask the user for, side files too. */
  public List<String> missingFiles() {
    return missingFiles;
  }

  /** What the element is given for each file name in {@link #shown}. */
  public Map<String, Asset> loadable() {
    return loadable;
  }

  public boolean lacksModel() {
    return replaced.contains(FileSlots.MODEL);
  }

  /** The Look that the element is given. */
  public Look shown() {
    Object json = look.json();
    for (Address slot : replaced) {
      json = Trees.put(json, slot.ownKeys(), builtInFor(slot));
    }
    return replaced.isEmpty() ? look : Look.of(json);
  }

  /** The user's Look, after the element's has gone from {@link #shown} to {@code changed}. */
  public Look after(Look changed) {
    if (lacksModel() && Paths.isSame(Paths.fileName(look.model()), changed.model())) {
      // Loading a model drops the maps and parts, but these were made for this very model.
      return look.withModelRenamed(changed.model());
    }
    if (replaced.isEmpty()) {
      return changed;
    }
    boolean isSameModel = changed.model().equals(lacksModel() ? MODEL : look.model());
    Object json = changed.json();
    for (Address slot : replaced) {
      if ((isSameModel || slot.equals(FileSlots.PANORAMA))
          && Trees.get(json, slot.ownKeys()).equals(builtInFor(slot))) {
        json = Trees.put(json, slot.ownKeys(), slot.read(look));
      }
    }
    return Look.of(json);
  }

  private static String builtInFor(Address slot) {
    if (slot.equals(FileSlots.MODEL)) {
      return MODEL;
    }
    return slot.keys().contains(Maps.PARAMS.name()) ? Maps.FROM_MODEL : Maps.NONE;
  }
}
