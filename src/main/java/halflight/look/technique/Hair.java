package halflight.look.technique;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import java.util.List;

/** Hair, brows and lashes: two highlights across the strands, wrapped light, and a halo. */
public final class Hair implements Technique {
  public static final Group PARAMS = new Group("hair", "Hair, with highlights across its strands");
  public static final ColorParam COLOR =
      PARAMS.under("Colour").featured().color("color", "#ffffff", "Multiplies the hair's colour");
  public static final ColorParam BARE_COLOR =
      PARAMS.color("bareColor", "#ffffff", "Multiplies it only where it has no colour map");
  public static final NumberParam WRAP =
      PARAMS.number("wrap", 0, 1, 0.6, "How far light gets round the hair, and into its shadows");
  public static final NumberParam SCATTER_MM =
      PARAMS.number("scatterMm", 0, 20, 5, "mm", "How far light spreads into a shadow's edge");

  public static final NumberParam SHINE =
      PARAMS
          .under("Highlights")
          .featured()
          .number("shine", 0, 4, 1, "Brightness of the first highlight, in the light's colour");
  public static final ColorParam SHINE_COLOR =
      PARAMS.color("shineColor", "#f4f6ff", "The first highlight's tint");
  public static final NumberParam SHEEN =
      PARAMS
          .featured()
          .number("sheen", 0, 4, 1, "Brightness of the second highlight, in the hair's colour");
  public static final NumberParam ROUGHNESS =
      PARAMS.featured().number("roughness", 0.05, 1, 0.3, "The highlights' width");
  public static final NumberParam SHIFT =
      PARAMS.number("shift", -30, 30, 10, "°", "Moves the first highlight up, and the second down");

  public static final NumberParam ANGLE =
      PARAMS
          .under("Strands")
          .featured()
          .number("angle", -90, 90, 0, "°", "Turns the strands, which run along the UVs' V");
  public static final NumberParam FOLLOW_MAPS =
      PARAMS.number(
          "followMaps", 0, 1, 1, "How far strands follow the lines in the normal or colour map");
  public static final NumberParam FALL =
      PARAMS.number("fall", 0, 1, 0, "How far strands hang straight down, whatever the UVs");
  public static final NumberParam STRANDS =
      PARAMS.number("strands", 0, 2, 1, "How far generated strands break up the highlights");
  public static final NumberParam STRAND_MM =
      PARAMS.number("strandMm", 0.1, 10, 0.6, "mm", "The width of the generated strands");
  public static final NumberParam BUMP = PARAMS.number("bump", 0, 4, 1, "Strength of the bump");

  public static final NumberParam GLOW =
      PARAMS
          .under("Back light")
          .featured()
          .number("glow", 0, 8, 1, "Brightness of the halo when a light is behind");
  public static final NumberParam GLOW_POWER =
      PARAMS.number("glowPower", 1, 50, 4, "Higher shows the halo only nearer to the light");

  /** Light gets through about this much hair. */
  private static final double REACH_MM = 40;

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("base", "hairBase"),
        Layer.lit("glow", "hairGlow"),
        Layer.highlight("shine", "hairShine"),
        Layer.highlight("sheen", "hairSheen"),
        Layer.ambient("ambient", "hairAmbient"),
        Layer.reflection("reflection", "hairReflection"));
  }

  @Override
  public List<Pass> passes(Values values) {
    return List.of(new Pass("mesh.vert", "hair.frag", Pass.Mode.SOLID));
  }

  @Override
  public double scatterMm(Values values) {
    return values.get(SCATTER_MM);
  }

  @Override
  public double reachMm(Values values) {
    return REACH_MM;
  }

  @Override
  public boolean isVolume() {
    return true;
  }
}
