package halflight.io.gltf.document;

import halflight.io.file.TypedViews;
import halflight.scene.Attribute;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a file's accessors, each once. */
public final class GltfAccessors {
  private final GltfDocument file;
  private final TypedViews views;

  /** By their paths. */
  private final Map<String, Attribute> read = new LinkedHashMap<>();

  public GltfAccessors(GltfDocument file, TypedViews views) {
    this.file = file;
    this.views = views;
  }

  /** The one that {@code owner}'s {@code key} refers to, with at least this count and width. */
  public Attribute get(GltfObject owner, String key, double count, int width) {
    GltfObject json = file.follow(owner, key, "accessors");
    Attribute attribute = read.get(json.path());
    if (attribute == null) {
      attribute = create(json);
      read.put(json.path(), attribute);
    }
    return covering(attribute, json, count, width);
  }

  /** The same, or null if there is no such key. */
  public @Nullable Attribute optional(GltfObject owner, String key, int count, int width) {
    return owner.has(key) ? get(owner, key, count, width) : null;
  }

  public static Attribute covering(Attribute attribute, GltfObject json, double count, int width) {
    if (attribute.count < count || attribute.width < width) {
      throw json.refusal("it has fewer elements or components than needed");
    }
    return attribute;
  }

  /** All the components of an element; {@code fallback}, which says how many, with no attribute. */
  public static double[] element(@Nullable Attribute attribute, int index, double... fallback) {
    double[] values = new double[fallback.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = attribute == null ? fallback[i] : attribute.get(index, i);
    }
    return values;
  }

  private Attribute create(GltfObject json) {
    Accessor base =
        json.has("bufferView")
            ? new Accessor(
                json,
                file.view(json),
                file.follow(json, "bufferView", "bufferViews").whole("byteStride", 0),
                views)
            : new Accessor(json, null, 0, views);
    Attribute sparse = file.ask(plugin -> plugin.accessor(json, base));
    return sparse != null ? sparse : base;
  }
}
