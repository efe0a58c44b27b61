package halflight.look;

import halflight.look.param.ChoiceParam;
import halflight.look.param.FileDefaultParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import java.util.List;

/** How a part is drawn, whatever its technique. */
public final class SurfaceSettings {
  public static final Group PARAMS = new Group("surface", "How it is drawn, under any technique");
  public static final ChoiceParam ALPHA =
      PARAMS.choice(
          "alpha",
          List.of(FileDefaultParam.FILE, "opaque", "cutout", "blend"),
          "What transparency does: nothing, cut out leaves and cards, or blend glass and hair");
  public static final FileDefaultParam CUTOFF =
      PARAMS.orFile(
          PARAMS.number("cutoff", 0, 1, 0.5, "A cut-out ends where alpha falls below this"));
  public static final FileDefaultParam TWO_SIDED =
      PARAMS.orFile(
          PARAMS.flag(
              "twoSided", false, "Whether back faces show, as on double-sided leaves and cloth"));
  public static final NumberParam OCCLUSION =
      PARAMS.number("occlusion", 0, 1, 1, "Strength of the baked ambient occlusion");
  public static final FlagParam VISIBLE =
      PARAMS.flag("visible", true, "Off hides it, with its shadow and its share of the bake");

  private SurfaceSettings() {}
}
