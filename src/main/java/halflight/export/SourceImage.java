package halflight.export;

import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.scene.Texture;
import java.util.List;

/**
 * An image as a slot reads it.
 *
 * @param texture a model's own image; or, without a file, one that the Look or the model names
 * @param source the slot's value, with the settings that are still to be applied to the image
 * @param packed the images whose channels it is made of, by {@link GltfPacking}; mostly empty
 * @param isCutOut whether it is a colour map whose clear texels are not seen
 */
public record SourceImage(
    Texture texture, MapParam slot, MapSource source, List<SourceImage> packed, boolean isCutOut) {
  public SourceImage(Texture texture, MapParam slot, MapSource source, List<SourceImage> packed) {
    this(texture, slot, source, packed, false);
  }

  public boolean isModelsOwn() {
    return texture.file().length > 0;
  }

  public boolean isBuiltIn() {
    return !isModelsOwn() && !AssetParam.isFile(texture.name());
  }

  /** Equal for two that have the same texels once their settings are applied. */
  public String key() {
    String settings = source.isPlain() ? "" : slot.name() + source.channel() + source.invert();
    List<String> members =
        packed.stream().map(each -> each.slot.name() + " " + each.key()).toList();
    return isModelsOwn()
        + " "
        + isCutOut
        + " "
        + settings
        + " "
        + texture.name()
        + String.join("\n", members);
  }
}
