package halflight.io.gltf;

import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import halflight.io.format.ModelFormat;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.plugin.DracoPlugin;
import halflight.io.gltf.plugin.InstancingPlugin;
import halflight.io.gltf.plugin.MeshoptPlugin;
import halflight.io.gltf.plugin.SparsePlugin;
import halflight.io.gltf.plugin.SpecularPlugin;
import halflight.io.gltf.plugin.TransmissionPlugin;
import halflight.io.gltf.plugin.UriPlugin;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.json.JsonParser;
import halflight.scene.Scene;
import java.util.List;
import java.util.function.Consumer;

/** glTF and GLB files: the {@link GltfReader}, with the plugins that a file needs. */
public final class GltfFormat implements ModelFormat {
  /** Lights, variants and animation pointers are never used, so a file may require them. */
  private static final List<String> SUPPORTED =
      List.of(
          "KHR_draco_mesh_compression",
          "EXT_meshopt_compression",
          "KHR_meshopt_compression",
          "KHR_mesh_quantization",
          "EXT_mesh_gpu_instancing",
          "KHR_node_visibility",
          "KHR_texture_transform",
          "KHR_texture_basisu",
          "EXT_texture_webp",
          "EXT_texture_avif",
          "KHR_materials_unlit",
          "KHR_materials_pbrSpecularGlossiness",
          "KHR_materials_emissive_strength",
          "KHR_materials_variants",
          "KHR_lights_punctual",
          "KHR_animation_pointer",
          Vrm.OLD_EXTENSION,
          "VRMC_vrm",
          "KHR_xmp_json_ld");

  /**
   * Extensions that only refine a material which the technique replaces. Each name follows
   * "KHR_materials_".
   */
  private static final List<String> REPLACED_EXTENSIONS =
      List.of(
          "specular",
          "ior",
          "clearcoat",
          "sheen",
          "transmission",
          "volume",
          "dispersion",
          "iridescence",
          "anisotropy",
          "diffuse_transmission");

  @Override
  public List<String> extensions() {
    return List.of("glb", "gltf", "vrm");
  }

  @Override
  public boolean hasSignature(byte[] file) {
    return GltfDocument.isBinary(file);
  }

  @Override
  public boolean resembles(byte[] file) {
    return hasSignature(file) || Bytes.firstLetter(file) == '{';
  }

  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    GltfDocument file = open(model, platform);
    List<String> paths = UriPlugin.bufferFiles(file, platform);
    paths.addAll(UriPlugin.imageFiles(file, platform));
    return paths;
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    ReaderPlatform platform = context.platform();
    GltfDocument file = open(model.bytes(), platform);
    checkExtensions(file, context.warnings());
    Vrm.faceForward(file.root);
    GltfReader reader = new GltfReader(file, platform, context.warnings());
    file.plugins.add(reader.rig());
    file.plugins.add(new UriPlugin(file, context));
    file.plugins.add(new SparsePlugin(file, platform));
    file.plugins.add(new InstancingPlugin(file, reader.accessors));
    file.plugins.add(new SpecularPlugin(context.converter()));
    file.plugins.add(new TransmissionPlugin());
    MeshoptPlugin.install(
        file,
        platform,
        () -> DracoPlugin.install(file, platform, () -> then.accept(reader.read())));
  }

  private GltfDocument open(byte[] bytes, JsonParser json) {
    if (!resembles(bytes)) {
      throw new BadInputException("it does not start as a glTF file does");
    }
    int start = Bytes.textStart(bytes);
    return new GltfDocument(
        start == 0 ? bytes : Bytes.copy(bytes, start, bytes.length - start), json);
  }

  private static void checkExtensions(GltfDocument file, List<String> warnings) {
    for (Object required : file.root.list("extensionsRequired")) {
      String name = Json.text(required, "extensionsRequired");
      if (REPLACED_EXTENSIONS.contains(name.replace("KHR_materials_", ""))
          && name.startsWith("KHR_")) {
        warnings.add(name + " is approximated or left out");
      } else if (!SUPPORTED.contains(name)) {
        throw new BadInputException(
            "it requires the extension " + name + ", which is not supported; export it without");
      }
    }
  }
}
