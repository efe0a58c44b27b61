package halflight.export.model;

import static halflight.export.model.GltfBuilder.child;
import static halflight.export.model.GltfBuilder.object;

import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.ExportedPart;
import halflight.export.GltfImages;
import halflight.export.MapUniform;
import halflight.export.mesh.BakeMap;
import halflight.io.gltf.GltfMaps;
import halflight.io.gltf.document.GltfObject;
import halflight.look.Maps;
import halflight.look.ModelLook;
import halflight.look.SurfaceSettings;
import halflight.look.param.FileDefaultParam;
import halflight.look.technique.Plain;
import halflight.scene.Material;
import halflight.scene.OriginalMaterial;
import halflight.scene.Texture;
import java.util.List;
import java.util.Map;

/**
 * A part's material in glTF's terms: what the viewer shows, with the extensions and extras that the
 * user's own glTF gave it.
 */
final class MaterialWriter {
  private static final String PBR = "pbrMetallicRoughness";
  private static final String PREFIX = "KHR_materials_";

  private final GltfBuilder file;
  private final ExportSubject subject;
  private final boolean isForEngine;
  private final TextureWriter textures;

  MaterialWriter(GltfBuilder file, ExportSubject subject, boolean isForEngine) {
    this.file = file;
    this.subject = subject;
    this.isForEngine = isForEngine;
    textures = new TextureWriter(file);
  }

  Map<String, Object> json(ExportedPart part) {
    Material shown = part.part().material();
    Map<String, Object> material = factors(part.part().name(), shown);
    addOriginal(material, part);
    addLight(material, shown.extras());
    BakeMap bake = part.mesh().bodyMap;
    if (!isForEngine && bake != null && !shown.extras().isUnlit()) {
      addBake(material, part, bake);
    }
    if (part.mesh().source.uvSets() > 0 || part.isGlobe()) {
      subject.gltfMaps(part).forEach(map -> addMap(material, part, map));
    }
    ownExtras(material).put("id", part.id());
    ownExtras(material).put(ModelLook.OWN_UV_SETS, part.mesh().ownUvSets);
    if (isForEngine && !part.shading().isVisible()) {
      material.putAll(object("alphaMode", "MASK", "alphaCutoff", 0.5));
      child(material, PBR).put("baseColorFactor", List.of(0, 0, 0, 0));
    }
    return material;
  }

  private static Map<String, Object> factors(String name, Material own) {
    float[] color = own.baseColor();
    Map<String, Object> material = object("name", name, "doubleSided", own.doubleSided());
    child(material, PBR).put("baseColorFactor", List.of(color[0], color[1], color[2], color[3]));
    child(material, PBR)
        .putAll(object("metallicFactor", own.metallic(), "roughnessFactor", own.roughness()));
    if (own.extras().isBlended()) {
      material.put("alphaMode", "BLEND");
    } else if (own.alphaCutoff() > 0) {
      material.putAll(object("alphaMode", "MASK", "alphaCutoff", own.alphaCutoff()));
    }
    return material;
  }

  private void addOriginal(Map<String, Object> material, ExportedPart part) {
    OriginalMaterial original = part.mesh().source.original();
    GltfObject json = new GltfObject(original.json(), "");
    if (json.members().get("extras") instanceof Map<?, ?> extras) {
      extras.forEach((key, value) -> child(material, "extras").put((String) key, value));
      child(material, "extras").remove(ModelLook.KEY);
    }
    for (String name : GltfImages.keptExtensions(original)) {
      if (!part.part().material().extras().isUnlit() || !name.startsWith(PREFIX)) {
        copy(json.extension(name), "extensions/" + name, part, file.extension(material, name));
      }
    }
    if (part.shading().maps().get(Maps.SPECULAR).file().equals(Maps.NONE)
        && json.child("extensions").has(PREFIX + "specular")
        && !part.part().material().extras().isUnlit()) {
      file.extension(material, PREFIX + "specular")
          .keySet()
          .removeIf(key -> key.endsWith("Texture"));
    }
    // The viewer's blend stands in for transmission, which other programs draw themselves.
    if (json.extension(PREFIX + "transmission").has("transmissionFactor")
        && part.shading().surface().is(SurfaceSettings.ALPHA, FileDefaultParam.FILE)
        && !Maps.isGiven(part.shading().maps(), Maps.OPACITY)
        && !json.child("extensions").has(PREFIX + "pbrSpecularGlossiness")) {
      restore(json, material, "alphaMode", "alphaCutoff");
      restore(json.child(PBR), child(material, PBR), "baseColorFactor", "metallicFactor");
    }
  }

  private static void restore(GltfObject original, Map<String, Object> json, String... keys) {
    for (String key : keys) {
      json.compute(key, (unused, changed) -> original.members().get(key));
    }
  }

