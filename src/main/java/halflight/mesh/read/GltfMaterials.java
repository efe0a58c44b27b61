package halflight.mesh.read;

import halflight.io.gltf.GltfMaps;
import halflight.io.image.ImageSize;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads glTF's metallic-roughness materials, and the images that they use. */
class GltfMaterials {
  private static final int NEAREST = 9728;

  final ModelBuilder model;
  private final GltfFile file;
  private final Map<String, byte[]> images = new HashMap<>();

  GltfMaterials(GltfFile file, ModelBuilder model) {
    this.file = file;
    this.model = model;
  }

  /** A primitive's material; an empty one is glTF's default. */
  final Entry of(Entry primitive) {
    return primitive.has("material")
        ? file.follow(primitive, "material", "materials")
        : new Entry(new HashMap<>(), "");
  }

  Material read(Entry material) {
    Entry pbr = material.child("pbrMetallicRoughness");
    String mode = material.text("alphaMode", "");
    boolean isBlended = mode.equals("BLEND");
    Map<String, Texture> maps = maps(material);
    float[] emission = Channels.clamp(material.numbers("emissiveFactor", 0, 0, 0));
    // Without the map that masks it, emission would light the whole part.
    boolean isUnmasked = material.has("emissiveTexture") && !maps.containsKey("emission");
    return new Material(
        Channels.clamp(pbr.numbers("baseColorFactor", 1, 1, 1, 1)),
        Channels.clamp(pbr.number("metallicFactor", 1)),
        Channels.clamp(pbr.number("roughnessFactor", 1)),
        (float) material.child("normalTexture").number("scale", 1),
        mode.equals("MASK") ? (float) material.number("alphaCutoff", 0.5) : isBlended ? 0.5f : 0,
        material.flag("doubleSided"),
        maps,
        new Material.Extras(
            isUnmasked ? new float[3] : emission,
            Channels.clamp(material.child("occlusionTexture").number("strength", 1)),
            isBlended,
            material.child("extensions").has("KHR_materials_unlit")));
  }

  /** In the order of {@link GltfMaps}. */
  static Entry[] references(Entry material) {
    Entry pbr = material.child("pbrMetallicRoughness");
    Entry[] entries = {
      pbr, material, pbr, material, material, material.extension("KHR_materials_specular")
    };
    for (int i = 0; i < entries.length; i++) {
      entries[i] = entries[i].child(GltfMaps.KEYS.get(i));
    }
    return entries;
  }

  /** Null if there is none, or if it cannot be used. */
  @Nullable Texture texture(Entry reference) {
    if (!reference.has("index")) {
      return null;
    }
    Entry texture = file.follow(reference, "index", "textures");
    Entry owner = sourceOwner(texture);
    if (!owner.has("source")) {
      model.warn(texture.path() + " is left out: it has no image that can be read");
      return null;
    }
    Entry image = file.follow(owner, "source", "images");
    Entry sampler =
        texture.has("sampler")
            ? file.follow(texture, "sampler", "samplers")
            : texture.child("sampler");
    String name = name(image);
    byte[] bytes = images.get(name);
    if (bytes == null) {
      bytes = bytes(image);
      ImageSize.checkSize(bytes, name);
      images.put(name, bytes);
    }
    return new Texture(
        name,
        bytes,
        wrap(sampler, "wrapS"),
        wrap(sampler, "wrapT"),
        sampler.whole("magFilter", 0) == NEAREST,
        0);
  }

  /** The texture, or that extension of it whose image is used. */
  Entry sourceOwner(Entry texture) {
    return texture;
  }

  String name(Entry image) {
    return (image.text("name", "") + " " + image.path()).trim();
  }

  /** Empty if it is missing. */
  byte[] bytes(Entry image) {
    return file.view(image).copy();
  }

  private Map<String, Texture> maps(Entry material) {
    Map<String, Texture> maps = new LinkedHashMap<>();
    Entry[] references = references(material);
    for (int i = 0; i < references.length; i++) {
      model.put(maps, GltfMaps.SLOTS.get(i), texture(references[i]));
    }
    return maps;
  }

  private static int wrap(Entry sampler, String key) {
    int mode = sampler.whole(key, Texture.REPEAT);
    return mode == Texture.CLAMP || mode == Texture.MIRROR ? mode : Texture.REPEAT;
  }
}
