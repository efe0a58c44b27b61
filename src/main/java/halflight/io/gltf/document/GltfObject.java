package halflight.io.gltf.document;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.ModelLook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object of a glTF file's JSON, with its path for refusals. A missing object reads as empty. */
public record GltfObject(Map<String, Object> members, String path) {

  public static GltfObject empty(String path) {
    return new GltfObject(new LinkedHashMap<>(), path);
  }

  public boolean has(String key) {
    return members.containsKey(key);
  }

  public GltfObject child(String key) {
    return has(key)
        ? new GltfObject(Json.object(get(key), path(key)), path(key))
        : empty(path(key));
  }

  /** A copy with one member changed. */
  public GltfObject with(String key, Object value) {
    Map<String, Object> changed = new LinkedHashMap<>(members);
    changed.put(key, value);
    return new GltfObject(changed, path);
  }

  public GltfObject extension(String name) {
    return child("extensions").child(name);
  }

  /** What an export put in its {@code extras}, which in other files may be of any type. */
  public GltfObject ownExtras() {
    boolean hasOwn =
        get("extras") instanceof Map<?, ?> extras && extras.get(ModelLook.KEY) instanceof Map;
    return hasOwn ? child("extras").child(ModelLook.KEY) : empty(path);
  }

  public List<Object> list(String key) {
    return has(key) ? Json.list(get(key), path(key)) : new ArrayList<>();
  }

  public List<GltfObject> children(String key) {
    List<GltfObject> children = new ArrayList<>();
    for (int i = 0; i < list(key).size(); i++) {
      children.add(item(key, i));
    }
    return children;
  }

  public GltfObject item(String key, int index) {
    String path = path(key) + "." + index;
    if (index >= list(key).size()) {
      throw new BadInputException(path + " is referred to, but does not exist");
    }
    return new GltfObject(Json.object(list(key).get(index), path), path);
  }

  public String text(String key, String fallback) {
    return has(key) ? Json.text(get(key), path(key)) : fallback;
  }

  /** Empty if the name is not a string: a bad name is no reason to reject the file. */
  public String name() {
    return get("name") instanceof String name ? name : "";
  }

  /** Its name and path, which no other object has. */
  public String label() {
    return (name() + " " + path).trim();
  }

  public boolean flag(String key) {
    return has(key) && Json.flag(get(key), path(key));
  }

  public double number(String key, double fallback) {
    return has(key) ? Json.number(get(key), path(key)) : fallback;
  }

  /** A list of as many numbers as {@code fallback} has. */
  public double[] numbers(String key, double... fallback) {
    if (has(key) && list(key).size() != fallback.length) {
      throw refusal(key + " must have " + fallback.length + " numbers");
    }
    return has(key) ? anyNumbers(key) : fallback;
  }

  public double[] anyNumbers(String key) {
    List<Object> list = list(key);
    double[] numbers = new double[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Json.number(list.get(i), path(key));
    }
    return numbers;
  }

  public int whole(String key, int fallback) {
    return has(key) ? whole(key) : fallback;
  }

  public int whole(String key) {
    return toWhole(get(key), key);
  }

  public int[] wholes(String key) {
    List<Object> list = list(key);
    int[] wholes = new int[list.size()];
    for (int i = 0; i < wholes.length; i++) {
      wholes[i] = toWhole(list.get(i), key);
    }
    return wholes;
  }

  public BadInputException refusal(String cause) {
    return new BadInputException(path + ": " + cause);
  }

  private int toWhole(Object node, String key) {
    double number = Json.number(node, path(key));
    if (number < 0 || number > Integer.MAX_VALUE || number != Math.floor(number)) {
      throw Json.mismatch(node, path(key), "a whole number from 0 to 2 billion");
    }
    return (int) number;
  }

  private Object get(String key) {
    Object node = members.get(key);
    return node == null ? Json.NULL : node;
  }

  private String path(String key) {
    return path.isEmpty() ? key : path + "." + key;
  }
}
