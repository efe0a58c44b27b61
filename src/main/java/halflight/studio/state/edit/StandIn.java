package halflight.studio.state.edit;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.studio.text.Paths;
import java.util.List;
import java.util.Set;

/**
 * Shows a Look whose files are not all at hand. The viewer gets built-ins in their place, so it
 * fetches nothing, while the Look that is edited and saved goes on naming the user's files.
 */
public final class StandIn {
  private static final String MODEL = "sphere";

  private final Look look;
  private final List<Address> missing;
  private final List<String> missingFiles;

  public StandIn(Look look, Set<String> atHand) {
    this.look = look;
    missing = Assets.places(look);
    missing.removeIf(place -> atHand.contains((String) place.read(look)));
    missingFiles = Assets.files(look);
    missingFiles.removeAll(atHand);
  }

  public List<String> missingFiles() {
    return missingFiles;
  }

  public boolean lacksModel() {
    return missing.contains(Assets.MODEL);
  }

  /** What the viewer is given. */
  public Look shown() {
    Object json = look.json();
    for (Address address : missing) {
      json = Trees.put(json, address.ownKeys(), standInAt(address));
    }
    return missing.isEmpty() ? look : Look.of(json);
  }

  /** The user's Look, after the viewer's has gone from {@link #shown} to {@code changed}. */
  public Look after(Look changed) {
    if (lacksModel() && Paths.isSame(Paths.fileName(look.model()), changed.model())) {
      // Loading a model drops the maps and parts, but these were made for this very model.
      return look.withModelRenamed(changed.model());
    }
    if (missing.isEmpty()) {
      return changed;
    }
    boolean isSameModel = changed.model().equals(lacksModel() ? MODEL : look.model());
    Object json = changed.json();
    for (Address address : missing) {
      if ((isSameModel || address.equals(Assets.PANORAMA))
          && Trees.get(json, address.ownKeys()).equals(standInAt(address))) {
        json = Trees.put(json, address.ownKeys(), address.read(look));
      }
    }
    return Look.of(json);
  }

  private static String standInAt(Address address) {
    if (address.equals(Assets.MODEL)) {
      return MODEL;
    }
    return address.equals(Assets.PANORAMA) ? Maps.NONE : Maps.FROM_MODEL;
  }
}
