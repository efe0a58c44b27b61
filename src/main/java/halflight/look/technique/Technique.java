package halflight.look.technique;

import halflight.look.param.Group;
import halflight.look.param.Values;
import java.util.List;

/**
 * A way to shade. Its maths is in {@code shaders/NAME.glsl}, which defines {@code NAMESurface} and
 * the function of each of its layers.
 */
public interface Technique {
  Group params();

  List<Layer> layers();

  /** What draws a part with these values, in order. */
  default List<Pass> passes(Values values) {
    return List.of(Pass.OPAQUE);
  }

  /** How far light spreads under the surface, which blurs the edges of shadows. */
  default double scatterMm(Values values) {
    return 0;
  }

  /**
   * The greatest thickness that light gets through. For anything thicker, the shadow at the light's
   * entry point is not looked up.
   */
  default double reachMm(Values values) {
    return 0;
  }

  /** Whether its cards stand for a volume, in which light spreads, and are not sheets. */
  default boolean isVolume() {
    return false;
  }

  /** Whether its maps are equirectangular, and so must not wrap vertically. */
  default boolean isEquirectangular() {
    return false;
  }

  /** Whether the picture changes with the clock. */
  default boolean moves(Values values) {
    return false;
  }
}
