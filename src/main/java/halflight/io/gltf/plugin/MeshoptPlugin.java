package halflight.io.gltf.plugin;

import halflight.io.format.ReaderPlatform;
import halflight.io.gltf.document.ByteRange;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Buffer views that meshoptimizer has packed: EXT_meshopt_compression and its Khronos successor.
 */
public final class MeshoptPlugin implements GltfPlugin {
  private final GltfDocument file;
  private final ReaderPlatform.Meshopt decoder;

  /** By their paths in the JSON. */
  private final Map<String, ByteRange> unpacked = new HashMap<>();

  private MeshoptPlugin(GltfDocument file, ReaderPlatform.Meshopt decoder) {
    this.file = file;
    this.decoder = decoder;
  }

  /** Fetches the decoder if the file needs it, then runs {@code then}. */
  public static void install(GltfDocument file, ReaderPlatform platform, Runnable then) {
    for (GltfObject view : file.root.children("bufferViews")) {
      if (packing(view).has("buffer")) {
        platform.loadMeshopt(
            decoder -> {
              file.plugins.add(new MeshoptPlugin(file, decoder));
              then.run();
            });
        return;
      }
    }
    then.run();
  }

  static GltfObject packing(GltfObject viewOrBuffer) {
    boolean isKhronos = viewOrBuffer.child("extensions").has("KHR_meshopt_compression");
    return viewOrBuffer.extension((isKhronos ? "KHR" : "EXT") + "_meshopt_compression");
  }

  @Override
  public @Nullable ByteRange view(GltfObject view) {
    GltfObject packing = packing(view);
    return packing.has("buffer")
        ? unpacked.computeIfAbsent(view.path(), path -> ByteRange.of(unpack(packing)))
        : null;
  }

  /** The decoder trusts its arguments, so they are held to the extension's rules here. */
  private byte[] unpack(GltfObject packing) {
    int count = packing.whole("count");
    int stride = packing.whole("byteStride");
    String mode = packing.text("mode", "");
    String filter = packing.text("filter", "NONE");
    boolean fitsFilter =
        switch (filter) {
          case "NONE", "EXPONENTIAL" -> true;
          case "OCTAHEDRAL", "COLOR" -> stride == 4 || stride == 8;
          case "QUATERNION" -> stride == 8;
          default -> false;
        };
    boolean isSound =
        mode.equals("ATTRIBUTES")
            ? stride % 4 == 0 && stride > 0 && stride <= 256 && fitsFilter
            : (mode.equals("INDICES") || (mode.equals("TRIANGLES") && count % 3 == 0))
                && (stride == 2 || stride == 4)
                && filter.equals("NONE");
    byte[] packed = file.range(packing).copy();
    byte[] bytes = file.allocate(isSound ? (double) count * stride : 0);
    if (!isSound || !decoder.decode(packed, stride, mode, filter, bytes)) {
      throw packing.refusal("its compressed data is damaged");
    }
    return bytes;
  }
}
