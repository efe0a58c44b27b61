package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.MapUniform;
import halflight.io.gltf.GltfMaps;
import halflight.json.Json;
import halflight.look.Maps;
import halflight.look.ModelLook;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parts' materials in glTF's terms. */
final class MaterialWriter {
  private static final String PBR = "pbrMetallicRoughness";
  private static final int NEAREST = 9728;

  private final GltfBuilder file;
  private final ExportSubject subject;
  private final Map<String, Integer> images = new HashMap<>();
  private float[] bake = new float[0];

  MaterialWriter(GltfBuilder file, ExportSubject subject) {
    this.file = file;
    this.subject = subject;
  }

  static Map<String, Object> withoutMaps(Part part, String name) {
    Material own = part.material();
    List<Float> color = new ArrayList<>();
    for (float channel : own.baseColor()) {
      color.add(channel);
    }
    Map<String, Object> material = object("name", name, "doubleSided", own.doubleSided());
    child(material, PBR).put("baseColorFactor", color);
    child(material, PBR)
        .putAll(object("metallicFactor", own.metallic(), "roughnessFactor", own.roughness()));
    if (own.extras().isBlended()) {
      material.put("alphaMode", "BLEND");
    } else if (own.alphaCutoff() > 0) {
      material.putAll(object("alphaMode", "MASK", "alphaCutoff", own.alphaCutoff()));
    }
    return material;
  }

  /** With the maps that the part shows. */
  Map<String, Object> withMaps(EngineMaterial surface) {
    Part part = surface.part();
    Map<String, Object> material = withoutMaps(part, part.name());
    addLight(material, part.material().extras());
    addExtensions(material, part.material().extras());
    if (surface.isGlobe()) {
      subject.gltfMaps(surface).forEach(map -> addGlobeMap(material, surface, map));
    } else if (subject.model().mesh().uvs().length > 0) {
      // An unlit material may have no other extension, and shows no occlusion.
      if (!part.material().extras().isUnlit()) {
        addBake(material, surface);
      }
      subject.gltfMaps(surface).forEach(map -> addMap(material, surface, map));
    }
    return material;
  }

  /** A globe reads none of the model's normal, roughness, emission and occlusion maps. */
  private void addGlobeMap(Map<String, Object> material, EngineMaterial surface, MapUniform map) {
    if (map.slot() == Maps.COLOR
        || map.slot() == Maps.SPECULAR
        || GltfMaps.IN_EXTRAS.contains(map.slot().name())) {
      addMap(material, surface, map);
    }
  }

  private void addLight(Map<String, Object> material, Material.Extras extras) {
    float[] emission = extras.emission();
    float strength = Math.max(Math.max(emission[0], emission[1]), Math.max(emission[2], 1));
    material.put(
        "emissiveFactor",
        List.of(emission[0] / strength, emission[1] / strength, emission[2] / strength));
    if (extras.isUnlit()) {
      extension(material, "KHR_materials_unlit");
    } else if (strength > 1) {
      extension(material, "KHR_materials_emissive_strength").put("emissiveStrength", strength);
    }
  }

  /** The numbers are in the order of the struct {@code Extensions}. */
  private void addExtensions(Map<String, Object> material, Material.Extras extras) {
    float[] e = extras.extensions();
    if (e.length == 0 || extras.isUnlit()) {
      return;
    }
    extension(material, "KHR_materials_specular")
        .putAll(object("specularColorFactor", List.of(e[0], e[1], e[2]), "specularFactor", e[3]));
    extension(material, "KHR_materials_ior").put("ior", e[8]);
    if (extras.hasSheen()) {
      extension(material, "KHR_materials_sheen")
          .putAll(
              object("sheenColorFactor", List.of(e[4], e[5], e[6]), "sheenRoughnessFactor", e[7]));
    }
    if (extras.hasClearcoat()) {
      extension(material, "KHR_materials_clearcoat")
          .putAll(object("clearcoatFactor", e[9], "clearcoatRoughnessFactor", e[10]));
    }
  }

