package halflight.look;

import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.TextParam;

/** Which of the model's clips plays, and how. */
public final class Animation {
  public static final Group PARAMS = new Group("animation", "The clip that plays");

  public static final TextParam CLIP =
      PARAMS.add(new TextParam("clip", "Its name. With none, the model keeps its file's own pose"));
  public static final NumberParam SPEED =
      PARAMS.number("speed", -4, 4, 1, "How fast it plays; backward below 0");
  public static final FlagParam IN_PLACE =
      PARAMS.flag("inPlace", false, "Takes out a walk's travel");

  private Animation() {}
}
