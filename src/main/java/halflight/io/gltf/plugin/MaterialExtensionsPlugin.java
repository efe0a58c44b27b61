package halflight.io.gltf.plugin;

import halflight.color.Unorm;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.look.ModelLook;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** KHR_materials_specular, _ior, _sheen and _clearcoat, which {@code plain} draws. */
public final class MaterialExtensionsPlugin implements GltfPlugin {
  /** Past these a surface is a mirror anyway, and a shader's numbers would overflow. */
  private static final double MOST = 1000;

  @Override
  public void changeMaps(
      GltfObject material,
      Map<String, Texture> maps,
      Function<GltfObject, @Nullable Texture> textures) {
    GltfObject specular = material.extension("KHR_materials_specular");
    GltfObject sheen = material.extension("KHR_materials_sheen");
    GltfObject coat = material.extension("KHR_materials_clearcoat");
    if (material.ownExtras().has(ModelLook.BAKED_OCCLUSION)) {
      // The model is baked again, and unlike a map that bake follows a clip and hidden parts.
      maps.remove("occlusion");
    }
    // In the order of Material.FILES_OWN_MAPS. A strength with no tint is in the specular slot.
    GltfObject[] references = {
      specular.child("specularColorTexture"),
      specular.has("specularColorTexture")
          ? specular.child("specularTexture")
          : GltfObject.empty(""),
      coat.child("clearcoatTexture"),
      coat.child("clearcoatNormalTexture"),
      sheen.child("sheenColorTexture"),
      coat.child("clearcoatRoughnessTexture"),
      sheen.child("sheenRoughnessTexture")
    };
    for (int i = 0; i < references.length; i++) {
      Texture texture = textures.apply(references[i]);
      if (texture != null) {
        maps.put(Material.FILES_OWN_MAPS.get(i), texture);
      }
    }
  }

  @Override
  public float @Nullable [] extensions(GltfObject material) {
    GltfObject specular = material.extension("KHR_materials_specular");
    GltfObject sheen = material.extension("KHR_materials_sheen");
    GltfObject coat = material.extension("KHR_materials_clearcoat");
    double[] tint =
        material.ownExtras().has(ModelLook.DOUBLED_SPECULAR)
            ? new double[] {1, 1, 1}
            : specular.numbers("specularColorFactor", 1, 1, 1);
    float strength = Unorm.clamp(specular.number("specularFactor", 1));
    float[] sheenColor = Unorm.clamp(sheen.numbers("sheenColorFactor", 0, 0, 0));
    float ior = bounded(material.extension("KHR_materials_ior").number("ior", 1.5));
    float clearcoat = Unorm.clamp(coat.number("clearcoatFactor", 0));
    boolean isNeutral =
        tint[0] == 1
            && tint[1] == 1
            && tint[2] == 1
            && strength == 1
            && ior == 1.5f
            && !specular.has("specularColorTexture")
            && sheenColor[0] + sheenColor[1] + sheenColor[2] + clearcoat == 0;
    return isNeutral
        ? null
        : new float[] {
          bounded(tint[0]),
          bounded(tint[1]),
          bounded(tint[2]),
          strength,
          sheenColor[0],
          sheenColor[1],
          sheenColor[2],
          Unorm.clamp(sheen.number("sheenRoughnessFactor", 0)),
          ior,
          clearcoat,
          Unorm.clamp(coat.number("clearcoatRoughnessFactor", 0)),
          (float) coat.child("clearcoatNormalTexture").number("scale", 1)
        };
  }

  private static float bounded(double value) {
    return (float) Math.max(0, Math.min(value, MOST));
  }
}
