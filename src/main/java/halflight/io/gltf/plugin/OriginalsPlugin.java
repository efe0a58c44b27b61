package halflight.io.gltf.plugin;

import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.io.image.TextureConverter;
import halflight.json.BadInputException;
import halflight.look.ModelLook;
import halflight.scene.OriginalMaterial;
import halflight.scene.Texture;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps each material as its file has it, for an export. It must come before other plugins. */
public final class OriginalsPlugin implements GltfPlugin {
  private final List<OriginalMaterial> materials;
  private final TextureConverter converter;
  private final boolean isExported;
  private GltfObject latest = GltfObject.empty("");

  /** It adds to {@code materials}, in the order of the scene's. */
  public OriginalsPlugin(
      GltfObject root, List<OriginalMaterial> materials, TextureConverter converter) {
    isExported = "Halflight".equals(root.child("asset").members().get("generator"));
    this.materials = materials;
    this.converter = converter;
  }

  @Override
  public GltfObject rewrite(GltfObject material) {
    latest = material;
    return material;
  }

  @Override
  public void changeMaps(
      GltfObject rewritten,
      Map<String, Texture> maps,
      Function<GltfObject, @Nullable Texture> textures) {
    Map<String, Texture> found = new LinkedHashMap<>();
    collect(latest.child("extensions"), "extensions", textures, found);
    converter.include(found);
    materials.add(
        new OriginalMaterial(
            latest.members(), found, isExported && !latest.ownExtras().has(ModelLook.OWN_UV_SETS)));
  }

  private static void collect(
      GltfObject owner,
      String path,
      Function<GltfObject, @Nullable Texture> textures,
      Map<String, Texture> found) {
    owner
        .members()
        .forEach(
            (key, value) -> {
              if (value instanceof Map<?, ?> members && members.containsKey("index")) {
                Texture texture = read(owner.child(key), textures);
                if (texture != null) {
                  found.put(path + "/" + key, texture);
                }
              } else if (value instanceof Map) {
                collect(owner.child(key), path + "/" + key, textures, found);
              }
            });
  }

  /** The viewer never read it, so a fault in it must not refuse a model that is on screen. */
  private static @Nullable Texture read(
      GltfObject reference, Function<GltfObject, @Nullable Texture> textures) {
    try {
      return textures.apply(reference);
    } catch (BadInputException broken) {
      return null;
    }
  }
}
