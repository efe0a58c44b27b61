package halflight.export.text;

import halflight.json.Json;
import java.util.List;
import java.util.Map;

/**
 * Writes a tree as JSON, in ASCII that is safe inside a script element. The JDK has no JSON writer,
 * and the exporters run on the JVM too, where there is no {@code JSON.stringify}.
 */
public final class JsonText {
  private JsonText() {}

  public static String of(Object tree) {
    StringBuilder json = new StringBuilder();
    write(tree, json);
    return json.toString();
  }

  private static void write(Object node, StringBuilder json) {
    String comma = "";
    if (node instanceof Map<?, ?> members) {
      json.append('{');
      for (Map.Entry<?, ?> member : members.entrySet()) {
        json.append(comma).append(SafeText.quoted((String) member.getKey())).append(':');
        write(member.getValue(), json);
        comma = ",";
      }
      json.append('}');
    } else if (node instanceof List<?> items) {
      json.append('[');
      for (Object item : items) {
        write(item, json.append(comma));
        comma = ",";
      }
      json.append(']');
    } else if (node instanceof Number number) {
      json.append(node instanceof Integer ? node : Json.numeral(number.doubleValue()));
    } else {
      json.append(node instanceof String text ? SafeText.quoted(text) : node);
    }
  }
}
