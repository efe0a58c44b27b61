package halflight.look.technique;

import java.util.Collection;

/**
 * One draw of a part. {@code vertex} and {@code fragment} are files in {@code shaders/pass}.
 *
 * @param map the slot without whose map it has nothing to draw; empty if it needs none
 */
public record Pass(String vertex, String fragment, Mode mode, String map) {
  public static final Pass OPAQUE = new Pass("mesh.vert", "opaque.frag", Mode.SOLID);

  /**
   * How a pass is combined with what is already drawn. All parts' passes are drawn in this order.
   */
  public enum Mode {
    /** Hides what is behind it, and casts shadows. */
    SOLID,
    /** The nearest back faces, blended. */
    FAR_SIDE,
    /** The nearest front faces, blended. It casts shadows. */
    NEAR_SIDE,
    /** Front faces, blended over everything else. */
    OVERLAY
  }

  public Pass(String vertex, String fragment, Mode mode) {
    this(vertex, fragment, mode, "");
  }

  /** Whether it is drawn for a part that has maps in these slots. */
  public boolean isDrawnWith(Collection<String> slots) {
    return map.isEmpty() || slots.contains(map);
  }

  /** Whether its vertices leave the mesh's surface, as a planet's do. */
  public boolean isDisplaced() {
    return !vertex.equals(OPAQUE.vertex);
  }
}
