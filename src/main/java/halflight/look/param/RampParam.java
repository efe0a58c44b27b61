package halflight.look.param;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A colour ramp over −1 to 1: an interpolation, and up to 32 stops in any order. */
public final class RampParam extends Group {
  public static final Group STOP = new Group("stop", "One colour of a ramp");
  public static final NumberParam POSITION =
      STOP.number("position", -1, 1, 0, "N·L: −1 is midnight, 0 the terminator, 1 noon");
  public static final ColorParam COLOR = STOP.color("color", "#ffffff", "The light's colour there");

  public static final NumberParam INTENSITY =
      STOP.number("intensity", 0, 32, 1, "Multiplies that colour; above 1, the ramp adds light");

  public static final ChoiceParam INTERPOLATION =
      new ChoiceParam(
          "interpolation",
          List.of("smooth", "linear", "stepped"),
          "How the colour goes from stop to stop");

  private final ListParam stops;

  RampParam(String name, List<Object> initial, String help) {
    super(name, help);
    add(INTERPOLATION);
    stops = add(new ListParam("stops", STOP, 1, 32, initial, "The colours, by position"));
  }

  /** A ramp of these {@link #stop}s, as the JSON of a partial Look. */
  public static Map<String, Object> withStops(Object... stops) {
    return Map.of("stops", List.of(stops));
  }

  /** A stop, as JSON. */
  public static Object stop(double position, String color) {
    Map<String, Object> stop = new LinkedHashMap<>();
    stop.put(POSITION.name(), position);
    stop.put(COLOR.name(), color);
    stop.put(INTENSITY.name(), INTENSITY.fallback());
    return stop;
  }

  public ListParam stops() {
    return stops;
  }
}
