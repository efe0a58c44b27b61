package halflight.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxRecord;
import halflight.io.file.NamedBytes;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.Deflater;

/**
 * An FBX file, made of pieces of its text form. In those, {@code '} stands for a quotation mark and
 * {@code [1,2]} for an array. Its unit is the metre unless it is given settings.
 */
public final class FbxSample {
  public static final String TRIANGLE =
      "Vertices: [0,0,0, 1,0,0, 0,1,0] PolygonVertexIndex: [0,1,-3] ";
  public static final String SQUARE =
      "Vertices: [0,0,0, 1,0,0, 1,1,0, 0,1,0] PolygonVertexIndex: [0,1,2,-4] ";
  public static final String SQUARE_UVS =
      layer("UV", "ByPolygonVertex", "Name: 'first' UV: [0,0, 1,0, 1,1, 0,1]");

  static final long SECOND = 46_186_158_000L;
  static final int LINEAR = 0x4;

  private static final Pattern ARRAY = Pattern.compile("\\[([^]]*)]");

  private final StringBuilder objects = new StringBuilder();
  private final StringBuilder connections = new StringBuilder();
  private String settings = property("UnitScaleFactor", 100);
  private String creator = "FBX SDK";
  private String definitions = "";
  private int nextId = 1000;

  /** The model 1, showing the geometry 2. */
  public static FbxSample of(String geometry, String... properties) {
    return new FbxSample().model(1, 0, properties).object(2, "Geometry", "", "Mesh", geometry, 1);
  }

  public static String property(String name, Object... values) {
    return "P: '%s', '', '', '', %s\n".formatted(name, list(values));
  }

  public static String properties(String... properties) {
    return "Properties70: { " + String.join("", properties) + " } ";
  }

  /** It is indexed if its content has an index. */
  public static String layer(String kind, String mapping, String content) {
    return "LayerElement%s: 0 { MappingInformationType: '%s' ReferenceInformationType: '%s' %s } "
        .formatted(kind, mapping, content.contains("Index:") ? "IndexToDirect" : "Direct", content);
  }

  /** Keys are pairs of seconds and value. {@code data} has the bits of their four floats. */
  static String curve(int flags, int[] data, double... keys) {
    Object[] times = new Object[keys.length / 2];
    Object[] values = new Object[times.length];
    for (int i = 0; i < times.length; i++) {
      times[i] = Math.round(keys[2 * i] * SECOND);
      values[i] = keys[2 * i + 1];
    }
    return "KeyTime: [%s] KeyValueFloat: [%s] KeyAttrFlags: [%d] KeyAttrDataFloat: %s KeyAttrRefCount: [%d] "
        .formatted(list(times), list(values), flags, Arrays.toString(data), times.length);
  }

  public static String line(double... keys) {
    return curve(LINEAR, new int[4], keys);
  }

  public FbxSample model(long id, long parent, String... properties) {
    return object(id, "Model", "model" + id, "Mesh", properties(properties), parent);
  }

  public FbxSample object(
      long id, String type, String name, String subtype, String content, long destination) {
    objects.append(
        "%s: %d, '%s::%s', '%s' {\n%s\n}\n".formatted(type, id, type, name, subtype, content));
    return connect(id, destination, "");
  }

  public FbxSample connect(long source, long destination, String property) {
    connections.append(
        property.isEmpty()
            ? "C: 'OO', %d, %d\n".formatted(source, destination)
            : "C: 'OP', %d, %d, '%s'\n".formatted(source, destination, property));
    return this;
  }

  /** The material 3, on the model 1. */
  public FbxSample material(String... properties) {
    return object(3, "Material", "paint", "", properties(properties), 1);
  }

  /** On an input of the material 3. With no bytes, it is a side file. */
  public FbxSample texture(String input, NamedBytes image, String... properties) {
    int id = nextId += 2;
    String path = "RelativeFilename: '" + image.name() + "' ";
    String content = "Content: , '" + Base64.getEncoder().encodeToString(image.bytes()) + "'";
    object(id, "Texture", "map", "", path + properties(properties), -1).connect(id, 3, input);
    return object(id + 1, "Video", "map", "Clip", path + content, id);
  }

  /** A stack, with a layer whose ID is one more. */
  public FbxSample take(long id, String name, String... properties) {
    object(id, "AnimationStack", name, "", properties(properties), -1);
    return object(id + 1, "AnimationLayer", "base", "", "", id);
  }

  /** {@code component} is X, Y or Z, or the name of a property of one number. */
  public FbxSample keys(long layer, long target, String property, String component, String curve) {
    int id = nextId += 2;
    object(id, "AnimationCurveNode", "", "", "", layer).connect(id, target, property);
    return object(id + 1, "AnimationCurve", "", "", curve, -1)
        .connect(id + 1, id, "d|" + component);
  }

  public FbxSample settings(String... properties) {
    settings = String.join("", properties);
    return this;
  }

  FbxSample creator(String name) {
    creator = name;
    return this;
  }

