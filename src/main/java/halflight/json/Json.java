package halflight.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checked reads from a JSON tree, whose nodes are {@code Map<String, Object>}, {@code
 * List<Object>}, {@code Double}, {@code String}, {@code Boolean} and {@link #NULL}. TeaVM does not
 * check casts, so every read of a user's tree goes through here; {@code path} names the node in the
 * refusal.
 */
public final class Json {
  public static final Object NULL = new Object();
  static final int MAX_DEPTH = 1000;

  private Json() {}

  @SuppressWarnings("unchecked")
  public static Map<String, Object> object(Object node, String path) {
    if (node instanceof Map) {
      return (Map<String, Object>) node;
    }
    throw mismatch(node, path, "an object");
  }

  @SuppressWarnings("unchecked")
  public static List<Object> list(Object node, String path) {
    if (node instanceof List) {
      return (List<Object>) node;
    }
    throw mismatch(node, path, "a list");
  }

  public static double number(Object node, String path) {
    if (node instanceof Double number && Double.isFinite(number)) {
      return number;
    }
    throw mismatch(node, path, "a finite number");
  }

  public static String text(Object node, String path) {
    if (node instanceof String text) {
      return text;
    }
    throw mismatch(node, path, "text");
  }

  public static boolean flag(Object node, String path) {
    if (node instanceof Boolean flag) {
      return flag;
    }
    throw mismatch(node, path, "true or false");
  }

  /**
   * Whether two trees are equal. A leaf that is no JSON equals only itself. {@code Map.equals} and
   * {@code List.equals} would bring {@code equals} of every record into the viewer's script.
   */
  public static boolean areEqual(@Nullable Object a, @Nullable Object b) {
    if (a == b) {
      return true;
    }
    if (a instanceof Map<?, ?> members && b instanceof Map<?, ?> others) {
      boolean areEqual = members.size() == others.size();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        areEqual = areEqual && areEqual(member.getValue(), others.get(member.getKey()));
      }
      return areEqual;
    }
    if (a instanceof List<?> items && b instanceof List<?> others) {
      boolean areEqual = items.size() == others.size();
      for (int i = 0; areEqual && i < items.size(); i++) {
        areEqual = areEqual(items.get(i), others.get(i));
      }
      return areEqual;
    }
    return (a instanceof Double number && number.equals(b))
        || (a instanceof String text && text.equals(b))
        || (a instanceof Boolean flag && flag.equals(b));
  }

  /** Whether this text is a value anywhere in a tree of objects. */
  public static boolean holds(Object node, String text) {
    boolean holds = text.equals(node);
    if (node instanceof Map<?, ?> members) {
      for (Object member : members.values()) {
        holds |= holds(member, text);
      }
    }
    return holds;
  }

  /** The refusal of a node that is not what was {@code expected}. */
  public static BadInputException mismatch(Object node, String path, String expected) {
    return new BadInputException(path + ": expected " + expected + ", found " + describe(node));
  }

  /** A number as JSON writes it: a whole one has no ".0". */
  public static String numeral(double number) {
    String text = Double.toString(number);
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }

  /** Refuses a tree that a recursive reader could not walk. */
  public static void checkDepth(int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadInputException("JSON is nested deeper than the limit of 1,000");
    }
  }

  private static String describe(Object node) {
    if (node instanceof Double number) {
      return numeral(number);
    }
    if (node instanceof String text) {
      return "\"" + (text.length() > 60 ? text.substring(0, 60) + "…" : text) + "\"";
    }
    if (node instanceof Boolean flag) {
      return flag ? "true" : "false";
    }
    return node instanceof Map ? "an object" : node instanceof List ? "a list" : "nothing";
  }
}
