package halflight.rig;

import halflight.scene.Affine;
import halflight.scene.ChannelSampler;
import halflight.scene.Clip;
import halflight.scene.Node;
import halflight.scene.Transform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hierarchy as one clip poses it. Setting its time allocates nothing. */
final class NodePose {
  /** In seconds; 0 for the file's own pose. */
  final double duration;

  private final List<Node> nodes;
  private final Transform[] locals;
  private final Affine[] worlds;

  /** By node. Those that the clip leaves alone are the node's own array. */
  private final double[][] morphWeights;

  /** Whether the clip moves a node, or one above it. */
  private final boolean[] isMoved;

  private final ChannelSampler[] samplers;

  /** The array that each sampler writes to. */
  private final double[][] driven;

  private final Affine local = new Affine();

  NodePose(List<Node> nodes, @Nullable Clip clip) {
    this.nodes = nodes;
    duration = clip == null ? 0 : clip.duration();
    locals = new Transform[nodes.size()];
    worlds = new Affine[nodes.size()];
    morphWeights = new double[nodes.size()][];
    isMoved = new boolean[nodes.size()];
    for (int i = 0; i < locals.length; i++) {
      locals[i] = nodes.get(i).transform();
      morphWeights[i] = nodes.get(i).morphWeights();
      worlds[i] = new Affine();
      place(i);
    }
    List<Clip.Channel> channels = clip == null ? List.of() : clip.channels();
    samplers = new ChannelSampler[channels.size()];
    driven = new double[channels.size()][];
    for (int i = 0; i < samplers.length; i++) {
      samplers[i] = new ChannelSampler(channels.get(i));
      driven[i] = drive(channels.get(i), samplers[i].width);
    }
    for (int i = 0; i < isMoved.length; i++) {
      isMoved[i] |= nodes.get(i).parent() != Node.NONE && isMoved[nodes.get(i).parent()];
    }
  }

  /** From the clip's start, with no looping. */
  void setTime(double seconds) {
    for (int i = 0; i < samplers.length; i++) {
      samplers[i].sample(seconds, driven[i]);
    }
    for (int i = 0; i < isMoved.length; i++) {
      if (isMoved[i]) {
        place(i);
      }
    }
  }

  Affine world(int node) {
    return worlds[node];
  }

  boolean isMoved(int node) {
    return isMoved[node];
  }

  double morphWeight(int node, int target) {
    return target < morphWeights[node].length ? morphWeights[node][target] : 0;
  }

  private double[] drive(Clip.Channel channel, int width) {
    int node = channel.node();
    if (channel.property() == Clip.Property.MORPH_WEIGHTS) {
      morphWeights[node] = new double[width];
      return morphWeights[node];
    }
    if (!isMoved[node]) {
      isMoved[node] = true;
      locals[node] = locals[node].inParts();
    }
    return switch (channel.property()) {
      case TRANSLATION -> locals[node].translation();
      case ROTATION -> locals[node].rotation();
      default -> locals[node].scale();
    };
  }

  private void place(int node) {
    int parent = nodes.get(node).parent();
    if (parent == Node.NONE) {
      locals[node].toMatrix(worlds[node]);
    } else {
      worlds[parent].times(locals[node].toMatrix(local), worlds[node]);
    }
  }
}
