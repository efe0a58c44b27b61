package halflight.platform;

import halflight.json.BadInputException;
import halflight.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** JavaScript's plain values to and from the tree of {@link Json}. */
public final class JsJson {
  private JsJson() {}

  /** Parses UTF-8, with or without a byte-order mark. */
  public static Object parse(byte[] utf8) {
    JSArray<JSObject> outcome = parseOrExplain(Int8Array.fromJavaArray(utf8));
    if (outcome.getLength() > 1) {
      throw new BadInputException("not JSON: " + ((JSString) outcome.get(1)).stringValue());
    }
    return toJava(outcome.get(0));
  }

  public static Object toJava(@Nullable JSObject value) {
    return toJava(value, 0);
  }

  public static JSObject toJs(Object node) {
    if (node instanceof Double number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    if (node instanceof String text) {
      return JSString.valueOf(text);
    }
    if (node instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    }
    JSArray<JSObject> items = new JSArray<>();
    if (node instanceof List<?> list) {
      for (Object item : list) {
        items.push(toJs(item));
      }
      return items;
    }
    if (node instanceof Map) {
      for (Map.Entry<String, Object> member : Json.object(node, "").entrySet()) {
        items.push(JSArray.of(JSString.valueOf(member.getKey()), toJs(member.getValue())));
      }
      return fromEntries(items);
    }
    return jsNull();
  }

  /** The build puts this in the place of {@link Json#numeral}, which would add 11 KB. */
  public static String numeral(double number) {
    return JSObjects.toString(JSNumber.valueOf(number));
  }

  @SuppressWarnings("unchecked")
  private static Object toJava(@Nullable JSObject value, int depth) {
    Json.checkDepth(depth);
    if (value == null || !isData(value)) {
      return Json.NULL;
    }
    if (JSArray.isArray(value)) {
      JSArray<JSObject> items = (JSArray<JSObject>) value;
      List<Object> list = new ArrayList<>();
      for (int i = 0; i < items.getLength(); i++) {
        list.add(toJava(items.get(i), depth + 1));
      }
      return list;
    }
    String type = JSObjects.typeOf(value);
    if (type.equals("number")) {
      return ((JSNumber) value).doubleValue();
    }
    if (type.equals("string")) {
      return ((JSString) value).stringValue();
    }
    if (type.equals("boolean")) {
      return ((JSBoolean) value).booleanValue();
    }
    Map<String, Object> object = new LinkedHashMap<>();
    for (String key : JSObjects.keys(value)) {
      object.put(key, toJava(((JSMapLike<JSObject>) value).get(key), depth + 1));
    }
    return object;
  }

  @JSBody(
      params = "utf8",
      script =
          "try { return [JSON.parse(new TextDecoder().decode(utf8))]; }"
              + " catch (e) { return [null, e.message]; }")
  private static native JSArray<JSObject> parseOrExplain(Int8Array utf8);

  @JSBody(params = "value", script = "return /^(num|str|boo|obj)/.test(typeof value);")
  private static native boolean isData(JSObject value);

  /** Unlike assignment, this keeps a key named {@code __proto__} a plain key. */
  @JSBody(params = "entries", script = "return Object.fromEntries(entries);")
  private static native JSObject fromEntries(JSArray<JSObject> entries);

  @JSBody(script = "return null;")
  private static native JSObject jsNull();
}
