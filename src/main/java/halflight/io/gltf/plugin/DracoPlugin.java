package halflight.io.gltf.plugin;

import halflight.io.file.Limits;
import halflight.io.file.TypedViews;
import halflight.io.format.ReaderPlatform;
import halflight.io.gltf.document.Accessor;
import halflight.io.gltf.document.ByteRange;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.scene.Attribute;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Primitives that Draco has packed: KHR_draco_mesh_compression. The counts are the decoder's, since
 * encoders often leave those in the JSON a little off.
 */
public final class DracoPlugin implements GltfPlugin {
  private static final String NAME = "KHR_draco_mesh_compression";

  private final GltfDocument file;
  private final ReaderPlatform.Draco decoder;
  private final TypedViews views;

  /** The path of the primitive that the decoder holds, and what has been taken from that. */
  private String opened = "";

  private final Map<String, Attribute> unpacked = new HashMap<>();

  private DracoPlugin(GltfDocument file, ReaderPlatform.Draco decoder, TypedViews views) {
    this.file = file;
    this.decoder = decoder;
    this.views = views;
  }

  /** Fetches the decoder if the file needs it, then runs {@code then}. */
  public static void install(GltfDocument file, ReaderPlatform platform, Runnable then) {
    for (GltfObject mesh : file.root.children("meshes")) {
      for (GltfObject primitive : mesh.children("primitives")) {
        if (primitive.extension(NAME).has("bufferView")) {
          platform.loadDraco(
              decoder -> {
                file.plugins.add(new DracoPlugin(file, decoder, platform));
                then.run();
              });
          return;
        }
      }
    }
    then.run();
  }

  @Override
  public @Nullable Attribute attribute(GltfObject primitive, String name) {
    GltfObject packing = primitive.extension(NAME);
    boolean isIndices = name.equals("indices");
    if (!packing.has("bufferView") || !(isIndices || packing.child("attributes").has(name))) {
      return null;
    }
    if (!opened.equals(primitive.path())) {
      open(packing);
      opened = primitive.path();
    }
    return unpacked.computeIfAbsent(
        name, absent -> isIndices ? indices(packing) : values(primitive, packing, name));
  }

  private void open(GltfObject packing) {
    opened = "";
    unpacked.clear();
    if (!decoder.open(file.view(packing).copy()) || decoder.triangleCount() == 0) {
      throw packing.refusal("its compressed data is damaged");
    }
    Limits.checkTriangles(decoder.triangleCount());
    Limits.checkVertices(decoder.vertexCount());
  }

  private Attribute indices(GltfObject packing) {
    int count = 3 * decoder.triangleCount();
    byte[] bytes = file.allocate(4.0 * count);
    decoder.indices(bytes);
    return over(
        bytes,
        packing.with("type", "SCALAR").with("componentType", (double) Accessor.UNSIGNED_INT),
        count);
  }

  private Attribute values(GltfObject primitive, GltfObject packing, String name) {
    GltfObject json = file.follow(primitive.child("attributes"), name, "accessors");
    Accessor shape = new Accessor(json, null, 0, views);
    byte[] bytes = file.allocate((double) decoder.vertexCount() * shape.width * shape.size);
    if (!decoder.attribute(packing.child("attributes").whole(name), shape.type, bytes)) {
      throw packing.refusal("its compressed data has no such " + name);
    }
    return over(bytes, json, decoder.vertexCount());
  }

  private Attribute over(byte[] bytes, GltfObject shape, int count) {
    return new Accessor(
        shape.with("count", (double) count).with("byteOffset", 0.0), ByteRange.of(bytes), 0, views);
  }
}
