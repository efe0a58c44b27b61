package halflight.io.gltf.plugin;

import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.io.image.TextureConverter;
import halflight.scene.Texture;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Specular maps that must be made anew: specular-glossiness, and a strength held in alpha. */
public final class SpecularPlugin implements GltfPlugin {
  private static final String GLOSSY = "KHR_materials_pbrSpecularGlossiness";

  private final TextureConverter converter;

  public SpecularPlugin(TextureConverter converter) {
    this.converter = converter;
  }

  @Override
  public GltfObject rewrite(GltfObject material) {
    return material.child("extensions").has(GLOSSY)
        ? material.with(
            "pbrMetallicRoughness", new SpecularGloss(material.extension(GLOSSY)).asMetal())
        : material;
  }

  @Override
  public void changeMaps(
      GltfObject material,
      Map<String, Texture> maps,
      Function<GltfObject, @Nullable Texture> textures) {
    if (material.child("extensions").has(GLOSSY)) {
      SpecularGloss glossy = new SpecularGloss(material.extension(GLOSSY));
      glossy.mixMaps(maps, textures.apply(glossy.glossReference()), converter);
    }
    Texture tint = maps.get("specular");
    if (tint == null || tint.file().length == 0) {
      Texture strength =
          textures.apply(material.extension("KHR_materials_specular").child("specularTexture"));
      Texture grey =
          converter.mix(
              "specular",
              strength,
              null,
              (texel, white) -> ((texel >>> 24) * 0x010101) | 0xff000000);
      if (grey != null) {
        maps.put("specular", grey);
      }
    }
  }
}
