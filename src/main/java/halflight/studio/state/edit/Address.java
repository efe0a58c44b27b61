package halflight.studio.state.edit;

import halflight.json.Json;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.SurfaceSettings;
import halflight.look.param.Param;
import halflight.studio.text.Delimited;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a value lives in a Look: in the Look itself, or among what one part overrides.
 *
 * @param part {@link #WHOLE} for the Look itself
 */
public record Address(String part, List<String> keys) {
  /** In place of a part's name: the model as a whole. */
  public static final String WHOLE = "";

  public static final Address LAYER = of(Look.DISPLAY.name()).child(Display.LAYER);

  public static Address of(String path) {
    return new Address(WHOLE, Delimited.split(path, "."));
  }

  /** The root of a part's material, or of the whole model's. */
  public static Address material(String part) {
    return new Address(part, List.of());
  }

  /** How a part of the model or the scenery is shaded, or the model as a whole. */
  public static PartShading shading(Look look, String part) {
    return look.isScenery(part) ? look.sceneryShading(part) : look.shading(part);
  }

  /** The names of the parts that differ from the whole model. */
  public static List<String> overriddenParts(Look look) {
    return new ArrayList<>(look.parts().keySet());
  }

  /** {@link #WHOLE}, then the parts that differ from it. */
  public static List<String> materials(Look look) {
    return Trees.join(List.of(WHOLE), overriddenParts(look));
  }

  public Address child(String key) {
    return new Address(part, Trees.join(keys, List.of(key)));
  }

  public Address child(Param member) {
    return child(member.name());
  }

  /** The value in force, or {@link Json#NULL} if it is in a list's item that has gone. */
  public Object read(Look look) {
    Object own = Trees.get(look.json(), ownKeys());
    if (own != Json.NULL || part.isEmpty()) {
      return own;
    }
    if (look.isScenery(part) && keys.get(0).equals(Look.TECHNIQUE.name())) {
      return look.sceneryShading(part).technique().params().name();
    }
    return Trees.get((look.isScenery(part) && isOfModel() ? Look.DEFAULT : look).json(), keys);
  }

  /** Whether it is a map or a surface setting, which neither scenery nor another model takes on. */
  public boolean isOfModel() {
    return List.of(Maps.PARAMS.name(), SurfaceSettings.PARAMS.name()).contains(keys.get(0));
  }

  public Change write(Look look, Object value) {
    return part.isEmpty() ? new Change(String.join(".", keys), value) : inParts(look, value);
  }

  /** The Look with the value written. */
  public Look set(Look look, Object value) {
    return write(look, value).applyTo(look);
  }

  /** Whether a part has a value of its own here. */
  public boolean isOverridden(Look look) {
    return !part.isEmpty() && Trees.get(look.json(), ownKeys()) != Json.NULL;
  }

  /** Has a part follow the whole model again. */
  public Change removeOverride(Look look) {
    return inParts(look, null);
  }

  /** The keys from the Look's root. */
  public List<String> ownKeys() {
    return part.isEmpty() ? keys : Trees.join(List.of(Look.PARTS.name(), part), keys);
  }

  /** Replaces all of {@code parts}, since a path cannot spell every name that a part may have. */
  private Change inParts(Look look, @Nullable Object value) {
    List<String> inside = ownKeys().subList(1, ownKeys().size());
    return new Change(Look.PARTS.name(), Trees.put(look.parts(), inside, value));
  }
}
