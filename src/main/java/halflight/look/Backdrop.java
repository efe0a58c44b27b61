package halflight.look;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import java.util.List;

/** What is seen behind the model. */
public final class Backdrop {
  public static final Group PARAMS = new Group("backdrop", "What is seen behind the model");
  public static final ChoiceParam TYPE =
      PARAMS.choice(
          "type",
          List.of("transparent", "color", "gradient", "environment"),
          "What is behind the model");
  public static final ColorParam COLOR =
      PARAMS.color("color", "#242a31", "The colour, or the middle of the gradient");
  public static final ColorParam EDGE_COLOR =
      PARAMS.color("edgeColor", "#0e1013", "The gradient's colour in the corners");
  public static final NumberParam BLUR =
      PARAMS.number("blur", 0, 1, 0, "Softens a panorama where it is the backdrop");
  public static final NumberParam STARS = PARAMS.number("stars", 0, 4, 0, "Brightness of stars");
  public static final NumberParam FLOOR =
      PARAMS.number("floor", 0, 1, 0, "How dark shadows fall on an unseen floor; 0 has no floor");

  private Backdrop() {}
}
