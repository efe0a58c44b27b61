package halflight.look.param;

import halflight.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An object with any keys, whose values are sparse: each holds only what it overrides. Setting a
 * key to null removes it.
 */
public final class Overrides extends DictionaryParam<Group> {
  /** Each entry may hold any of {@code members}, and of a group any of its keys. */
  public Overrides(String name, List<Param> members, @Help String help) {
    super(name, Group.sparse(name, members), help);
  }

  /** {@code base} with the keys of {@code changes} laid over it, one level into each object. */
  public static Map<String, Object> layOver(Map<String, Object> base, Map<String, Object> changes) {
    Map<String, Object> merged = new LinkedHashMap<>(base);
    for (Map.Entry<String, Object> change : changes.entrySet()) {
      String key = change.getKey();
      Object value = change.getValue();
      if (value instanceof Map && base.get(key) instanceof Map<?, ?> under) {
        Map<String, Object> object = new LinkedHashMap<>(Json.object(under, key));
        object.putAll(Json.object(value, key));
        value = object;
      }
      merged.put(key, value);
    }
    return merged;
  }

  @Override
  protected Object replaceInside(Object current, List<String> keys, Object value, String path) {
    // A name may itself hold dots ("Material.001"), so it runs up to the first declared key.
    int length = 1;
    while (length < keys.size() && !isDeclared(keys.get(length))) {
      length++;
    }
    boolean isWholeEntry = value instanceof Map || value == Json.NULL;
    if (length == keys.size() && length > 1 && !isWholeEntry) {
      length--;
    }
    String name = String.join(".", slice(keys, 0, length));
    Map<String, Object> entries = new LinkedHashMap<>(Json.object(current, path));
    if (length == keys.size() && value == Json.NULL) {
      entries.remove(name);
    } else {
      Object old = entries.getOrDefault(name, fallback());
      entries.put(
          name, entry().replace(old, slice(keys, length, keys.size()), value, join(path, name)));
    }
    return entries;
  }

  private boolean isDeclared(String key) {
    for (Param member : entry().members()) {
      if (member.name().equals(key)) {
        return true;
      }
    }
    return false;
  }
}
