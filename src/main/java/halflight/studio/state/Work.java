package halflight.studio.state;

import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.edit.Rigs;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileKind;
import halflight.studio.state.file.FileRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Look with the user's files.
 *
 * @param assets what each file name in the Look stands for. One that came in a bare Look has none
 *     until the user gives it
 */
public record Work(Look look, Map<String, Asset> assets, Baseline baseline) {
  /** A Look as it is opened from {@code source}. It keeps those of the assets that it names. */
  public static Work of(String source, Look look, Map<String, Asset> assets) {
    return new Work(look, Map.of(), Baseline.of(source, look)).with(look, assets);
  }

  public Work with(Look next) {
    return with(next, Map.of());
  }

  /** {@code more} takes the place of any assets of the same names. */
  public Work with(Look next, Map<String, Asset> more) {
    Map<String, Asset> named = new LinkedHashMap<>();
    for (String name : FileSlots.names(next)) {
      Asset asset = more.getOrDefault(name, assets.get(name));
      if (asset != null) {
        named.put(name, asset);
      }
    }
    return new Work(next, named, baseline);
  }

  public Work with(Baseline other) {
    return new Work(look, assets, other);
  }

  /** With an image in one slot. No other slot changes, whatever its file is called. */
  public Work withImage(Address slot, Asset image, String channel, boolean invert) {
    Work others = with(slot.set(look, Maps.NONE));
    String name = nameFor(image, others.assets, FileSlots.names(others.look));
    return with(slot.set(look, new MapSource(name, channel, invert).json()), Map.of(name, image));
  }

  /**
   * The images and panoramas among these files, each by its name in the Look, or else a free one.
   */
  public Map<String, Asset> imagesAmong(List<FileRef> files) {
    Map<String, Asset> named = new LinkedHashMap<>(assets);
    Map<String, Asset> images = new LinkedHashMap<>();
    List<String> taken = FileSlots.names(look);
    for (FileRef file : files) {
      if (List.of(FileKind.IMAGE, FileKind.PANORAMA).contains(FileKind.of(file.path()))) {
        Asset image = Asset.of(List.of(file));
        String name = nameFor(image, named, taken);
        named.put(name, image);
        images.put(name, image);
        taken.add(name);
      }
    }
    return images;
  }

  /** After a change to the list of lights, each light still resets to values of its own. */
  public Work withLights(Change change) {
    Look next = change.applyTo(look);
    List<Object> before = lights(look);
    List<Object> initial = new ArrayList<>();
    for (Object light : lights(next)) {
      Object own =
          before.contains(light) ? baseline.read(Rigs.address(before.indexOf(light))) : light;
      initial.add(own == Json.NULL ? light : own);
    }
    return with(next).with(baseline.withLights(initial));
  }

  /** The name that a file has in the Look, or else a free one for it. */
  public String nameFor(Asset asset) {
    return nameFor(asset, assets, FileSlots.names(look));
  }

  public List<FileRef> files() {
    return assets.values().stream().flatMap(asset -> asset.files().stream()).toList();
  }

  /**
   * Whether this has the model of {@code earlier}, at most with files that it lacked. A model with
   * another buffer or texture is another model, even if its glTF or OBJ file is the same.
   */
  boolean keepsModelOf(Work earlier) {
    Asset model = assets.get(look.model());
    Asset old = earlier.assets.get(earlier.look.model());
    return look.model().equals(earlier.look.model())
        && (model == null || old == null || model.includes(old));
  }

  /** Whether both give the same picture. */
  public boolean isSame(Work other) {
    return look.json().equals(other.look.json()) && assets.equals(other.assets);
  }

  /** What a reset gives. It never brings back a file, since the name may now mean another. */
  public Object initial(Address address, Param param) {
    Object value = baseline.read(address);
    boolean isFile = FileSlots.isSlot(param) && AssetParam.isFile(FileSlots.nameIn(value));
    if (isFile && param == Look.MODEL) {
      return look.model();
    }
    boolean isForOtherModel = address.isOfModel() && !baseline.look().model().equals(look.model());
    return value == Json.NULL || isFile || isForOtherModel ? param.fallback() : value;
  }

  /** Whether there is anything for {@link #reset} to do. */
  public boolean isChanged(Address address, Param param) {
    Object value = address.read(look);
    return address.part().isEmpty()
        ? value != Json.NULL && !value.equals(initial(address, param))
        : address.isOverridden(look);
  }

  /** Back to the baseline; for a part, back to following the whole model. */
  public Change reset(Address address, Param param) {
    return address.part().isEmpty()
        ? address.write(look, initial(address, param))
        : address.removeOverride(look);
  }

  /**
   * The name that it has among {@code assets}; else its own, in a numbered folder if that is taken.
   */
  private static String nameFor(Asset asset, Map<String, Asset> assets, List<String> taken) {
    for (Map.Entry<String, Asset> named : assets.entrySet()) {
      if (named.getValue().equals(asset)) {
        return named.getKey();
      }
    }
    String own = AssetParam.nameFor(asset.files().get(0).path());
    String name = own;
    for (int number = 2; taken.contains(name); number++) {
      name = number + "/" + own;
    }
    return name;
  }

  private static List<Object> lights(Look look) {
    return Json.list(look.values().json(Look.LIGHTS), "");
  }
}
