package halflight.studio.state.edit;

import halflight.look.Environment;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.Param;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.List;

/** The places where a Look names a file of the user's. */
public final class Assets {
  static final Address MODEL = Address.of(Look.MODEL.name());
  public static final Address PANORAMA = Address.of(Look.ENVIRONMENT.name()).child(Environment.MAP);

  private Assets() {}

  /** The model's comes first. */
  static List<Address> places(Look look) {
    List<Address> all = new ArrayList<>(List.of(MODEL, PANORAMA));
    for (String part : Address.materials(look)) {
      Address maps = Address.material(part).child(Maps.PARAMS);
      // There may be thousands of parts, and few have maps of their own.
      if (part.isEmpty() || maps.isOverridden(look)) {
        for (Param slot : Maps.PARAMS.members()) {
          Address place = maps.child(slot);
          all.add(place.read(look) instanceof String ? place : place.child("file"));
        }
      }
    }
    all.removeIf(
        place ->
            !(Trees.get(look.json(), place.ownKeys()) instanceof String name
                && AssetParam.isFile(name)));
    return all;
  }

  /** Each name once. */
  public static List<String> files(Look look) {
    List<String> names = new ArrayList<>();
    for (Address place : places(look)) {
      if (!names.contains((String) place.read(look))) {
        names.add((String) place.read(look));
      }
    }
    return names;
  }

  /** Unlike a change of model, this keeps the maps and parts. */
  public static Look renamed(Look look, String name, String newName) {
    Object json = look.json();
    for (Address place : places(look)) {
      if (place.read(look).equals(name)) {
        json = Trees.put(json, place.ownKeys(), newName);
      }
    }
    return Look.of(json);
  }

  /**
   * Which of these paths a name in a Look means: of those with its file's name in any letter case,
   * the one whose folders agree furthest. It is −1 if there is none.
   */
  public static int find(String name, List<String> paths) {
    List<String> wanted = Paths.steps(name);
    int best = -1;
    double bestScore = 0;
    for (int i = 0; i < paths.size(); i++) {
      List<String> steps = Paths.steps(paths.get(i));
      int shared = 0;
      while (shared < Math.min(wanted.size(), steps.size())
          && Paths.isSame(
              wanted.get(wanted.size() - 1 - shared), steps.get(steps.size() - 1 - shared))) {
        shared++;
      }
      // Between equals, the exact spelling, and then the shorter path.
      double score = shared + (paths.get(i).endsWith(name) ? 0.5 : 0) + 0.25 / (1 + steps.size());
      if (shared > 0 && score > bestScore) {
        best = i;
        bestScore = score;
      }
    }
    return best;
  }
}