  /** With each reference to a texture made anew, or left out if its image is lost. */
  private void copy(GltfObject from, String path, ExportedPart part, Map<String, Object> to) {
    for (Map.Entry<String, Object> member : from.members().entrySet()) {
      String key = member.getKey();
      if (!(member.getValue() instanceof Map<?, ?> inner)) {
        to.put(key, member.getValue());
      } else if (!inner.containsKey("index")) {
        copy(from.child(key), path + "/" + key, part, child(to, key));
      } else {
        Texture texture = part.mesh().source.original().textures().get(path + "/" + key);
        ExportFile.Image image = texture == null ? null : subject.originalImage(part, key, texture);
        if (texture != null && image != null) {
          Map<String, Object> reference = textures.reference(image, part.mesh().onOwnSet(texture));
          restore(from.child(key), reference, "scale", "strength");
          to.put(key, reference);
        }
      }
    }
  }

  private void addLight(Map<String, Object> material, Material.Extras extras) {
    float[] emission = extras.emission();
    float strength = Math.max(Math.max(emission[0], emission[1]), Math.max(emission[2], 1));
    material.put(
        "emissiveFactor",
        List.of(emission[0] / strength, emission[1] / strength, emission[2] / strength));
    if (extras.isUnlit()) {
      file.extension(material, PREFIX + "unlit");
    } else if (strength > 1) {
      file.extension(material, PREFIX + "emissive_strength").put("emissiveStrength", strength);
    }
  }

  private void addMap(Map<String, Object> material, ExportedPart part, MapUniform map) {
    Material own = part.part().material();
    String slot = map.slot().name();
    boolean isOfGlobe =
        map.slot() == Maps.COLOR
            || map.slot() == Maps.SPECULAR
            || GltfMaps.IN_EXTRAS.contains(slot);
    if ((part.isGlobe() && !isOfGlobe) || (map.slot() == Maps.SPECULAR && own.extras().isUnlit())) {
      return;
    }
    Map<String, Object> texture = textures.reference(map.image(), lie(part, map));
    switch (slot) {
      case "color" -> child(material, PBR).put("baseColorTexture", texture);
      case "roughness" -> child(material, PBR).put("metallicRoughnessTexture", texture);
      case "emission" -> material.put("emissiveTexture", texture);
      case "specular" -> addSpecular(material, part, texture);
      case "normal" -> {
        texture.put("scale", own.normalScale());
        material.put("normalTexture", texture);
      }
      case "occlusion" -> {
        texture.put("strength", own.extras().occlusion());
        material.put("occlusionTexture", texture);
        ownExtras(material).remove(ModelLook.BAKED_OCCLUSION);
      }
      default -> ownExtras(material).put(slot, texture);
    }
  }

  /** To glTF, as to {@code plain}, white is neutral. To the other techniques a mid grey is. */
  private void addSpecular(Map<String, Object> material, ExportedPart part, Object texture) {
    Map<String, Object> specular = file.extension(material, PREFIX + "specular");
    specular.remove("specularColorTexture");
    specular.put("specularTexture", texture);
    if (!(part.shading().technique() instanceof Plain)
        && !specular.containsKey("specularColorFactor")) {
      specular.put("specularColorFactor", List.of(2, 2, 2));
      ownExtras(material).put(ModelLook.DOUBLED_SPECULAR, true);
    }
  }

  private static Texture lie(ExportedPart part, MapUniform map) {
    Texture layout = part.isGlobe() ? Texture.builtIn("") : map.layout();
    int set = part.isGlobe() ? part.mesh().globeUvSet : layout.uvSet();
    return new Texture(
        "", new byte[0], map.wrapU(), map.wrapV(), map.isNearest(), set, layout.uvTransform());
  }

  /** A map that the model has of its own then takes the place of either. */
  private void addBake(Map<String, Object> material, ExportedPart part, BakeMap map) {
    int wrap = map.repeats ? Texture.REPEAT : Texture.CLAMP;
    Object texture =
        textures.reference(
            new ExportFile.Image(part.id() + "_body.png", map.png()),
            new Texture("", new byte[0], wrap, wrap, false, map.uvSet));
    material.put("occlusionTexture", texture);
    ownExtras(material).put(ModelLook.BAKED_OCCLUSION, true);
    // The volume needs transmission, whose default is none. A volume would change real glass.
    if (file.extension(material, PREFIX + "transmission").isEmpty()
        && file.extension(material, PREFIX + "volume").isEmpty()) {
      double length = 2 * map.thickest * part.binding().space().unit();
      file.extension(material, PREFIX + "volume")
          .putAll(object("thicknessFactor", length, "thicknessTexture", texture));
      ownExtras(material).put(ModelLook.BAKED_VOLUME, true);
    }
  }

  private static Map<String, Object> ownExtras(Map<String, Object> material) {
    return child(child(material, "extras"), ModelLook.KEY);
  }
}
