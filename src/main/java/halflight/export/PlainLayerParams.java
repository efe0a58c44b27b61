package halflight.export;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.technique.Plain;
import halflight.scene.Material;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.List;

/**
 * The uniforms of {@code pass/with-plain.glsl}: a Tuning's {@code masked} and {@code extensions}.
 */
final class PlainLayerParams {
  private static final Group MASKED = new Group("masked", "Where the mask is black");

  /** In the order of the struct {@code Extensions}. */
  private static final Group EXTENSIONS = new Group("extensions", "The file's glTF extensions");

  static {
    Plain.PARAMS.members().forEach(MASKED::add);
    EXTENSIONS.color("specularColor", "#ffffff", "Tints the highlights of what is not metal");
    EXTENSIONS.number("specular", 0, 1, 1, "Their strength");
    EXTENSIONS.color("sheenColor", "#000000", "The colour of cloth's sheen");
    EXTENSIONS.number("sheenRoughness", 0, 1, 0, "How far the sheen spreads from the outline");
    EXTENSIONS.number(
        "ior", 1, 3, 1.5, "The index of refraction, which sets how much is reflected");
    EXTENSIONS.number("clearcoat", 0, 1, 0, "Strength of the clear coat");
    EXTENSIONS.number("clearcoatRoughness", 0, 1, 0, "Its roughness");
    EXTENSIONS.number("clearcoatBump", -4, 4, 1, "Strength of its normal map");
  }

  private PlainLayerParams() {}

  static List<Uniform> uniforms(MaterialModel model, Material material, Values plain) {
    List<Uniform> uniforms = model.isMasked() ? Uniform.of(MASKED, plain) : new ArrayList<>();
    if (model.hasExtensions()) {
      int at = 0;
      for (Param param : EXTENSIONS.members()) {
        double[] value = new double[param instanceof ColorParam ? 3 : 1];
        for (int i = 0; i < value.length; i++) {
          value[i] = material.extras().extensions()[at++];
        }
        uniforms.add(new Uniform(EXTENSIONS, param, value));
      }
    }
    return uniforms;
  }
}
