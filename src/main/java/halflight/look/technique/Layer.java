package halflight.look.technique;

/**
 * One term of a technique's sum. Two functions may share a name, and then show as one layer.
 *
 * @param name as in {@code display.layer}
 * @param function GLSL, of a Surface, a Light or the Ambient, and the technique's values
 * @param isPerLight whether it runs for each light, or once for the environment
 * @param isHighlight whether the {@code diffuse} view leaves it out
 */
public record Layer(String name, String function, boolean isPerLight, boolean isHighlight) {
  public static final String FINAL = "final";
  public static final String DIFFUSE = "diffuse";

  static Layer lit(String name, String function) {
    return new Layer(name, function, true, false);
  }

  static Layer highlight(String name, String function) {
    return new Layer(name, function, true, true);
  }

  static Layer ambient(String name, String function) {
    return new Layer(name, function, false, false);
  }

  static Layer reflection(String name, String function) {
    return new Layer(name, function, false, true);
  }

  /** A layer that is a {@link Pass} of its own, and has no function in the sum. */
  static Layer pass(String name) {
    return new Layer(name, "", false, false);
  }

  public boolean isShownIn(String shown) {
    return shown.equals(FINAL) || shown.equals(name) || (shown.equals(DIFFUSE) && !isHighlight);
  }
}
