package halflight.mesh.read;

import halflight.io.file.Bytes;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.json.JsonParser;
import java.util.List;
import java.util.Map;

/** A glTF or GLB file: its JSON, and the bytes that the JSON points to in its binary chunk. */
class GltfFile {
  private static final int MAGIC = 0x46546c67;
  private static final int BINARY_CHUNK = 0x004e4942;

  final Entry root;
  private Slice binaryChunk = Slice.of(new byte[0]);

  GltfFile(byte[] bytes, JsonParser json) {
    root = new Entry(Json.object(json.parse(isBinary(bytes) ? unpack(bytes) : bytes), "glTF"), "");
    dropNulls(root.members());
    if (!root.child("asset").has("version")) {
      throw new BadInputException("it is JSON, but not glTF: it has no asset.version");
    }
    checkVersion(root.child("asset").text("version", ""), "2.");
    checkVersion(root.child("asset").text("minVersion", "2.0"), "2.0");
  }

  static boolean isBinary(byte[] bytes) {
    return bytes.length >= 4 && Bytes.integer(bytes, 0, 4) == MAGIC;
  }

  /** The item of one of the file's lists that {@code owner}'s {@code key} refers to. */
  final Entry follow(Entry owner, String key, String list) {
    return root.item(list, owner.whole(key));
  }

  /** The bytes of {@code owner}'s buffer view. */
  Slice view(Entry owner) {
    return range(follow(owner, "bufferView", "bufferViews"));
  }

  /** The bytes that an entry picks out of a buffer. */
  final Slice range(Entry view) {
    return buffer(follow(view, "buffer", "buffers")).cut(view, view.whole("byteLength"));
  }

  Slice buffer(Entry buffer) {
    return binaryChunk;
  }

  /** The accessor that {@code owner}'s {@code key} refers to. */
  Accessor accessor(Entry owner, String key) {
    Entry accessor = follow(owner, key, "accessors");
    return accessor.has("bufferView")
        ? new Accessor(
            accessor,
            view(accessor),
            follow(accessor, "bufferView", "bufferViews").whole("byteStride", 0))
        : new Accessor(accessor, null, 0);
  }

  /** Keeps a GLB's binary chunk and returns its JSON. */
  private byte[] unpack(byte[] glb) {
    Slice text = chunk(glb, 12);
    checkVersion(Bytes.integer(glb, 4, 4) + ".0", "2.");
    int next = text.start() + text.length();
    if (next + 8 <= glb.length && Bytes.integer(glb, next + 4, 4) == BINARY_CHUNK) {
      binaryChunk = chunk(glb, next);
    }
    return text.copy();
  }

  /** Some exporters write null for a property that they mean to leave out. */
  private static void dropNulls(Object node) {
    if (node instanceof Map<?, ?> members) {
      members.values().removeIf(member -> member == Json.NULL);
      members.values().forEach(GltfFile::dropNulls);
    } else if (node instanceof List<?> items) {
      items.forEach(GltfFile::dropNulls);
    }
  }

  private static Slice chunk(byte[] glb, int at) {
    int length = at + 8 <= glb.length ? Bytes.integer(glb, at, 4) : -1;
    if (length < 0 || length > glb.length - at - 8) {
      throw new BadInputException("the file is cut short");
    }
    return new Slice(glb, at + 8, length);
  }

  private static void checkVersion(String version, String readable) {
    if (!version.startsWith(readable)) {
      throw new BadInputException("it is glTF " + version + "; only glTF 2.0 can be read");
    }
  }
}
