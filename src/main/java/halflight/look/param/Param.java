package halflight.look.param;

import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** The declaration of one key of a Look. */
public abstract class Param {
  private final String name;
  private final String help;

  protected Param(String name, String help) {
    this.name = name;
    this.help = help;
  }

  public final String name() {
    return name;
  }

  /** One line for the panel and the docs; empty in the viewer's script. */
  public final String help() {
    return help;
  }

  /** The default, as JSON. */
  public abstract Object fallback();

  /**
   * Returns the node in its saved form, with every default filled in.
   *
   * @throws BadInputException naming {@code path}, if the node does not fit this declaration
   */
  public abstract Object check(Object node, String path);

  /**
   * Returns a copy of the checked node {@code current} that has {@code value} at the end of {@code
   * keys}. What did not change is shared, so callers can compare subtrees by identity.
   */
  public final Object replace(Object current, List<String> keys, Object value, String path) {
    return keys.isEmpty() ? check(value, path) : replaceInside(current, keys, value, path);
  }

  protected Object replaceInside(Object current, List<String> keys, Object value, String path) {
    throw unknownKey(join(path, keys.get(0)));
  }

  protected static String join(String path, String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  protected static List<String> rest(List<String> keys) {
    return slice(keys, 1, keys.size());
  }

  /** {@code List.subList} would add 0.5 KB gzipped to the viewer's script. */
  public static List<String> slice(List<String> keys, int from, int to) {
    List<String> slice = new ArrayList<>();
    for (int i = from; i < to; i++) {
      slice.add(keys.get(i));
    }
    return slice;
  }

  static BadInputException unknownKey(String path) {
    return new BadInputException(path + ": unknown key");
  }
}
