package halflight.io.gltf.plugin;

import halflight.io.file.NamedBytes;
import halflight.io.file.SideFiles;
import halflight.io.file.TextCodecs;
import halflight.io.format.ReadContext;
import halflight.io.gltf.document.ByteRange;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Buffers and images in side files and in data URIs. */
public final class UriPlugin implements GltfPlugin {
  private static final String BASE64 = ";base64,";

  private final GltfDocument file;
  private final ReadContext context;

  /** By their paths in the JSON. */
  private final Map<String, ByteRange> buffers = new HashMap<>();

  public UriPlugin(GltfDocument file, ReadContext context) {
    this.file = file;
    this.context = context;
  }

  /** Without the uncompressed copy that a file packed by meshoptimizer may name. */
  public static List<String> bufferFiles(GltfDocument file, TextCodecs codecs) {
    List<String> paths = new ArrayList<>();
    for (GltfObject buffer : file.root.children("buffers")) {
      paths.add(MeshoptPlugin.packing(buffer).flag("fallback") ? "" : fileName(buffer, codecs));
    }
    paths.removeIf(String::isEmpty);
    return paths;
  }

  public static List<String> imageFiles(GltfDocument file, TextCodecs codecs) {
    List<String> paths = new ArrayList<>();
    for (GltfObject texture : file.root.children("textures")) {
      GltfObject image = file.imageOf(texture);
      paths.add(image == null ? "" : fileName(image, codecs));
    }
    paths.removeIf(String::isEmpty);
    return paths;
  }

  @Override
  public @Nullable ByteRange buffer(GltfObject buffer) {
    return buffer.has("uri")
        ? buffers.computeIfAbsent(buffer.path(), path -> ByteRange.of(contents(buffer)))
        : null;
  }

  @Override
  public @Nullable NamedBytes image(GltfObject image) {
    if (!image.has("uri")) {
      return null;
    }
    if (isData(image)) {
      return new NamedBytes(image.label(), data(image));
    }
    String path = fileName(image, context.platform());
    return new NamedBytes(path, context.files().takeImage(path, context.warnings()::add).bytes());
  }

  private byte[] contents(GltfObject buffer) {
    if (isData(buffer)) {
      return data(buffer);
    }
    String path = fileName(buffer, context.platform());
    NamedBytes found = context.files().take(path);
    if (found == null) {
      throw new BadInputException("it needs " + path + "; load the two together", absentFiles());
    }
    return found.bytes();
  }

  /** Lists every absent side file now, since the read stops before it asks for the rest. */
  private List<String> absentFiles() {
    SideFiles files = context.files();
    List<String> references = bufferFiles(file, context.platform());
    references.removeIf(path -> files.find(path) != null);
    List<String> images = imageFiles(file, context.platform());
    images.removeIf(path -> files.findImage(path) != null);
    references.addAll(images);
    Set<String> absent = new LinkedHashSet<>();
    references.forEach(path -> absent.add(files.pathFromModel(path)));
    absent.addAll(files.missing);
    return new ArrayList<>(absent);
  }

  private byte[] data(GltfObject owner) {
    String uri = owner.text("uri", "");
    int start = uri.indexOf(BASE64);
    byte[] bytes =
        start < 0 ? null : context.platform().fromBase64(uri.substring(start + BASE64.length()));
    if (bytes == null) {
      throw owner.refusal("its data is not base64");
    }
    return bytes;
  }

  /** Empty if it is embedded. */
  private static String fileName(GltfObject owner, TextCodecs codecs) {
    return isData(owner) ? "" : codecs.unescaped(owner.text("uri", ""));
  }

  private static boolean isData(GltfObject owner) {
    return owner.text("uri", "").startsWith("data:");
  }
}
