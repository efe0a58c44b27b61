package halflight.mesh.read;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.json.BadInputException;
import halflight.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A glTF file whose data may be in side files or URIs, sparse, or packed by meshoptimizer. */
final class FullGltfFile extends GltfFile {
  static final String DRACO = "KHR_draco_mesh_compression";

  /** A file's lights, clips and variants are never used, so it loses nothing by requiring them. */
  private static final String SUPPORTED =
      " KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression"
          + " KHR_mesh_quantization EXT_mesh_gpu_instancing KHR_node_visibility"
          + " KHR_texture_transform KHR_texture_basisu EXT_texture_webp EXT_texture_avif"
          + " KHR_materials_unlit KHR_materials_pbrSpecularGlossiness"
          + " KHR_materials_emissive_strength KHR_materials_variants KHR_lights_punctual"
          + " KHR_animation_pointer KHR_xmp_json_ld ";

  /** These refine a material that the technique replaces. */
  private static final String FINISHES =
      " specular ior clearcoat sheen transmission volume dispersion iridescence anisotropy"
          + " diffuse_transmission ";

  final Folder folder;
  final Platform platform;
  Platform.@Nullable Draco draco;
  private Platform.@Nullable Meshopt meshopt;

  /** Buffers and unpacked views, by their paths. */
  private final Map<String, Slice> slices = new HashMap<>();

  private final Map<String, Accessor> densified = new HashMap<>();
  private double bytesTaken;

  FullGltfFile(byte[] bytes, Folder folder, Platform platform) {
    super(withoutMark(bytes), platform);
    this.platform = platform;
    this.folder = folder;
  }

  /** Refuses a file that requires an extension which we lack. */
  void checkExtensions(ModelBuilder model) {
    for (Object required : root.list("extensionsRequired")) {
      String name = Json.text(required, "extensionsRequired");
      String finish = name.startsWith("KHR_materials_") ? name.substring(14) : "?";
      if (FINISHES.contains(" " + finish + " ")) {
        model.warn(name + " is approximated or left out");
      } else if (!SUPPORTED.contains(" " + name + " ")) {
        throw new BadInputException(
            "it requires the extension " + name + ", which is not supported; export it without");
      }
    }
  }

  /** Goes on once the decoders that the file needs are at hand. */
  void loadDecoders(Runnable then) {
    if (meshopt == null && usesMeshopt()) {
      platform.loadMeshopt(
          decoder -> {
            meshopt = decoder;
            loadDecoders(then);
          });
    } else if (usesDraco()) {
      platform.loadDraco(
          decoder -> {
            draco = decoder;
            then.run();
          });
    } else {
      then.run();
    }
  }

  /** The paths of the buffers and images that are read from other files. */
  List<String> sideFiles() {
    List<String> paths = bufferFiles();
    paths.addAll(imageFiles());
    return paths;
  }

  private List<String> bufferFiles() {
    List<String> paths = new ArrayList<>();
    for (Entry buffer : root.children("buffers")) {
      paths.add(packing(buffer).flag("fallback") ? "" : fileName(buffer));
    }
    paths.removeIf(String::isEmpty);
    return paths;
  }

  private List<String> imageFiles() {
    List<String> paths = new ArrayList<>();
    for (Entry texture : root.children("textures")) {
      Entry owner = FullGltfMaterials.chooseSource(texture);
      paths.add(owner.has("source") ? fileName(follow(owner, "source", "images")) : "");
    }
    paths.removeIf(String::isEmpty);
    return paths;
  }

  /** The path of the side file that holds a buffer or an image; empty if it is embedded. */
  static String fileName(Entry owner) {
    String uri = owner.text("uri", "");
    return Uris.isData(uri) ? "" : Uris.unescape(uri);
  }

  /** Memory for data that is larger than it is in the file. */
  byte[] take(double bytes) {
    bytesTaken += bytes;
    Limits.checkUnpacked(bytesTaken);
    return new byte[(int) bytes];
  }

