package halflight.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.build.JvmJson;
import halflight.io.file.NamedBytes;
import halflight.mesh.Model;
import halflight.scene.Scene;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes small glTF files. Its JSON takes single quotes; it starts as one triangle facing +Z. */
public final class GltfSample {
  private final ByteBuffer data = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();
  private final Map<String, String> members = new LinkedHashMap<>();

  public GltfSample() {
    with("asset", "{'version':'2.0'}").with("scenes", "[{'nodes':[0]}]");
    with("nodes", "[{'mesh':0}]").primitives("{'attributes':{'POSITION':0}}");
    floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
  }

  public GltfSample with(String key, String json) {
    members.put(key, json);
    return this;
  }

  public GltfSample primitives(String json) {
    return with("meshes", "[{'primitives':[" + json + "]}]");
  }

  /** Adds a buffer view, and an accessor of it. */
  public GltfSample floats(String type, float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * 4).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    int count =
        values.length
            / (type.equals("MAT4") ? 16 : type.equals("SCALAR") ? 1 : type.charAt(3) - '0');
    accessor("'bufferView':" + views.size() + ",'componentType':5126", type, count);
    return view("", bytes.array());
  }

  GltfSample indices(byte... values) {
    accessor("'bufferView':" + views.size() + ",'componentType':5121", "SCALAR", values.length);
    return view("", values);
  }

  GltfSample accessor(String json, String type, int count) {
    accessors.add("{%s,'type':'%s','count':%d}".formatted(json, type, count));
    return this;
  }

  public GltfSample view(String json, byte... bytes) {
    views.add(
        "{%s'buffer':0,'byteOffset':%d,'byteLength':%d}"
            .formatted(json, data.position(), bytes.length));
    data.put(bytes).position((data.position() + 3) & ~3);
    return this;
  }

  byte[] binary() {
    return Arrays.copyOf(data.array(), data.position());
  }

  NamedBytes text(String name, String bufferUri) {
    return NamedBytes.ofText(name, json("'uri':'" + bufferUri + "',"));
  }

  public NamedBytes glb() {
    return glb(json(""), binary());
  }

  Object tree() {
    return JvmJson.parse(json(""));
  }

  static NamedBytes glb(String json, byte[] binary) {
    byte[] text = (json + " ".repeat(-json.getBytes(UTF_8).length & 3)).getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(28 + text.length + binary.length);
    glb.order(ByteOrder.LITTLE_ENDIAN).put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    glb.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
    glb.putInt(binary.length).put("BIN\0".getBytes(UTF_8)).put(binary);
    return new NamedBytes("model.glb", glb.array());
  }

  Scene scene() {
    return Loads.scene(glb());
  }

  Model read() {
    return Loads.read(glb());
  }

  private String json(String uri) {
    with("accessors", accessors.toString()).with("bufferViews", views.toString());
    with("buffers", "[{" + uri + "'byteLength':" + data.position() + "}]");
    return members.entrySet().stream()
        .map(member -> "'" + member.getKey() + "':" + member.getValue())
        .collect(Collectors.joining(",", "{", "}"))
        .replace('\'', '"');
  }
}
