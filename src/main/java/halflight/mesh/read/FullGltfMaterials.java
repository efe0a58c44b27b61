package halflight.mesh.read;

import halflight.io.file.NamedBytes;
import halflight.io.gltf.GltfMaps;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Materials with their extensions, and with images from anywhere, each on UVs of its own. */
final class FullGltfMaterials extends GltfMaterials {
  /** Clear glass is drawn as a blend that keeps this much, so that it can still be seen. */
  private static final double GLASS_ALPHA = 0.2;

  private static final String GLOSSY = "KHR_materials_pbrSpecularGlossiness";
  private static final double MAX_EMISSION = 1000;

  private final FullGltfFile file;
  private final Darkroom darkroom;

  /** By the material's path. */
  private final Map<String, List<UvMapping>> mappings = new HashMap<>();

  /** Those of the material that is being read. */
  private List<UvMapping> current = new ArrayList<>();

  FullGltfMaterials(FullGltfFile file, Darkroom darkroom, ModelBuilder model) {
    super(file, model);
    this.file = file;
    this.darkroom = darkroom;
  }

  /** The plain image if there is one: it needs no decoder, and has lost least. */
  static Entry chooseSource(Entry texture) {
    for (String name : List.of("EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu")) {
      if (!texture.has("source") && texture.extension(name).has("source")) {
        return texture.extension(name);
      }
    }
    return texture;
  }

  /** Those of a material that has been read. The first is the colour's, if it has a colour map. */
  List<UvMapping> mappings(Entry material) {
    return mappings.getOrDefault(material.path(), List.of());
  }

  @Override
  Material read(Entry given) {
    current = new ArrayList<>();
    mappings.put(given.path(), current);
    SpecularGloss old =
        given.child("extensions").has(GLOSSY) ? new SpecularGloss(given.extension(GLOSSY)) : null;
    Entry entry = asGlass(old == null ? given : given.with("pbrMetallicRoughness", old.asMetal()));
    Material material = super.read(entry);
    if (old != null) {
      old.mixMaps(material.maps(), texture(old.glossReference()), darkroom);
    }
    Entry strengthMap = entry.extension("KHR_materials_specular").child("specularTexture");
    if (!material.maps().containsKey("specular")) {
      Pixels.Mixer alphaAsGrey = (texel, white) -> ((texel >>> 24) * 0x010101) | 0xff000000;
      Texture grey = darkroom.mix("specular", texture(strengthMap), null, alphaAsGrey);
      model.put(material.maps(), "specular", grey);
    }
    for (String slot : GltfMaps.IN_EXTRAS) {
      model.put(material.maps(), slot, texture(entry.ownExtras().child(slot)));
    }
    double strength =
        entry.extension("KHR_materials_emissive_strength").number("emissiveStrength", 1);
    for (int i = 0; i < 3; i++) {
      material.extras().emission()[i] *= (float) Math.max(0, Math.min(strength, MAX_EMISSION));
    }
    if (current.isEmpty()) {
      current.add(UvMapping.of(references(entry)[0]));
    }
    return material;
  }

  @Override
  @Nullable Texture texture(Entry reference) {
    Texture texture = super.texture(reference);
    int set = texture == null ? 0 : UvMapping.of(reference).enter(current, reference.path(), model);
    return texture == null || set < 0 ? null : texture.withUvSet(set);
  }

  @Override
  Entry sourceOwner(Entry texture) {
    return chooseSource(texture);
  }

  @Override
  String name(Entry image) {
    String path = FullGltfFile.fileName(image);
    return path.isEmpty() ? super.name(image) : path;
  }

  @Override
  byte[] bytes(Entry image) {
    String uri = image.text("uri", "");
    if (Uris.isData(uri)) {
      return Uris.data(uri, image.path());
    }
    if (!image.has("uri")) {
      return super.bytes(image);
    }
    String path = FullGltfFile.fileName(image);
    NamedBytes found = file.folder.note(path, file.folder.findImage(path));
    return found == null ? new byte[0] : found.bytes();
  }

  /**
   * Drawn opaque, a cornea or a lens would hide what it is there to show. Clear glass becomes a
   * thin grey metal, which reflects glass's 4% and scatters nothing; tinted glass keeps its colour.
   */
  private static Entry asGlass(Entry material) {
    Entry pbr = material.child("pbrMetallicRoughness");
    Entry transmission = material.extension("KHR_materials_transmission");
    double metallic = Channels.clamp(pbr.number("metallicFactor", 1));
    double clear =
        Channels.clamp(transmission.number("transmissionFactor", 0))
            * (pbr.has("metallicRoughnessTexture") ? 1 : 1 - metallic);
    // With a map, only some of it is glass, and most often little.
    if (clear == 0 || transmission.has("transmissionTexture")) {
      return material;
    }
    float[] color = Channels.clamp(pbr.numbers("baseColorFactor", 1, 1, 1, 1));
    double neutral = clear * Math.min(color[0], Math.min(color[1], color[2]));
    double dimming = 1 - (1 - 0.04 / GLASS_ALPHA) * neutral;
    double alpha = material.text("alphaMode", "").equals("BLEND") ? color[3] : 1;
    alpha *= 1 - (1 - GLASS_ALPHA) * (clear + neutral) / 2;
    Entry thinned =
        pbr.with(
                "baseColorFactor",
                List.of(color[0] * dimming, color[1] * dimming, color[2] * dimming, alpha))
            .with("metallicFactor", Math.max(metallic, neutral));
    return material.with("alphaMode", "BLEND").with("pbrMetallicRoughness", thinned.members());
  }
}