  /**
   * One of Khronos's material extensions. An unlit material may have none, so it gets a spare
   * object.
   */
  private Map<String, Object> refinement(Map<String, Object> material, Material own, String name) {
    return own.extras().isUnlit() ? object() : extension(material, "KHR_materials_" + name);
  }

  private void addMap(Map<String, Object> material, EngineMaterial surface, MapUniform map) {
    Material own = surface.part().material();
    Map<String, Object> texture = texture(map);
    if (map.uvSet() > 0 && !surface.isGlobe()) {
      texture.put("texCoord", VertexLayout.MORE_UVS + map.uvSet() - 1);
    }
    String slot = map.slot().name();
    switch (slot) {
      case "color" -> child(material, PBR).put("baseColorTexture", texture);
      case "roughness" -> child(material, PBR).put("metallicRoughnessTexture", texture);
      case "emission" -> material.put("emissiveTexture", texture);
      case "specular", "specularStrength" ->
          refinement(material, own, "specular").put("specularTexture", texture);
      case "specularColor" -> refinement(material, own, "specular").put(slot + "Texture", texture);
      case "sheenColor", "sheenRoughness" ->
          refinement(material, own, "sheen").put(slot + "Texture", texture);
      case "clearcoat", "clearcoatRoughness" ->
          refinement(material, own, "clearcoat").put(slot + "Texture", texture);
      case "clearcoatNormal" -> {
        texture.put("scale", own.extras().hasClearcoat() ? own.extras().extensions()[11] : 1);
        refinement(material, own, "clearcoat").put(slot + "Texture", texture);
      }
      case "normal" -> {
        texture.put("scale", own.normalScale());
        material.put("normalTexture", texture);
      }
      case "occlusion" -> {
        // It replaces the baked one, which the vertex data holds too.
        texture.put("strength", own.extras().occlusion());
        material.put("occlusionTexture", texture);
      }
      default -> child(child(material, "extras"), ModelLook.KEY).put(slot, texture);
    }
  }

  private void addBake(Map<String, Object> material, EngineMaterial surface) {
    if (bake.length == 0) {
      bake = new VertexLayout(subject.look(), subject.model()).uvSet(1);
    }
    BakeMap map = new BakeMap(subject.model().mesh(), bake, surface.part());
    int wrap = map.repeats ? Texture.REPEAT : Texture.CLAMP;
    Object texture = texture(surface.partId() + "_baked.png", map.png(), sampler(wrap, wrap));
    material.put("occlusionTexture", texture);
    // KHR_materials_volume holds the thickness. It needs KHR_materials_transmission, whose default
    // is none.
    extension(material, "KHR_materials_transmission");
    double metres = 2 * map.thickest * subject.metresPerUnit();
    extension(material, "KHR_materials_volume")
        .putAll(object("thicknessFactor", metres, "thicknessTexture", texture));
  }

  private Map<String, Object> texture(MapUniform map) {
    Map<String, Object> sampler = sampler(map.wrapU(), map.wrapV());
    if (map.isNearest()) {
      sampler.put("magFilter", NEAREST);
    }
    return texture(map.image().path(), map.image().bytes(), sampler);
  }

  private Map<String, Object> texture(String path, byte[] bytes, Object sampler) {
    int image = images.computeIfAbsent(path, unused -> image(path, bytes));
    Object texture = object("sampler", file.add("samplers", sampler), "source", image);
    return object("index", file.add("textures", texture));
  }

  private static Map<String, Object> sampler(int wrapU, int wrapV) {
    return object("wrapS", wrapU, "wrapT", wrapV);
  }

  private int image(String path, byte[] bytes) {
    int dot = path.lastIndexOf('.');
    String type = "image/" + path.substring(dot + 1).replace("jpg", "jpeg");
    String name = path.substring(path.lastIndexOf('/') + 1, dot);
    int view = file.view(bytes.length, into -> into.put(bytes));
    return file.add("images", object("name", name, "mimeType", type, "bufferView", view));
  }

  private Map<String, Object> extension(Map<String, Object> owner, String name) {
    file.use(name);
    return child(child(owner, "extensions"), name);
  }

  private static Map<String, Object> child(Map<String, Object> owner, String key) {
    return Json.object(owner.computeIfAbsent(key, unused -> object()), key);
  }
}
