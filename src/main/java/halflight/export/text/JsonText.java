package halflight.export.text;

import halflight.json.Json;
import java.util.List;
import java.util.Map;

/**
 * Writes a tree as JSON, in ASCII that is safe inside a script element. The exporters run on the
 * JVM too, where there is no {@code JSON.stringify}. Gson does not compile under TeaVM; nanojson
 * 1.10 does, for 1.7 KB more gzipped, but leaves {@code <!--} as it is and writes 1 as {@code 1.0}.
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
