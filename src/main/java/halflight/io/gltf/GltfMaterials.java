package halflight.io.gltf;

import halflight.color.Unorm;
import halflight.io.file.NamedBytes;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.io.image.ImageSize;
import halflight.scene.Material;
import halflight.scene.NamedMaterial;
import halflight.scene.Primitive;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads glTF's metallic-roughness materials, and the images that they use, each once. */
final class GltfMaterials {
  private static final int NEAREST = 9728;
  private static final double MAX_EMISSION = 1000;

  /** In order of first use. */
  final List<NamedMaterial> read = new ArrayList<>();

  private final GltfDocument file;
  private final List<String> warnings;

  /** By their paths in the JSON. */
  private final Map<String, Integer> indices = new LinkedHashMap<>();

  private final Map<String, NamedBytes> images = new LinkedHashMap<>();

  GltfMaterials(GltfDocument file, List<String> warnings) {
    this.file = file;
    this.warnings = warnings;
  }

  /** Where a primitive's material is among those read. An empty one is glTF's default. */
  int indexOf(GltfObject primitive) {
    GltfObject json =
        primitive.has("material")
            ? file.follow(primitive, "material", "materials")
            : GltfObject.empty("");
    Integer index = indices.get(json.path());
    if (index == null) {
      index = read.size();
      read.add(new NamedMaterial(json.name(), material(json)));
      indices.put(json.path(), index);
    }
    return index;
  }

  /**
   * Whether an attribute is a UV set that a material is drawn with. With no maps it is the first.
   */
  boolean readsUvs(int material, String attribute) {
    Map<String, Texture> maps = read.get(material).material().maps();
    boolean reads = maps.isEmpty() && attribute.equals(Primitive.TEXCOORD + 0);
    for (Texture map : maps.values()) {
      reads |= attribute.equals(Primitive.TEXCOORD + map.uvSet());
    }
    return reads;
  }

  private Material material(GltfObject given) {
    GltfObject json = given;
    for (GltfPlugin plugin : file.plugins) {
      json = plugin.rewrite(json);
    }
    Map<String, Texture> maps = maps(json);
    for (GltfPlugin plugin : file.plugins) {
      plugin.changeMaps(json, maps, this::texture);
    }
    GltfObject pbr = json.child("pbrMetallicRoughness");
    float[] extensions = file.ask(plugin -> plugin.extensions(given));
    String mode = json.text("alphaMode", "");
    boolean isBlended = mode.equals("BLEND");
    return new Material(
        Unorm.clamp(pbr.numbers("baseColorFactor", 1, 1, 1, 1)),
        Unorm.clamp(pbr.number("metallicFactor", 1)),
        Unorm.clamp(pbr.number("roughnessFactor", 1)),
        (float) json.child("normalTexture").number("scale", 1),
        mode.equals("MASK") ? (float) json.number("alphaCutoff", 0.5) : isBlended ? 0.5f : 0,
        json.flag("doubleSided"),
        maps,
        new Material.Extras(
            // Without the map that masks it, emission would light the whole part.
            json.has("emissiveTexture") && !maps.containsKey("emission")
                ? new float[3]
                : emission(json),
            Unorm.clamp(json.child("occlusionTexture").number("strength", 1)),
            isBlended,
            json.child("extensions").has("KHR_materials_unlit"),
            extensions == null ? new float[0] : extensions,
            given.path().isEmpty() ? Material.UNNAMED : ""));
  }

  private static float[] emission(GltfObject material) {
    float[] emission = Unorm.clamp(material.numbers("emissiveFactor", 0, 0, 0));
    double strength =
        material.extension("KHR_materials_emissive_strength").number("emissiveStrength", 1);
    for (int i = 0; i < 3; i++) {
      emission[i] *= (float) Math.max(0, Math.min(strength, MAX_EMISSION));
    }
    return emission;
  }

  private Map<String, Texture> maps(GltfObject material) {
    GltfObject pbr = material.child("pbrMetallicRoughness");
    // In the order of GltfMaps.
    GltfObject[] owners = {
      pbr, material, pbr, material, material, material.extension("KHR_materials_specular")
    };
    Map<String, Texture> maps = new LinkedHashMap<>();
    for (int i = 0; i < owners.length; i++) {
      put(maps, GltfMaps.SLOTS.get(i), owners[i].child(GltfMaps.KEYS.get(i)));
    }
    for (String slot : GltfMaps.IN_EXTRAS) {
      put(maps, slot, material.ownExtras().child(slot));
    }
    return maps;
  }

  private void put(Map<String, Texture> maps, String slot, GltfObject reference) {
    Texture texture = texture(reference);
    if (texture != null) {
      maps.put(slot, texture);
    }
  }

  /** Null if there is none, or if it has no image. */
  private @Nullable Texture texture(GltfObject reference) {
    if (!reference.has("index")) {
      return null;
    }
    GltfObject texture = file.follow(reference, "index", "textures");
    GltfObject source = file.imageOf(texture);
    if (source == null) {
      warnings.add(texture.path() + " is left out: it has no image that can be read");
      return null;
    }
    NamedBytes image = image(source);
    GltfObject sampler =
        texture.has("sampler")
            ? file.follow(texture, "sampler", "samplers")
            : texture.child("sampler");
    GltfObject transform = reference.extension("KHR_texture_transform");
    return new Texture(
        image.name(),
        image.bytes(),
        wrap(sampler, "wrapS"),
        wrap(sampler, "wrapT"),
        sampler.whole("magFilter", 0) == NEAREST,
        transform.whole("texCoord", reference.whole("texCoord", 0)),
        uvTransform(transform));
  }

  private NamedBytes image(GltfObject json) {
    NamedBytes image = images.get(json.path());
    if (image == null) {
      image = file.ask(plugin -> plugin.image(json));
      if (image == null) {
        image = new NamedBytes(json.label(), file.view(json).copy());
      }
      ImageSize.checkSize(image.bytes(), image.name());
      images.put(json.path(), image);
    }
    return image;
  }

  /** KHR_texture_transform scales, turns, then offsets. */
  private static double[] uvTransform(GltfObject transform) {
    double[] offset = transform.numbers("offset", 0, 0);
    double[] scale = transform.numbers("scale", 1, 1);
    double cos = Math.cos(transform.number("rotation", 0));
    double sin = Math.sin(transform.number("rotation", 0));
    // Subtracted from 0 instead of negated, since −0 would not compare equal to the identity's 0.
    return new double[] {
      cos * scale[0], sin * scale[1], offset[0], 0 - sin * scale[0], cos * scale[1], offset[1]
    };
  }

  private static int wrap(GltfObject sampler, String key) {
    int mode = sampler.whole(key, Texture.REPEAT);
    return mode == Texture.CLAMP || mode == Texture.MIRROR ? mode : Texture.REPEAT;
  }
}
