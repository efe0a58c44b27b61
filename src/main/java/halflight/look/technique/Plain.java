package halflight.look.technique;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import java.util.List;

/** glTF's metallic-roughness material, for teeth, bark, cloth and metal. */
public final class Plain implements Technique {
  public static final Group PARAMS =
      new Group("plain", "The file's own metallic-roughness material");
  public static final ColorParam COLOR =
      PARAMS.color("color", "#ffffff", "Multiplies the file's colour");
  public static final ColorParam BARE_COLOR =
      PARAMS.color("bareColor", "#ffffff", "Multiplies it only where it has no colour map");
  public static final NumberParam ROUGHNESS =
      PARAMS.number("roughness", 0, 4, 1, "Multiplies the file's roughness");
  public static final NumberParam METALLIC =
      PARAMS.number("metallic", 0, 1, 1, "Multiplies the file's metalness");
  public static final NumberParam SPECULAR =
      PARAMS.number("specular", 0, 4, 1, "Brightness of highlights on what is not metal");
  public static final NumberParam FUZZ =
      PARAMS.number(
          "fuzz", 0, 1, 0, "Fibres that catch the light toward the outline of rough cloth");
  public static final NumberParam SATIN =
      PARAMS.number("satin", 0, 1, 0, "A soft highlight in the surface's own colour");
  public static final NumberParam BUMP = PARAMS.number("bump", 0, 4, 1, "Strength of the bump");

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("base", "plainBase"),
        Layer.highlight("specular", "plainSpecular"),
        Layer.ambient("ambient", "plainAmbient"),
        Layer.reflection("reflection", "plainReflection"));
  }
}
