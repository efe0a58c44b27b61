package halflight.export;

import halflight.export.text.TemplateFields;
import halflight.look.param.Param;
import halflight.scene.Texture;

/**
 * An image in one of a material's slots.
 *
 * @param wrapU a WebGL wrap mode, as in {@link Texture}
 * @param isBlocky as in {@link Texture}
 */
public record MapUniform(
    Param slot, ExportFile.Image image, int wrapU, int wrapV, boolean isBlocky) {
  /** As in {@code map_color}. */
  String name() {
    return "map_" + slot.name();
  }

  /**
   * For a template: {@code name}; {@code number}, which a pass asks for it by; {@code path}; {@code
   * isSrgb}; {@code isBlocky}; {@code wrapU} and {@code wrapV}, each "repeat", "clamp" or "mirror".
   */
  TemplateFields fields() {
    return new TemplateFields()
        .put("name", name())
        .put("number", MapFiles.SLOTS.indexOf(slot))
        .put("path", image.path())
        .put("isSrgb", MapFiles.isSrgb(slot))
        .put("isBlocky", isBlocky)
        .put("wrapU", wrapName(wrapU))
        .put("wrapV", wrapName(wrapV));
  }

  static String wrapName(int wrap) {
    return wrap == Texture.CLAMP ? "clamp" : wrap == Texture.MIRROR ? "mirror" : "repeat";
  }
}
