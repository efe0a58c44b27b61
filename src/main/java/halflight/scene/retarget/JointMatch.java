package halflight.scene.retarget;

import halflight.json.BadInputException;
import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Whether a model has the joints that some clips need. */
public final class JointMatch {
  private static final int MOST_NAMED = 12;

  private JointMatch() {}

  /**
   * The names of the joints that move. Exporters key every joint, even a bone's tip, so one that is
   * keyed and still counts only in a clip that is a single pose.
   */
  public static List<String> needed(List<Node> nodes, List<Clip> clips) {
    Set<String> keyed = new LinkedHashSet<>();
    Set<String> moved = new LinkedHashSet<>();
    for (Clip clip : clips) {
      for (Clip.Channel channel : clip.channels()) {
        if (channel.property() != Clip.Property.MORPH_WEIGHTS) {
          (moves(channel) ? moved : keyed).add(nodes.get(channel.node()).name());
        }
      }
    }
    return new ArrayList<>(moved.isEmpty() ? keyed : moved);
  }

  /**
   * Returns a sentence about the joints that the model lacks; empty if it has them all.
   *
   * @throws BadInputException naming them, if it lacks so many that the skeleton is another
   */
  public static String check(List<String> needed, List<String> ofModel) {
    if (needed.isEmpty()) {
      throw new BadInputException("it has no clip that moves a joint");
    }
    Set<String> keys = new LinkedHashSet<>();
    ofModel.forEach(name -> keys.add(JointNames.key(name)));
    keys.remove("");
    List<String> missing = new ArrayList<>(needed);
    missing.removeIf(name -> keys.contains(JointNames.key(name)));
    int found = needed.size() - missing.size();
    // A hand without fingers is still worth moving, but a chance match of "Head" is not.
    if (found == 0 || 2 * found < Math.min(needed.size(), keys.size())) {
      throw new BadInputException("it is for another skeleton: " + lacks(missing));
    }
    return missing.isEmpty() ? "" : lacks(missing);
  }

  private static String lacks(List<String> missing) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < Math.min(missing.size(), MOST_NAMED); i++) {
      names.add(missing.get(i).isEmpty() ? "(unnamed)" : missing.get(i));
    }
    int more = missing.size() - names.size();
    return (names.size() == 1 ? "the model lacks the joint " : "the model lacks the joints ")
        + String.join(", ", names)
        + (more > 0 ? " and " + more + " more" : "");
  }

  private static boolean moves(Clip.Channel channel) {
    Attribute values = channel.values();
    // A cubic key's value lies between its two tangents.
    int stride = channel.interpolation() == Clip.Interpolation.CUBIC ? 3 : 1;
    for (int i = stride / 2; i < values.count; i += stride) {
      for (int c = 0; c < values.width; c++) {
        double start = values.get(stride / 2, c);
        if (Math.abs(values.get(i, c) - start) > 1e-4 * (1 + Math.abs(start))) {
          return true;
        }
      }
    }
    return false;
  }
}
