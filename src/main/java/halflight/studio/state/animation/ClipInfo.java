package halflight.studio.state.animation;

import halflight.studio.state.edit.Extent;
import halflight.studio.state.edit.Trees;
import java.util.List;

/**
 * What the element tells of a clip. Lengths are in half-diagonals of the model.
 *
 * @param duration in seconds
 * @param bounds of all its poses
 * @param travel how far it takes the model over the ground in one loop
 * @param file the Look's name for the file that it comes from; empty for the model's own
 */
public record ClipInfo(
    String name, double duration, Extent bounds, Extent boundsInPlace, double travel, String file) {
  /** Less than this is a sway or a step aside, which stays in view without help. */
  private static final double FAR = 0.25;

  public static ClipInfo of(Object json) {
    return new ClipInfo(
        (String) Trees.get(json, List.of("name")),
        (Double) Trees.get(json, List.of("duration")),
        extent(Trees.get(json, List.of("bounds"))),
        extent(Trees.get(json, List.of("boundsInPlace"))),
        (Double) Trees.get(json, List.of("travel")),
        Trees.get(json, List.of("file")) instanceof String file ? file : "");
  }

  public boolean travels() {
    return travel > FAR;
  }

  private static Extent extent(Object json) {
    return new Extent(Trees.vector(json, "center"), Trees.vector(json, "size"));
  }
}
