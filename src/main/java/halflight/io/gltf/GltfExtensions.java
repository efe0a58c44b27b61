package halflight.io.gltf;

import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.json.BadInputException;
import halflight.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Refuses a file for an extension that it cannot do without, and warns of those that would show.
 */
final class GltfExtensions {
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
          "KHR_materials_specular",
          "KHR_materials_ior",
          "KHR_materials_clearcoat",
          "KHR_materials_sheen",
          "KHR_materials_variants",
          "KHR_lights_punctual",
          "KHR_animation_pointer",
          Vrm.OLD_EXTENSION,
          "VRMC_vrm",
          "KHR_xmp_json_ld");

  private static final String TRANSMISSION = "KHR_materials_transmission";

  /**
   * Refinements that a material is still worth showing without, each with the amount that turns it
   * on.
   */
  private static final Map<String, String> AMOUNTS =
      Map.of(
          TRANSMISSION,
          "transmissionFactor",
          "KHR_materials_diffuse_transmission",
          "diffuseTransmissionFactor",
          "KHR_materials_volume",
          "thicknessFactor",
          "KHR_materials_dispersion",
          "dispersion",
          "KHR_materials_iridescence",
          "iridescenceFactor",
          "KHR_materials_anisotropy",
          "anisotropyStrength");

  /** These act only on light that is let through. */
  private static final List<String> OF_TRANSMITTED =
      List.of("KHR_materials_volume", "KHR_materials_dispersion");

  private GltfExtensions() {}

  static void check(GltfDocument file, List<String> warnings) {
    Set<String> missed = new LinkedHashSet<>();
    for (Object required : file.root.list("extensionsRequired")) {
      String name = Json.text(required, "extensionsRequired");
      if (AMOUNTS.containsKey(name)) {
        missed.add(name);
      } else if (!SUPPORTED.contains(name)) {
        throw new BadInputException(
            "it requires the extension " + name + ", which is not supported; export it without");
      }
    }
    // An extension of anything else, such as a node's physics, is not part of the picture.
    objects(file.root, "materials").forEach(material -> addMissed(material, missed));
    for (GltfObject mesh : objects(file.root, "meshes")) {
      objects(mesh, "primitives").forEach(primitive -> addMissed(primitive, missed));
    }
    missed.forEach(name -> warnings.add(name + " is approximated or left out"));
  }

  private static void addMissed(GltfObject owner, Set<String> missed) {
    for (String name : owner.child("extensions").members().keySet()) {
      if (!SUPPORTED.contains(name) && isOn(owner, name)) {
        missed.add(name);
      }
    }
  }

  private static boolean isOn(GltfObject owner, String name) {
    String amount = AMOUNTS.get(name);
    boolean isReached = !OF_TRANSMITTED.contains(name) || isOn(owner, TRANSMISSION);
    return amount == null || (isReached && owner.extension(name).number(amount, 0) != 0);
  }

  /** A faulty item is passed over, since it refuses the file only if it is drawn. */
  private static List<GltfObject> objects(GltfObject owner, String list) {
    List<GltfObject> objects = new ArrayList<>();
    if (owner.members().get(list) instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        if (items.get(i) instanceof Map) {
          objects.add(owner.item(list, i));
        }
      }
    }
    return objects;
  }
}
