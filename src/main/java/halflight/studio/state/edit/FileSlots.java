package halflight.studio.state.edit;

import halflight.json.Json;
import halflight.look.Animation;
import halflight.look.Environment;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The places where a Look names a file of the user's. */
public final class FileSlots {
  public static final Address MODEL = Address.of(Look.MODEL.name());
  public static final Address PANORAMA = Address.of(Look.ENVIRONMENT.name()).child(Environment.MAP);

  private FileSlots() {}

  public static boolean isSlot(Param param) {
    return param instanceof AssetParam || param instanceof MapParam;
  }

  /** The slots that name a file. The model's comes first. */
  public static List<Address> used(Look look) {
    List<Address> all = new ArrayList<>(List.of(MODEL, PANORAMA));
    Address clipFiles = Address.of(Look.ANIMATION.name()).child(Animation.FILES);
    for (int i = 0; i < look.get(Look.ANIMATION).items(Animation.FILES).size(); i++) {
      all.add(clipFiles.child("" + i).child(Animation.FILE));
    }
    for (String part : Address.materials(look)) {
      Address maps = Address.material(part).child(Maps.PARAMS);
      // There may be thousands of parts, and few have maps of their own.
      if (part.isEmpty() || maps.isOverridden(look)) {
        Maps.PARAMS.members().forEach(slot -> all.add(maps.child(slot)));
      }
    }
    all.removeIf(slot -> !AssetParam.isFile(nameIn(Trees.get(look.json(), slot.ownKeys()))));
    return all;
  }

  /** Each file's name once. */
  public static List<String> names(Look look) {
    Set<String> names = new LinkedHashSet<>();
    used(look).forEach(slot -> names.add(nameIn(slot.read(look))));
    return new ArrayList<>(names);
  }

  /** The file or built-in in a slot's value, without its settings. */
  public static String nameIn(Object value) {
    return value == Json.NULL ? "" : MapSource.of(value).file();
  }

  /** Unlike a change of model, this keeps the maps and parts. */
  public static Look renamed(Look look, Map<String, String> newNames) {
    Object json = look.json();
    for (Address slot : used(look)) {
      MapSource old = MapSource.of(slot.read(look));
      String name = newNames.getOrDefault(old.file(), old.file());
      json = Trees.put(json, slot.ownKeys(), old.withFile(name).json());
    }
    return Look.of(json);
  }
}
