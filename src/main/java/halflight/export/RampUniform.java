package halflight.export;

import halflight.export.image.RampStrip;
import halflight.export.text.TemplateFields;
import halflight.look.param.Group;
import halflight.look.param.RampParam;
import halflight.shading.Declarations;

/** One of a material's ramps, and the path of its strip. */
public record RampUniform(
    Group group, RampParam param, boolean isStepped, RampStrip strip, String path) {
  /** As in {@code skin_ramp}. */
  String name() {
    return group.name() + "_" + param.name();
  }

  /**
   * For a template: {@code name}; {@code function}, which the engine defines as {@code vec3
   * function(float position)}; {@code help}; {@code isStepped}; and the strip's {@code path},
   * {@code width} and {@code scale}.
   */
  TemplateFields fields() {
    return new TemplateFields()
        .put("name", name())
        .put("function", group.name() + Declarations.capitalized(param.name()))
        .put("help", param.help())
        .put("isStepped", isStepped)
        .put("path", path)
        .put("width", (double) RampStrip.WIDTH)
        .put("scale", strip.scale());
  }
}
