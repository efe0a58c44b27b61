package halflight.io.gltf.document;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.json.JsonParser;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A glTF or GLB file: its JSON, and the bytes that the JSON points to. */
public final class GltfDocument {
  private static final int BINARY_CHUNK = 0x004e4942;

  /** Suffixes of the keys that need a plugin, a decoder, or the check of required extensions. */
  private static final List<String> PLUGIN_KEYS =
      List.of(
          "uri",
          "sparse",
          "_compression",
          "_basisu",
          "_instancing",
          "Glossiness",
          "_transmission",
          "specularTexture",
          "extensionsRequired");

  public final GltfObject root;
  public final List<GltfPlugin> plugins = new ArrayList<>();

  private ByteRange binaryChunk = ByteRange.of(new byte[0]);
  private boolean needsPlugins;
  private double bytesUnpacked;

  public GltfDocument(byte[] bytes, JsonParser json) {
    root =
        new GltfObject(
            Json.object(json.parse(isBinary(bytes) ? unpack(bytes) : bytes), "glTF"), "");
    survey(root.members());
    GltfObject asset = root.child("asset");
    if (!asset.has("version")) {
      throw new BadInputException("it is JSON, but not glTF: it has no asset.version");
    }
    checkVersion(asset.text("version", ""), "2.");
    checkVersion(asset.text("minVersion", "2.0"), "2.0");
  }

  public static boolean isBinary(byte[] bytes) {
    return Bytes.matches(bytes, 0, "glTF");
  }

  /** Whether it has a key that the reader alone cannot deal with. */
  public boolean needsPlugins() {
    return needsPlugins;
  }

  /** The item of one of the file's lists that {@code owner}'s {@code key} refers to. */
  public GltfObject follow(GltfObject owner, String key, String list) {
    return root.item(list, owner.whole(key));
  }

  /** How many times a node's mesh is drawn: once, unless by EXT_mesh_gpu_instancing. */
  public int instanceCount(GltfObject node) {
    GltfObject attributes = node.extension("EXT_mesh_gpu_instancing").child("attributes");
    Iterator<String> names = attributes.members().keySet().iterator();
    return names.hasNext() ? follow(attributes, names.next(), "accessors").whole("count") : 1;
  }

  /**
   * A texture's image; null if it has none that can be read. The plain one comes first: it needs no
   * decoder, and has lost least.
   */
  public @Nullable GltfObject imageOf(GltfObject texture) {
    GltfObject owner = texture;
    for (String name : List.of("EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu")) {
      owner = owner.has("source") ? owner : texture.extension(name);
    }
    return owner.has("source") ? follow(owner, "source", "images") : null;
  }

  /** The first answer of a plugin's that is not null. */
  public <T> @Nullable T ask(Function<GltfPlugin, @Nullable T> question) {
    T answer = null;
    for (int i = 0; answer == null && i < plugins.size(); i++) {
      answer = question.apply(plugins.get(i));
    }
    return answer;
  }

  /** The bytes of {@code owner}'s buffer view. */
  public ByteRange view(GltfObject owner) {
    GltfObject view = follow(owner, "bufferView", "bufferViews");
    ByteRange unpacked = ask(plugin -> plugin.view(view));
    return unpacked != null ? unpacked : range(view);
  }

  /** The bytes that an object picks out of a buffer. */
  public ByteRange range(GltfObject view) {
    GltfObject buffer = follow(view, "buffer", "buffers");
    ByteRange outside = ask(plugin -> plugin.buffer(buffer));
    return (outside != null ? outside : binaryChunk).cut(view, view.whole("byteLength"));
  }

  /** In a GLB, the offset in the file at which the last of its accessors' buffer views ends. */
  public int accessorsEnd() {
    int end = 0;
    for (int i = 0; i < root.list("accessors").size(); i++) {
      ByteRange view = view(root.item("accessors", i));
      end = Math.max(end, view.start() + view.length());
    }
    return end;
  }

  /** Memory for data that is larger than it is in the file. */
  public byte[] allocate(double bytes) {
    Limits.checkUnpacked(bytesUnpacked + bytes);
    bytesUnpacked += bytes;
    return new byte[(int) bytes];
  }

  /** Notes keys that need a plugin, and drops the nulls that some exporters write for "absent". */
  private void survey(Object node) {
    if (node instanceof Map) {
      Map<String, Object> members = Json.object(node, "");
      members.values().removeIf(member -> member == Json.NULL);
      for (Map.Entry<String, Object> member : members.entrySet()) {
        for (String key : PLUGIN_KEYS) {
          needsPlugins |= member.getKey().endsWith(key);
        }
        survey(member.getValue());
      }
    } else if (node instanceof List<?> items) {
      for (Object item : items) {
        survey(item);
      }
    }
  }

  /** Keeps a GLB's binary chunk and returns its JSON. */
  private byte[] unpack(byte[] glb) {
    ByteRange text = chunk(glb, 12);
    checkVersion(Bytes.integer(glb, 4, 4) + ".0", "2.");
    int next = text.start() + text.length();
    if (next + 8 <= glb.length && Bytes.integer(glb, next + 4, 4) == BINARY_CHUNK) {
      binaryChunk = chunk(glb, next);
    }
    return text.copy();
  }

  private static ByteRange chunk(byte[] glb, int at) {
    int length = at + 8 <= glb.length ? Bytes.integer(glb, at, 4) : -1;
    if (length < 0 || length > glb.length - at - 8) {
      throw new BadInputException("the file is cut short");
    }
    return new ByteRange(glb, at + 8, length);
  }

  private static void checkVersion(String version, String readable) {
    if (!version.startsWith(readable)) {
      throw new BadInputException("it is glTF " + version + "; only glTF 2.0 can be read");
    }
  }
}
