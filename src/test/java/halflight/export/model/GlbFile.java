package halflight.export.model;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageIO;

/** A GLB, read by glTF's rules alone. */
record GlbFile(ByteBuffer bytes, JsonObject json, int binary) {
  static GlbFile of(byte[] glb) {
    ByteBuffer bytes = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN);
    String json = new String(glb, 20, bytes.getInt(12), StandardCharsets.UTF_8);
    return new GlbFile(
        bytes, JsonParser.parseString(json).getAsJsonObject(), 28 + bytes.getInt(12));
  }

  /** Null if the last key is absent. */
  JsonElement at(Object... keys) {
    JsonElement node = json;
    for (Object key : keys) {
      node =
          key instanceof Integer index
              ? node.getAsJsonArray().get(index)
              : node.getAsJsonObject().get((String) key);
    }
    return node;
  }

  int whole(Object... keys) {
    return at(keys).getAsInt();
  }

  /** As JSON in single quotes. */
  String text(Object... keys) {
    return String.valueOf(at(keys)).replace('"', '\'');
  }

  int corners(int mesh) {
    return whole("accessors", whole("meshes", mesh, "primitives", 0, "indices"), "count");
  }

  /** One component of an attribute, at a corner of the triangles of a mesh's first primitive. */
  float value(int mesh, String attribute, int corner, int component) {
    int indices = whole("meshes", mesh, "primitives", 0, "indices");
    int vertex = bytes.getInt(start(indices) + 4 * corner);
    int accessor = whole("meshes", mesh, "primitives", 0, "attributes", attribute);
    int width = at("accessors", accessor, "type").getAsString().charAt(3) - '0';
    return bytes.getFloat(start(accessor) + 4 * (width * vertex + component));
  }

  BufferedImage image(int texture) throws IOException {
    int view = whole("images", whole("textures", texture, "source"), "bufferView");
    byte[] png = new byte[whole("bufferViews", view, "byteLength")];
    bytes.get(binary + whole("bufferViews", view, "byteOffset"), png);
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  private int start(int accessor) {
    return binary + whole("bufferViews", whole("accessors", accessor, "bufferView"), "byteOffset");
  }
}
