package halflight.export.model;

import static java.nio.charset.StandardCharsets.US_ASCII;

import halflight.export.text.JsonText;
import halflight.json.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A glTF file being written. Buffer views are written last, straight into the GLB, to avoid a copy.
 */
final class GltfBuilder {
  private static final int MAGIC = 0x46546c67;
  private static final int JSON_CHUNK = 0x4e4f534a;
  private static final int BINARY_CHUNK = 0x004e4942;

  private record View(int offset, Consumer<ByteBuffer> data) {}

  final Map<String, Object> asset = object("version", "2.0", "generator", "Halflight");

  final Map<String, Object> root = object("asset", asset, "scene", 0);
  private final List<View> views = new ArrayList<>();
  private int size;

  /** Keys and values in turn. */
  static Map<String, Object> object(Object... members) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < members.length; i += 2) {
      object.put((String) members[i], members[i + 1]);
    }
    return object;
  }

  /** Adds to one of the file's lists, such as "meshes", and gives the item's index. */
  int add(String list, Object item) {
    List<Object> items = list(list);
    items.add(item);
    return items.size() - 1;
  }

  /** One of an object's extensions, which is added if it has none such. */
  Map<String, Object> extension(Map<String, Object> owner, String name) {
    if (!list("extensionsUsed").contains(name)) {
      add("extensionsUsed", name);
    }
    return child(child(owner, "extensions"), name);
  }

  static Map<String, Object> child(Map<String, Object> owner, String key) {
    return Json.object(owner.computeIfAbsent(key, unused -> object()), key);
  }

  /** Adds a buffer view, which may have further {@code members}. */
  int view(int length, Consumer<ByteBuffer> data, Object... members) {
    Map<String, Object> view = object("buffer", 0, "byteOffset", size, "byteLength", length);
    view.putAll(object(members));
    views.add(new View(size, data));
    size += padded(length);
    return add("bufferViews", view);
  }

  byte[] glb() {
    add("buffers", object("byteLength", size));
    String text = JsonText.of(root);
    String json = text + " ".repeat(padded(text.length()) - text.length());
    int start = 28 + json.length();
    ByteBuffer file = ByteBuffer.allocate(start + size).order(ByteOrder.LITTLE_ENDIAN);
    file.putInt(MAGIC).putInt(2).putInt(start + size);
    file.putInt(json.length()).putInt(JSON_CHUNK).put(json.getBytes(US_ASCII));
    file.putInt(size).putInt(BINARY_CHUNK);
    for (View view : views) {
      file.position(start + view.offset);
      view.data.accept(file);
    }
    return file.array();
  }

  List<Object> list(String name) {
    return Json.list(root.computeIfAbsent(name, unused -> new ArrayList<>()), name);
  }

  private static int padded(int length) {
    return (length + 3) & ~3;
  }
}