  FbxSample defaults(String type, String... properties) {
    definitions +=
        "ObjectType: '%s' { PropertyTemplate: '' { %s } }".formatted(type, properties(properties));
    return this;
  }

  public NamedBytes text() {
    String text =
        """
        ; FBX 7.4.0 project file
        FBXHeaderExtension: { FBXVersion: 7400 Creator: '%s' }
        GlobalSettings: { %s }
        Definitions: { %s }
        Objects: {
        %s}
        ; Object connections
        Connections: {
        %s}"""
            .formatted(creator, properties(settings), definitions, objects, connections);
    return NamedBytes.ofText(
        "a.fbx",
        ARRAY
            .matcher(text.replace('\'', '"'))
            .replaceAll(list -> "*" + list.group(1).split(",", -1).length + " {\na: $1\n}"));
  }

  public NamedBytes binary() {
    return binary(7400, ByteOrder.LITTLE_ENDIAN, true);
  }

  NamedBytes binary(int version, ByteOrder order, boolean isDeflated) {
    byte[] text = text().bytes();
    FbxDocument file = new FbxDocument(text, new JvmPlatform());
    ByteBuffer out =
        ByteBuffer.allocate((isDeflated ? 1 : 4) * text.length + (1 << 16)).order(order);
    out.put("Kaydara FBX Binary  \0\032".getBytes(UTF_8));
    out.put((byte) (order.equals(ByteOrder.BIG_ENDIAN) ? 1 : 0)).putInt(version);
    BinaryWriter writer = new BinaryWriter(file, out, version >= 7500 ? 8 : 4, isDeflated);
    writer.list(file.root.children());
    return new NamedBytes("a.fbx", Arrays.copyOf(out.array(), out.position()));
  }

  private static String list(Object... values) {
    return Arrays.stream(values)
        .map(value -> value instanceof String ? "'" + value + "'" : value.toString())
        .collect(Collectors.joining(","));
  }

  private record BinaryWriter(
      FbxDocument file, ByteBuffer out, int offsetSize, boolean isDeflated) {
    void list(List<FbxRecord> records) {
      records.forEach(this::write);
      out.put(new byte[3 * offsetSize + 1]);
    }

    private void write(FbxRecord next) {
      int start = out.position();
      out.put(new byte[3 * offsetSize])
          .put((byte) next.name().length())
          .put(next.name().getBytes(UTF_8));
      int valuesStart = out.position();
      next.values().forEach(value -> value(next, value));
      offset(start + offsetSize, next.values().size());
      offset(start + 2 * offsetSize, out.position() - valuesStart);
      if (!next.children().isEmpty()) {
        list(next.children());
      }
      offset(start, out.position());
    }

    private void offset(int at, int value) {
      if (offsetSize == 8) {
        out.putLong(at, value);
      } else {
        out.putInt(at, value);
      }
    }

    private void value(FbxRecord holder, Object value) {
      if (value instanceof String text) {
        boolean isRaw = holder.name().equals("Content");
        byte[] bytes =
            isRaw
                ? Base64.getDecoder().decode(text)
                : text.replaceAll("(\\w+)::(.*)", "$2\0\1$1").getBytes(UTF_8);
        out.put((byte) (isRaw ? 'R' : 'S')).putInt(bytes.length).put(bytes);
      } else if (!(value instanceof Number number)) {
        array(holder.name(), file.arrays.doubles(holder));
      } else if (number.doubleValue() % 1 == 0) {
        out.put((byte) 'L').putLong(number.longValue());
      } else {
        out.put((byte) 'D').putDouble(number.doubleValue());
      }
    }

    private void array(String name, double[] values) {
      boolean isWhole = name.matches(".*Index(es)?|KeyAttr.*|Materials|Smoothing");
      char type = name.endsWith("Float") ? 'f' : name.equals("KeyTime") ? 'l' : isWhole ? 'i' : 'd';
      ByteBuffer plain = ByteBuffer.allocate(8 * values.length).order(out.order());
      for (double value : values) {
        switch (isWhole ? 'i' : type) {
          case 'i' -> plain.putInt((int) value);
          case 'f' -> plain.putFloat((float) value);
          case 'l' -> plain.putLong((long) value);
          default -> plain.putDouble(value);
        }
      }
      byte[] bytes = Arrays.copyOf(plain.array(), plain.position());
      bytes = isDeflated ? deflate(bytes) : bytes;
      out.put((byte) type)
          .putInt(values.length)
          .putInt(isDeflated ? 1 : 0)
          .putInt(bytes.length)
          .put(bytes);
    }

    private static byte[] deflate(byte[] bytes) {
      Deflater deflater = new Deflater(Deflater.BEST_SPEED);
      deflater.setInput(bytes);
      deflater.finish();
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      for (byte[] piece = new byte[1 << 16]; !deflater.finished(); ) {
        packed.write(piece, 0, deflater.deflate(piece));
      }
      deflater.end();
      return packed.toByteArray();
    }
  }
}
