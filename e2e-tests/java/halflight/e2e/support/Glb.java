package halflight.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a GLB of one material, whose triangles are its vertices in threes unless it is given
 * indices.
 */
public final class Glb {
  private final ByteArrayOutputStream data = new ByteArrayOutputStream();
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();
  private final List<String> attributes = new ArrayList<>();
  private final List<String> images = new ArrayList<>();
  private final List<String> textures = new ArrayList<>();
  private final Map<String, String> edits = new LinkedHashMap<>();
  private String indices = "";

  /** A white square that faces +Z, two units wide and one high. */
  public static byte[] card(String material) {
    return new Glb()
        .attribute("POSITION", 3, 0, 0, 0, 2, 0, 0, 2, 1, 0, 0, 0, 0, 2, 1, 0, 0, 1, 0)
        .attribute("TEXCOORD_0", 2, 0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0)
        .write("{'name': '" + material + "', 'pbrMetallicRoughness': {'metallicFactor': 0}}");
  }

  /** Two units a side, facing +Z, with a map upright on it. */
  public static Glb square() {
    return new Glb()
        .attribute("POSITION", 3, 0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 0, 0, 2, 2, 0, 0, 2, 0)
        .attribute("TEXCOORD_0", 2, 0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0);
  }

  public Glb indices(int... corners) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * corners.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(corners);
    indices = ", 'indices': " + accessors.size();
    accessors.add(
        "{'bufferView': %d, 'componentType': 5125, 'type': 'SCALAR', 'count': %d}"
            .formatted(view(bytes.array()), corners.length));
    return this;
  }

  /** Changes the JSON that is written, which has single quotes. */
  public Glb edit(String old, String replacement) {
    edits.put(old, replacement);
    return this;
  }

  public Glb attribute(String name, int size, float... values) {
    attributes.add("'%s': %d".formatted(name, accessor("VEC" + size, size, values)));
    return this;
  }

  /** Adds an accessor of floats, {@code size} to an element, and returns its index. */
  public int accessor(String type, int size, float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    accessors.add(
        "{'bufferView': %d, 'componentType': 5126, 'type': '%s', 'count': %d}"
            .formatted(view(bytes.array()), type, values.length / size));
    return accessors.size() - 1;
  }

  /** Adds the next texture. */
  public Glb image(byte[] file) {
    textures.add("{'source': %d}".formatted(images.size()));
    images.add("{'bufferView': %d}".formatted(view(file)));
    return this;
  }

  /** The material is JSON, with single quotes. */
  public byte[] write(String material) {
    String json =
        """
        {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],
         'meshes': [{'primitives': [{'attributes': {%s}%s, 'material': 0}]}], 'materials': [%s],
         'accessors': %s, 'bufferViews': %s, 'images': %s, 'textures': %s,
         'buffers': [{'byteLength': %d}]}"""
            .formatted(
                String.join(",", attributes),
                indices,
                material,
                accessors,
                views,
                images,
                textures,
                data.size());
    for (Map.Entry<String, String> edit : edits.entrySet()) {
      assertTrue(json.contains(edit.getKey()), edit.getKey());
      json = json.replace(edit.getKey(), edit.getValue());
    }
    json = json.replace('\'', '"');
    byte[] text = (json + " ".repeat(-json.getBytes(UTF_8).length & 3)).getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(28 + text.length + data.size());
    file.order(ByteOrder.LITTLE_ENDIAN)
        .put("glTF".getBytes(UTF_8))
        .putInt(2)
        .putInt(file.capacity());
    file.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
    return file.putInt(data.size()).put("BIN\0".getBytes(UTF_8)).put(data.toByteArray()).array();
  }

  private int view(byte[] bytes) {
    views.add(
        "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d}".formatted(data.size(), bytes.length));
    data.writeBytes(bytes);
    data.writeBytes(new byte[-bytes.length & 3]);
    return views.size() - 1;
  }
}
