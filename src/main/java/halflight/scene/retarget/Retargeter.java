package halflight.scene.retarget;

import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Makes the clips of one skeleton drive another. Each key is mapped by itself, and linearly, so the
 * times, steps and tangents stay as they were. The target keeps its own bones' lengths.
 */
public final class Retargeter {

  private final List<Node> nodes;
  private final RestPose source;
  private final RestPose target;
  private final int[] matches;

  private final SkeletonFit fit;

  /** {@code clips} drive {@code nodes}, and have passed {@link JointMatch#check} for the target. */
  public Retargeter(List<Node> nodes, List<Clip> clips, List<Node> targetNodes) {
    this.nodes = nodes;
    source = new RestPose(nodes);
    target = new RestPose(targetNodes);
    boolean[] isKeyed = new boolean[nodes.size()];
    clips.forEach(clip -> clip.channels().forEach(channel -> isKeyed[channel.node()] = true));
    matches = JointNames.match(nodes, inSkeleton(isKeyed), targetNodes);
    fit = new SkeletonFit(source, target, matches, jointParents(isKeyed));
  }

  /** The channels of one of the clips, for the target's nodes. There may be none. */
  public List<Clip.Channel> channels(Clip clip) {
    List<Clip.Channel> channels = new ArrayList<>();
    for (Clip.Channel channel : clip.channels()) {
      int node = matches[channel.node()];
      if (node != Node.NONE && channel.property() != Clip.Property.MORPH_WEIGHTS) {
        channels.add(
            new Clip.Channel(
                node,
                channel.property(),
                channel.interpolation(),
                channel.times(),
                values(channel)));
      }
    }
    return channels;
  }

  /**
   * Those that are keyed, or lie above or below one that is. A mesh must not take a joint's match.
   */
  private boolean[] inSkeleton(boolean[] isKeyed) {
    boolean[] isMember = isKeyed.clone();
    for (int i = 0; i < isMember.length; i++) {
      isMember[i] |= nodes.get(i).parent() != Node.NONE && isMember[nodes.get(i).parent()];
    }
    for (int i = isMember.length - 1; i >= 0; i--) {
      if (isMember[i] && nodes.get(i).parent() != Node.NONE) {
        isMember[nodes.get(i).parent()] = true;
      }
    }
    return isMember;
  }

  /** The joints are the matched nodes that are keyed, or lie below one that is. */
  private Map<Integer, Integer> jointParents(boolean[] isKeyed) {
    Map<Integer, Integer> parents = new LinkedHashMap<>();
    int[] nearest = new int[nodes.size()];
    for (int i = 0; i < nearest.length; i++) {
      int parent = nodes.get(i).parent();
      nearest[i] = parent == Node.NONE ? Node.NONE : nearest[parent];
      if (matches[i] != Node.NONE && (isKeyed[i] || nearest[i] != Node.NONE)) {
        parents.put(i, nearest[i]);
        nearest[i] = i;
      }
    }
    return parents;
  }

  private Attribute values(Clip.Channel channel) {
    int joint = channel.node();
    int node = matches[joint];
    // From the space of the source's parent to the target's, and from the target's joint to its
    // own.
    Quaterniond outer =
        target
            .parentRotation(node)
            .conjugate()
            .mul(fit.turnAbove(joint))
            .mul(source.parentRotation(joint));
    Quaterniond inner =
        fit.turn(joint).mul(source.rotation(joint)).conjugate().mul(target.rotation(node));
    return switch (channel.property()) {
      case ROTATION -> mapped(channel, new double[4], key -> rotation(outer, key, inner));
      case SCALE -> mapped(channel, new double[3], key -> scale(joint, key, inner));
      default -> translations(channel, outer);
    };
  }

  private static double[] rotation(Quaterniond outer, double[] key, Quaterniond inner) {
    Quaterniond q = new Quaterniond(key[0], key[1], key[2], key[3]).premul(outer).mul(inner);
    return new double[] {q.x, q.y, q.z, q.w};
  }

  /** Each of the target's axes stretches as the nearest of the source's does. */
  private double[] scale(int joint, double[] key, Quaterniond inner) {
    double[] from = source.local(joint).scale();
    double[] scale = target.local(matches[joint]).scale().clone();
    for (int axis = 0; axis < 3; axis++) {
      int nearest = inner.transform(new Vector3d().setComponent(axis, 1)).maxComponent();
      scale[axis] *= key[nearest] / (from[nearest] == 0 ? 1 : from[nearest]);
    }
    return scale;
  }

  /** A joint leaves its own rest by as much as the source's does, in proportion. */
  private Attribute translations(Clip.Channel channel, Quaterniond outer) {
    int joint = channel.node();
    int node = matches[joint];
    double unit = target.parentScale(node) == 0 ? 1 : target.parentScale(node);
    double ratio = fit.scale * source.parentScale(joint) / unit;
    UnaryOperator<double[]> carry = key -> xyz(outer.transform(new Vector3d(key)).mul(ratio));
    Vector3d offset = new Vector3d(target.local(node).translation());
    offset.sub(new Vector3d(carry.apply(source.local(joint).translation())));
    if (joint == fit.hips && !fit.restsAlike) {
      // Both files have their ground at 0, so a clip that starts in a crouch stays low.
      Vector3d apart = fit.axes.transform(source.position(joint)).mul(fit.scale);
      apart.sub(target.position(node));
      offset.add(target.parentRotation(node).conjugate().transform(apart).div(unit));
    }
    return mapped(channel, xyz(offset), carry);
  }

  /** Every element goes through {@code linear}, and all but the tangents gain {@code offset}. */
  private static Attribute mapped(
      Clip.Channel channel, double[] offset, UnaryOperator<double[]> linear) {
    Attribute values = channel.values();
    int width = offset.length;
    float[] out = new float[values.count * width];
    double[] element = new double[width];
    for (int i = 0; i < values.count; i++) {
      for (int c = 0; c < width; c++) {
        element[c] = values.get(i, c);
      }
      double[] result = linear.apply(element);
      for (int c = 0; c < width; c++) {
        out[i * width + c] = (float) (result[c] + (isTangent(channel, i) ? 0 : offset[c]));
      }
    }
    return new FloatAttribute(out, width);
  }

  private static boolean isTangent(Clip.Channel channel, int element) {
    return channel.interpolation() == Clip.Interpolation.CUBIC && element % 3 != 1;
  }

  private static double[] xyz(Vector3d v) {
    return new double[] {v.x, v.y, v.z};
  }
}