  /** An accessor like this one of the file's, over new zeros that the caller fills. */
  Accessor blank(Entry like, int count) {
    Accessor shape = new Accessor(like, null, 0);
    byte[] bytes = take((double) count * shape.width * shape.size);
    return new Accessor(
        like.with("count", (double) count).with("byteOffset", 0.0), Slice.of(bytes), 0);
  }

  @Override
  Slice buffer(Entry buffer) {
    if (!buffer.has("uri")) {
      return super.buffer(buffer);
    }
    return slices.computeIfAbsent(buffer.path(), path -> Slice.of(fetch(buffer)));
  }

  @Override
  Slice view(Entry owner) {
    Entry packing = packing(follow(owner, "bufferView", "bufferViews"));
    if (!packing.has("buffer")) {
      return super.view(owner);
    }
    Slice unpacked = slices.get(packing.path());
    if (unpacked == null) {
      unpacked = Slice.of(unpack(packing));
      slices.put(packing.path(), unpacked);
    }
    return unpacked;
  }

  @Override
  Accessor accessor(Entry owner, String key) {
    Accessor base = super.accessor(owner, key);
    return base.entry.has("sparse")
        ? densified.computeIfAbsent(base.entry.path(), path -> densify(base))
        : base;
  }

  private static byte[] withoutMark(byte[] bytes) {
    int start = Bytes.textStart(bytes);
    return start == 0 ? bytes : Bytes.copy(bytes, start, bytes.length - start);
  }

  private byte[] fetch(Entry buffer) {
    String uri = buffer.text("uri", "");
    if (Uris.isData(uri)) {
      return Uris.data(uri, buffer.path());
    }
    NamedBytes file = folder.note(fileName(buffer), folder.find(fileName(buffer)));
    if (file == null) {
      bufferFiles().forEach(path -> folder.note(path, folder.find(path)));
      imageFiles().forEach(path -> folder.note(path, folder.findImage(path)));
      throw new BadInputException(
          "it needs " + fileName(buffer) + "; load the two together",
          new ArrayList<>(folder.missing));
    }
    return file.bytes();
  }

  private static Entry packing(Entry viewOrBuffer) {
    boolean isKhronos = viewOrBuffer.child("extensions").has("KHR_meshopt_compression");
    return viewOrBuffer.extension((isKhronos ? "KHR" : "EXT") + "_meshopt_compression");
  }

  private boolean usesMeshopt() {
    for (Entry view : root.children("bufferViews")) {
      if (packing(view).has("buffer")) {
        return true;
      }
    }
    return false;
  }

  private boolean usesDraco() {
    for (Entry mesh : root.children("meshes")) {
      for (Entry primitive : mesh.children("primitives")) {
        if (primitive.extension(DRACO).has("bufferView")) {
          return true;
        }
      }
    }
    return false;
  }

  /** The decoder trusts its arguments, so they are held to the extension's rules here. */
  private byte[] unpack(Entry packing) {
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
    byte[] packed = range(packing).copy();
    byte[] bytes = take(isSound ? (double) count * stride : 0);
    if (!isSound || meshopt == null || !meshopt.decode(packed, stride, mode, filter, bytes)) {
      throw packing.refusal("its compressed data is damaged");
    }
    return bytes;
  }

  private Accessor densify(Accessor base) {
    Limits.checkVertices(base.count);
    Entry sparse = base.entry.child("sparse");
    double count = sparse.whole("count");
    Entry list = sparse.child("indices").with("count", count).with("type", "SCALAR");
    Accessor indices = new Accessor(list, view(list), 0);
    int size = base.width * base.size;
    Slice values = view(sparse.child("values")).cut(sparse.child("values"), count * size);
    Accessor dense = blank(base.entry, base.count);
    for (int i = 0; base.stride > 0 && i < dense.bytes.length; i++) {
      dense.bytes[i] = base.bytes[base.start + i / size * base.stride + i % size];
    }
    for (int i = 0; i < count; i++) {
      int index = indices.bits(i, 0);
      if (index < 0 || index >= base.count) {
        throw sparse.refusal("an index is out of range");
      }
      System.arraycopy(values.bytes(), values.start() + i * size, dense.bytes, index * size, size);
    }
    return dense;
  }
}
