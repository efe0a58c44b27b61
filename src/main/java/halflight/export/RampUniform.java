package halflight.export;

import halflight.look.param.Group;
import halflight.look.param.RampParam;
import halflight.shading.Declarations;

/** One of a material's ramps, and the path of its strip. */
public record RampUniform(
    Group group, RampParam param, boolean isStepped, Strip strip, String path) {
  /** As in {@code skin_ramp}. */
  String name() {
    return group.name() + "_" + param.name();
  }

  /**
   * For a template: {@code name}; {@code function}, which the engine defines as {@code vec3
   * function(float position)}; {@code help}; {@code isStepped}; and the strip's {@code path},
   * {@code width} and {@code scale}.
   */
  Fields fields() {
    return new Fields()
        .put("name", name())
        .put("function", group.name() + Declarations.capitalized(param.name()))
        .put("help", param.help())
        .put("isStepped", isStepped)
        .put("path", path)
        .put("width", (double) Strip.WIDTH)
        .put("scale", strip.scale());
  }
}
