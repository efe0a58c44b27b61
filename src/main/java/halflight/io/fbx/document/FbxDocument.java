package halflight.io.fbx.document;

import halflight.io.file.Bytes;
import halflight.io.format.ReaderPlatform;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A file's objects, connected to each other, and its settings. */
public final class FbxDocument {
  public static final String BINARY_SIGNATURE = "Kaydara FBX Binary";

  public final FbxRecord root;
  public final ArrayDecoder arrays;

  /** In the file's order. */
  private final List<FbxObject> objects = new ArrayList<>();

  public final FbxObject settings;

  /** The program that wrote it. */
  public final String creator;

  public final double ticksPerSecond;

  private final boolean isBinary;
  private final int version;

  public FbxDocument(byte[] bytes, ReaderPlatform platform) {
    isBinary = Bytes.matches(bytes, 0, BINARY_SIGNATURE);
    if (isBinary) {
      BinaryFbx binary = new BinaryFbx(bytes);
      version = checked(binary.version);
      root = binary.read();
      arrays = new ArrayDecoder(bytes, binary.isBigEndian, platform);
    } else {
      TextFbx text = new TextFbx(bytes);
      List<FbxRecord> records = new ArrayList<>(List.of(text.header()));
      version = checked(records.get(0).child("FBXVersion").number(0, 0));
      records.addAll(text.rest());
      root = new FbxRecord("", List.of(), records);
      arrays = new ArrayDecoder(bytes, false, platform);
    }
    if (!root.has("Objects") || !root.has("Connections")) {
      throw new BadInputException("it is cut short: it lacks its objects or their connections");
    }
    FbxRecord header = root.child("FBXHeaderExtension");
    creator = header.child("Creator").text(0);
    // The SDK of 2020 brought a new unit of time, and this flag for files that keep the old one.
    boolean hasOldTicks = header.child("OtherFlags").child("TCDefinition").number(0, 127) == 127;
    ticksPerSecond = hasOldTicks ? 46_186_158_000.0 : 141_120_000.0;
    settings = new FbxObject(root.child("GlobalSettings"), "", Map.of());
    connect(readObjects());
  }

  public boolean isFromBlender() {
    return creator.startsWith("Blender");
  }

  /** Those of a type, in the file's order. An empty subtype is any. */
  public List<FbxObject> all(String type, String subtype) {
    List<FbxObject> found = new ArrayList<>();
    // Not removeIf, which is quadratic in TeaVM.
    for (FbxObject object : objects) {
      if (object.is(type, subtype)) {
        found.add(object);
      }
    }
    return found;
  }

  /** The bits of an array of floats. From version 7.2 on, a text file has the bits themselves. */
  public int[] floatBits(FbxRecord holder) {
    if (isBinary || version >= 7200) {
      return arrays.bits(holder);
    }
    float[] floats = arrays.floats(holder);
    int[] bits = new int[floats.length];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = Float.floatToRawIntBits(floats[i]);
    }
    return bits;
  }

  private static int checked(double stated) {
    int version = stated > 0 && stated < 100_000 ? (int) stated : 0;
    if (version / 1000 != 7) {
      throw new BadInputException(
          (version == 0
                  ? "it is cut short, or states no FBX version"
                  : "it is FBX " + version / 1000 + "." + version / 100 % 10)
              + ", and only 7.x can be read; export it again as FBX 2011 or later");
    }
    return version;
  }

  /** Returns them by their IDs. */
  private Map<Object, FbxObject> readObjects() {
    Map<String, Map<String, FbxRecord>> templates = new HashMap<>();
    for (FbxRecord type : root.child("Definitions").all("ObjectType")) {
      templates.put(type.text(0), FbxObject.propertiesOf(type.child("PropertyTemplate")));
    }
    Map<Object, FbxObject> byId = new HashMap<>();
    for (FbxRecord data : root.child("Objects").children()) {
      if (data.value(0) instanceof Number id) {
        FbxObject object =
            new FbxObject(data, name(data.text(1)), templates.getOrDefault(data.name(), Map.of()));
        if (byId.putIfAbsent(id, object) == null) {
          objects.add(object);
        }
      }
    }
    return byId;
  }

  /** A binary file has the class after the name, and a text file before it. */
  private String name(String qualified) {
    int mark = qualified.indexOf(isBinary ? "\0\1" : "::");
    return mark < 0
        ? qualified
        : isBinary ? qualified.substring(0, mark) : qualified.substring(mark + 2);
  }

  /** The scene's root, whose ID is 0, is no object. Connections from a property are not used. */
  private void connect(Map<Object, FbxObject> byId) {
    for (FbxRecord connection : root.child("Connections").children()) {
      FbxObject source = byId.get(connection.value(1));
      FbxObject destination = byId.get(connection.value(2));
      if (connection.text(0).startsWith("O") && source != null && destination != null) {
        String property = connection.text(0).equals("OP") ? connection.text(3) : "";
        destination.sources.add(new FbxObject.Link(source, property));
        source.destinations.add(new FbxObject.Link(destination, property));
      }
    }
  }
}
