package halflight.export;

import halflight.export.text.TemplateFields;
import halflight.look.param.Param;
import halflight.scene.Texture;

/**
 * An image in one of a material's slots.
 *
 * @param wrapU a WebGL wrap mode, as in {@link Texture}
 * @param isBlocky as in {@link Texture}, as is {@code uvSet}
 */
public record MapUniform(
    Param slot, ExportFile.Image image, int wrapU, int wrapV, boolean isBlocky, int uvSet) {
  /** As in {@code map_color}. */
  String name() {
    return "map_" + slot.name();
  }

  /**
   * For a template: {@code name}; {@code number}, which a pass asks for it by; {@code path}; {@code
   * isSrgb}; {@code isBlocky}; {@code hasMoreUvs}, with their swizzle {@code moreUvs}; {@code
   * wrapU} and {@code wrapV}, each "repeat", "clamp" or "mirror".
   */
  public TemplateFields fields() {
    return new TemplateFields()
        .put("name", name())
        .put("number", MapFiles.SLOTS.indexOf(slot))
        .put("path", image.path())
        .put("isSrgb", MapFiles.isSrgb(slot))
        .put("isBlocky", isBlocky)
        .put("hasMoreUvs", uvSet > 0)
        .put("moreUvs", uvSet == 1 ? "xy" : "zw")
        .put("wrapU", wrapName(wrapU))
        .put("wrapV", wrapName(wrapV));
  }

  static String wrapName(int wrap) {
    return wrap == Texture.CLAMP ? "clamp" : wrap == Texture.MIRROR ? "mirror" : "repeat";
  }
}
