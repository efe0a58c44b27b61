package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.BadInputException;
import halflight.look.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.everit.json.schema.Schema;
import org.everit.json.schema.ValidationException;
import org.everit.json.schema.loader.SchemaLoader;
import org.json.JSONObject;
import org.json.JSONTokener;
import org.junit.jupiter.api.Test;

/** An independent validator, given the schema, accepts exactly the Looks that Halflight accepts. */
class LookSchemaTest {
  private static final Schema SCHEMA = SchemaLoader.load(new JSONObject(LookSchema.text()));

  private static final List<?> PROBES =
      (List<?>)
          JvmJson.parse(
              """
              [-361, -1, 0, 0.5, 1, 2, 33, 360, 1e6, true, "", "#FA8", "#ffaa8", "none", "plain",
               "a/b.png", "b.HDR", "b.eXr", "/b.png", "c:b.hdr", [], [0, 0, 0], [{}, {}, {}, {}, {}, {}, {}, {}, {}],
               {}, {"unknown": 1}, {"file": "a.png", "channel": "a", "invert": true}, {"invert": 1},
               {"channel": "x"}, {"file": "/a.png"}]""");

  @Test
  void presetsAreValid() throws IOException {
    try (var files = Files.newDirectoryStream(Path.of("webapp/presets"), "*.look.json")) {
      for (Path file : files) {
        assertTrue(isValid(Files.readString(file)), file.toString());
      }
    }
  }

  @Test
  void bothAgreeOnEveryProbeAtEveryKey() {
    Look look = Look.DEFAULT.with("scenery.0", "plinth");
    for (String key : List.of("technique", "skin", "maps")) {
      look = look.with("parts.Eyes." + key, look.json().get(key));
    }
    List<Object> looks = new ArrayList<>(List.of(look.json()));
    probe(look.json(), json -> json, looks);
    int taken = 0;
    for (Object json : looks) {
      String text = JvmJson.write(json);
      assertEquals(isLook(json), isValid(text), text);
      taken += isLook(json) ? 1 : 0;
    }
    assertTrue(taken > 500 && looks.size() - taken > 500, taken + " of " + looks.size());
  }

  /**
   * For this node and each under it, adds the smallest Looks that have a probe value in its place.
   */
  private static void probe(Object node, UnaryOperator<Object> wrap, List<Object> looks) {
    PROBES.forEach(probe -> looks.add(wrap.apply(probe)));
    if (node instanceof Map<?, ?> members) {
      members.forEach((key, value) -> probe(value, inner -> wrap.apply(Map.of(key, inner)), looks));
    } else if (node instanceof List<?> items && !items.isEmpty()) {
      probe(items.get(0), inner -> wrap.apply(Collections.nCopies(items.size(), inner)), looks);
    }
  }

  private static boolean isValid(String json) {
    try {
      SCHEMA.validate(new JSONTokener(json).nextValue());
      return true;
    } catch (ValidationException refusal) {
      return false;
    }
  }

  private static boolean isLook(Object json) {
    try {
      return Look.of(json) != null;
    } catch (BadInputException refusal) {
      return false;
    }
  }
}
