package halflight.look;

import halflight.look.param.Group;
import halflight.look.param.NumberParam;

/** The wind, which moves each vertex by its own weights. */
public final class Wind {
  public static final Group PARAMS = new Group("wind", "What sways leaves, branches and grass");
  public static final NumberParam STRENGTH =
      PARAMS.number("strength", 0, 3, 0, "0 is still air, 1 a fresh breeze");
  public static final NumberParam AZIMUTH =
      PARAMS.number("azimuth", -360, 360, 90, "°", "Where it blows toward");
  public static final NumberParam SPEED = PARAMS.number("speed", 0, 4, 1, "How fast things sway");

  private Wind() {}
}
