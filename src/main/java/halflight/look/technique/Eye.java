package halflight.look.technique;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import java.util.List;

/** An eye: the skin's ramp on the white, an iris below the cornea, and a sharp glint. */
public final class Eye implements Technique {
  public static final Group PARAMS = new Group("eye", "A wet eye, with depth in its iris");
  public static final ColorParam COLOR =
      PARAMS.under("White").featured().color("color", "#ffffff", "Multiplies the eye's colour");
  public static final RampParam RAMP =
      PARAMS.ramp(
          "ramp", Skin.STOPS, "The light's colour from night to day, in place of the cosine");
  public static final NumberParam LID_SHADE =
      PARAMS.featured().number("lidShade", 0, 1, 0.6, "How dark it is under the lids");

  public static final NumberParam IRIS_SIZE =
      PARAMS
          .under("Iris")
          .featured()
          .number("irisSize", 0.01, 1, 0.3, "The iris's width, as a share of the colour map's");
  public static final NumberParam IRIS_DEPTH =
      PARAMS
          .featured()
          .number("irisDepth", 0, 1, 0.45, "How far it lies below the cornea, in iris radii");
  public static final NumberParam IRIS_BRIGHTNESS =
      PARAMS.number("irisBrightness", 0, 4, 1, "Multiplies the iris's colour");
  public static final NumberParam CAUSTIC =
      PARAMS.number("caustic", 0, 4, 1, "Light that the cornea gathers on the iris's far side");

  public static final NumberParam GLINT =
      PARAMS
          .under("Glint")
          .featured()
          .number("glint", 0, 4, 1, "Brightness of the lights and surroundings in the wet surface");
  public static final NumberParam GLINT_SIZE =
      PARAMS.number("glintSize", 2, 60, 14, "°", "The least width that a light is mirrored with");
  public static final NumberParam BULGE =
      PARAMS.number("bulge", 0, 2, 0.7, "How far the cornea bulges, which draws the glint to it");
  public static final NumberParam CATCHLIGHT =
      PARAMS.number("catchlight", 0, 4, 1, "A glint of ambient light, from beside the camera");

  /** Light spreads about this far in the white. */
  private static final double SCATTER_MM = 2;

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("ramp", "eyeBase"),
        Layer.lit("caustic", "eyeCaustic"),
        Layer.highlight("glint", "eyeGlint"),
        Layer.ambient("ambient", "eyeAmbient"),
        Layer.reflection("reflection", "eyeReflection"));
  }

  @Override
  public List<Pass> passes(Values values) {
    return List.of(new Pass("mesh.vert", "eye.frag", Pass.Mode.SOLID));
  }

  @Override
  public double scatterMm(Values values) {
    return SCATTER_MM;
  }
}
