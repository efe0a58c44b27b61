package halflight.export;

import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.scene.Texture;

/**
 * An image as a slot reads it.
 *
 * @param texture a model's own image; or, without a file, one that the Look or the model names
 * @param source the slot's value, with the settings that are still to be applied to the image
 */
public record SourceImage(Texture texture, MapParam slot, MapSource source) {
  public boolean isModelsOwn() {
    return texture.file().length > 0;
  }

  /** Equal for two that have the same texels once their settings are applied. */
  public String key() {
    String settings = source.isPlain() ? "" : slot.name() + source.channel() + source.invert();
    return isModelsOwn() + " " + settings + " " + texture.name();
  }
}
