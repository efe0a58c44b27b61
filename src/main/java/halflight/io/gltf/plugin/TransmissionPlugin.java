package halflight.io.gltf.plugin;

import halflight.color.Unorm;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import java.util.List;

/** KHR_materials_transmission, as a blend. */
public final class TransmissionPlugin implements GltfPlugin {
  /** Clear glass keeps this much alpha, so that it can still be seen. */
  private static final double GLASS_ALPHA = 0.2;

  /**
   * Drawn opaque, a cornea or a lens would hide what it is there to show. Clear glass becomes a
   * thin grey metal, which reflects glass's 4% and scatters nothing; tinted glass keeps its colour.
   */
  @Override
  public GltfObject rewrite(GltfObject material) {
    GltfObject pbr = material.child("pbrMetallicRoughness");
    GltfObject transmission = material.extension("KHR_materials_transmission");
    double metallic = Unorm.clamp(pbr.number("metallicFactor", 1));
    double clear =
        Unorm.clamp(transmission.number("transmissionFactor", 0))
            * (pbr.has("metallicRoughnessTexture") ? 1 : 1 - metallic);
    // With a transmission map only part of the surface is glass, usually a small part, so it stays
    // opaque.
    if (clear == 0 || transmission.has("transmissionTexture")) {
      return material;
    }
    float[] color = Unorm.clamp(pbr.numbers("baseColorFactor", 1, 1, 1, 1));
    double neutral = clear * Math.min(color[0], Math.min(color[1], color[2]));
    double dimming = 1 - (1 - 0.04 / GLASS_ALPHA) * neutral;
    double alpha = material.text("alphaMode", "").equals("BLEND") ? color[3] : 1;
    alpha *= 1 - (1 - GLASS_ALPHA) * (clear + neutral) / 2;
    GltfObject thinned =
        pbr.with(
                "baseColorFactor",
                List.of(color[0] * dimming, color[1] * dimming, color[2] * dimming, alpha))
            .with("metallicFactor", Math.max(metallic, neutral));
    return material.with("alphaMode", "BLEND").with("pbrMetallicRoughness", thinned.members());
  }
}
