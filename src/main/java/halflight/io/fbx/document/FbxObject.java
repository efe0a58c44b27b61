package halflight.io.fbx.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A model, mesh, material, curve or the like, with its properties and its connections. */
public final class FbxObject {
  /** A property's values follow its name, two types and its flags. */
  public static final int FIRST_VALUE = 4;

  /** One that states nothing. */
  public static final FbxObject BLANK = new FbxObject(FbxRecord.ABSENT, "", Map.of());

  /**
   * The other end of a connection.
   *
   * @param property of the destination; empty if the connection is to the whole object
   */
  public record Link(FbxObject object, String property) {}

  public final FbxRecord data;
  public final String name;

  /** What is connected to it, and what it is connected to, in the file's order. */
  public final List<Link> sources = new ArrayList<>();

  public final List<Link> destinations = new ArrayList<>();

  /** Those that it states itself. */
  public final Map<String, FbxRecord> properties;

  private final Map<String, FbxRecord> template;

  FbxObject(FbxRecord data, String name, Map<String, FbxRecord> template) {
    this.data = data;
    this.name = name;
    this.template = template;
    properties = propertiesOf(data);
  }

  static Map<String, FbxRecord> propertiesOf(FbxRecord holder) {
    Map<String, FbxRecord> properties = new LinkedHashMap<>();
    for (FbxRecord property : holder.child("Properties70").children()) {
      properties.put(property.text(0), property);
    }
    return properties;
  }

  /** Whether it is of a type such as {@code Deformer}, or of a subtype such as {@code Skin}. */
  public boolean is(String type, String subtype) {
    return data.name().equals(type) && (subtype.isEmpty() || subtype().equals(subtype));
  }

  public String subtype() {
    return data.text(2);
  }

  /**
   * The sources of a type that are connected to it, and not to one of its properties. An empty
   * subtype is any.
   */
  public List<FbxObject> connected(String type, String subtype) {
    List<FbxObject> connected = new ArrayList<>();
    for (Link link : sources) {
      if (link.property.isEmpty() && link.object.is(type, subtype)) {
        connected.add(link.object);
      }
    }
    return connected;
  }

  /** Its own, or else the default that the file gives to its type. */
  public FbxRecord property(String key) {
    FbxRecord own = properties.get(key);
    return own != null ? own : template.getOrDefault(key, FbxRecord.ABSENT);
  }

  public double number(String key, double fallback) {
    return property(key).number(FIRST_VALUE, fallback);
  }

  public String text(String key) {
    return property(key).text(FIRST_VALUE);
  }

  public double[] vector(String key, double fallback) {
    FbxRecord property = property(key);
    double[] xyz = new double[3];
    for (int i = 0; i < 3; i++) {
      xyz[i] = property.number(FIRST_VALUE + i, fallback);
    }
    return xyz;
  }
}
