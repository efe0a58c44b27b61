package halflight.look.param;

import halflight.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a map slot holds: an image, and how the slot reads it.
 *
 * @param file a built-in's name or a file's path, as an {@link AssetParam} takes them
 * @param channel {@code r}, {@code g}, {@code b} or {@code a}; empty for the slot's usual channels
 */
public record MapSource(String file, String channel, boolean invert) {
  static final String FILE = "file";
  static final String CHANNEL = "channel";
  static final String INVERT = "invert";

  /** From a value that a {@link MapParam} has checked. */
  public static MapSource of(Object checkedJson) {
    if (checkedJson instanceof String name) {
      return new MapSource(name, "", false);
    }
    Map<String, Object> object = Json.object(checkedJson, "");
    return new MapSource(
        (String) object.getOrDefault(FILE, ""),
        (String) object.getOrDefault(CHANNEL, ""),
        (Boolean) object.getOrDefault(INVERT, false));
  }

  /** Whether the image is read as it is. */
  public boolean isPlain() {
    return channel.isEmpty() && !invert;
  }

  /** The same settings on another image. */
  public MapSource withFile(String other) {
    return new MapSource(other, channel, invert);
  }

  /** The saved form: the plain name, or an object with only the settings that are in use. */
  public Object json() {
    return isPlain() ? file : object();
  }

  Map<String, Object> object() {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put(FILE, file);
    if (!channel.isEmpty()) {
      object.put(CHANNEL, channel);
    }
    if (invert) {
      object.put(INVERT, true);
    }
    return object;
  }
}
