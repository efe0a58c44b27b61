package halflight.look.technique;

/**
 * One drawing of a part.
 *
 * @param vertex a file in {@code shaders/pass}, as is {@code fragment}
 */
public record Pass(String vertex, String fragment, Mode mode) {
  public static final Pass OPAQUE = new Pass("mesh.vert", "opaque.frag", Mode.SOLID);

  /** How a pass meets what is already drawn. All parts' passes are drawn in this order. */
  public enum Mode {
    /** Hides what is behind it, and casts shadows. */
    SOLID,
    /** The nearest faces that look away, blended. */
    FAR_SIDE,
    /** The nearest faces that look this way, blended. It casts shadows. */
    NEAR_SIDE,
    /** The faces that look this way, blended over all else. */
    OVERLAY
  }

  /** Whether its vertices leave the mesh's surface, as a planet's do. */
  public boolean isDisplaced() {
    return !vertex.equals(OPAQUE.vertex);
  }
}
