package halflight.studio.storage;

import halflight.json.JsonParser;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** The platform's JSON parser and writer. */
public record JsonCodec(JsonParser parser, Function<Object, String> writer) {
  Object read(String text) {
    return parser.parse(text.getBytes(StandardCharsets.UTF_8));
  }

  String write(Object tree) {
    return writer.apply(tree);
  }
}
