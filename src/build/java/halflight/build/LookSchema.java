package halflight.build;

import com.google.gson.GsonBuilder;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.DictionaryParam;
import halflight.look.param.FileDefaultParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.MapParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.TextParam;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Look's JSON Schema, from its parameter declarations. */
final class LookSchema {
  private static final String RELATIVE_PATH = "^(?![/\\\\])[^:]*\\.[^:]*$";
  private static final String PANORAMA = "\\.([hH][dD]|[eE][xX])[rR]$";

  private LookSchema() {}

  static String text() {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("$schema", "http://json-schema.org/draft-07/schema#");
    schema.put("title", "Halflight Look");
    schema.putAll(of(Look.PARAMS, true));
    String json =
        new GsonBuilder().disableHtmlEscaping().setPrettyPrinting().create().toJson(schema);
    return json.replaceAll("(?m)(\\d)\\.0(,?)$", "$1$2") + "\n";
  }

  /** Under {@code parts}, a missing key follows the whole model, and so has no default. */
  private static Map<String, Object> of(Param param, boolean hasDefault) {
    Map<String, Object> schema = new LinkedHashMap<>();
    String unit = param instanceof NumberParam number ? number.unit() : "";
    if (!param.help().isEmpty()) {
      schema.put("description", param.help() + (unit.isEmpty() ? "" : " (" + unit + ")"));
    }
    if (param instanceof Group group) {
      Map<String, Object> members = new LinkedHashMap<>();
      group.members().forEach(member -> members.put(member.name(), of(member, hasDefault)));
      put(schema, "type", "object", "properties", members, "additionalProperties", false);
      return schema;
    }
    if (param instanceof DictionaryParam<?> map) {
      put(schema, "type", "object", "additionalProperties", of(map.entry(), false));
    } else if (param instanceof TextParam) {
      schema.put("type", "string");
    } else if (param instanceof ListParam list) {
      put(schema, "type", "array", "minItems", list.fewest(), "maxItems", list.most());
      schema.put("items", of(list.item(), hasDefault));
    } else if (param instanceof NumberParam number) {
      put(schema, "type", "number", "minimum", number.min(), "maximum", number.max());
    } else if (param instanceof ChoiceParam choice) {
      schema.put("enum", choice.options());
    } else if (param instanceof ColorParam) {
      put(schema, "type", "string", "pattern", "^#([0-9a-fA-F]{3}){1,2}$");
    } else if (param instanceof FlagParam) {
      schema.put("type", "boolean");
    } else if (param instanceof FileDefaultParam optional) {
      Object file = Map.of("enum", List.of(FileDefaultParam.FILE));
      schema.put("anyOf", List.of(file, of(optional.given(), false)));
    } else if (param instanceof MapParam slot) {
      schema.put("anyOf", List.of(of(slot.file(), false), of(slot.object(), true)));
    } else {
      AssetParam asset = (AssetParam) param;
      schema.put("anyOf", List.of(Map.of("enum", asset.builtIns()), file(asset)));
    }
    if (hasDefault) {
      schema.put("default", param.fallback());
    }
    return schema;
  }

  private static Map<String, Object> file(AssetParam asset) {
    Map<String, Object> schema = new LinkedHashMap<>();
    put(schema, "type", "string", "pattern", RELATIVE_PATH);
    Object panorama = Map.of("pattern", PANORAMA);
    if (asset.takesPanorama()) {
      schema.put("allOf", List.of(panorama));
    } else {
      schema.put("not", panorama);
    }
    return schema;
  }

  /** Takes alternating keys and values, and keeps their order so that builds are reproducible. */
  private static void put(Map<String, Object> schema, Object... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      schema.put((String) pairs[i], pairs[i + 1]);
    }
  }
}
