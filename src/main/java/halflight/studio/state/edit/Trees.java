package halflight.studio.state.edit;

import halflight.json.Json;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and copying writes deep in a checked JSON tree. A key into a list is an index. */
public final class Trees {
  private Trees() {}

  /** {@link Json#NULL} where the tree has nothing. */
  public static Object get(Object tree, List<String> keys) {
    Object node = tree;
    for (String key : keys) {
      if (node instanceof List<?> items) {
        int index = Integer.parseInt(key);
        node = index < items.size() ? items.get(index) : Json.NULL;
      } else {
        node =
            node instanceof Map ? Json.object(node, key).getOrDefault(key, Json.NULL) : Json.NULL;
      }
    }
    return node;
  }

  /** The three numbers under a key. */
  public static Vec3 vector(Object tree, String key) {
    List<Object> xyz = Json.list(get(tree, List.of(key)), key);
    return new Vec3((Double) xyz.get(0), (Double) xyz.get(1), (Double) xyz.get(2));
  }

  /** Makes the objects that are missing on the way. Null removes a key, and what that empties. */
  public static Object put(Object tree, List<String> keys, @Nullable Object value) {
    String key = keys.get(0);
    Object child =
        keys.size() == 1
            ? value
            : put(get(tree, List.of(key)), keys.subList(1, keys.size()), value);
    if (tree instanceof List<?> items) {
      List<Object> copy = new ArrayList<>(items);
      copy.set(Integer.parseInt(key), child);
      return copy;
    }
    Map<String, Object> copy = new LinkedHashMap<>();
    if (tree != Json.NULL) {
      copy.putAll(Json.object(tree, key));
    }
    if (child == null || (value == null && child.equals(Map.of()))) {
      copy.remove(key);
    } else {
      copy.put(key, child);
    }
    return copy;
  }

  public static List<String> join(List<String> keys, List<String> more) {
    List<String> joined = new ArrayList<>(keys);
    joined.addAll(more);
    return joined;
  }
}
