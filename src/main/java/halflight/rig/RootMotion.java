package halflight.rig;

import halflight.scene.Affine;
import halflight.scene.Clip;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * A clip's travel along the ground: the path of the highest node that carries much of the mesh
 * away. A walk's sway is no part of it, so the feet do not slide sideways when the travel is taken
 * out.
 */
final class RootMotion {
  /** A node that strays less than this, in model units, is only shifting its weight. */
  private static final double LEAST_TRAVEL = 0.15;

  /** A hand that reaches out carries less of the mesh than this. */
  private static final double LEAST_SHARE = 0.25;

  /** The path is averaged over about one stride, and keeps no more sway than a stride has. */
  private static final double STRIDE_SECONDS = 1;

  private static final double MOST_SWAY = 0.05;

  private static final double SAMPLES_A_SECOND = 16;
  private static final int MOST_SAMPLES = 512;

  /** How far the root strays from where it starts; 0 if nothing travels. */
  final double travel;

  private final Rig rig;
  private final Vector3d up;
  private final int root;
  private final boolean[] isCarried;
  private final double duration;
  private final Vector3d home = new Vector3d();

  /** The root's place at even steps from the clip's start to its end. */
  private final Vector3d[] path;

  private final Vector3d mean = new Vector3d();
  private final Vector3d sample = new Vector3d();
  private final Affine matrix = new Affine();

  /** {@code up} is in model space, and of unit length. */
  RootMotion(Rig rig, Clip clip, Vector3d up) {
    this.rig = rig;
    this.up = up;
    NodePose pose = new NodePose(rig.nodes(), clip);
    duration = pose.duration;
    int steps = (int) Math.max(16, Math.min(duration * SAMPLES_A_SECOND, MOST_SAMPLES));
    List<Integer> candidates = candidates(clip);
    Vector3d[] homes = new Vector3d[candidates.size()];
    Vector3d[][] paths = new Vector3d[candidates.size()][steps + 1];
    for (int i = 0; i < homes.length; i++) {
      homes[i] = onGround(pose, candidates.get(i), new Vector3d());
    }
    for (int step = 0; step <= steps && homes.length > 0; step++) {
      pose.setTime(duration * step / steps);
      for (int i = 0; i < homes.length; i++) {
        paths[i][step] = onGround(pose, candidates.get(i), new Vector3d());
      }
    }
    int found = 0;
    while (found < homes.length && strays(paths[found]) < LEAST_TRAVEL) {
      found++;
    }
    boolean travels = found < homes.length;
    root = travels ? candidates.get(found) : Node.NONE;
    path = travels ? paths[found] : new Vector3d[0];
    travel = strays(path);
    if (travels) {
      home.set(homes[found]);
    }
    isCarried = new boolean[rig.nodes().size()];
    for (int i = 0; i < isCarried.length; i++) {
      int parent = rig.nodes().get(i).parent();
      isCarried[i] = i == root || (parent != Node.NONE && isCarried[parent]);
    }
  }

  /** Whether a node is the root, or lies below it. */
  boolean carries(int node) {
    return isCarried[node];
  }

  /** Writes what brings the root back to where the file's own pose has it, in model space. */
  void correction(NodePose pose, double seconds, Vector3d out) {
    if (root == Node.NONE) {
      out.zero();
      return;
    }
    Vector3d place = onGround(pose, root, out);
    Vector3d sway = place.sub(smoothed(seconds), mean);
    sway.div(Math.max(1, sway.length() / MOST_SWAY));
    out.negate().add(home).add(sway);
  }

  /** The path's mean about a time. Past either end, the path goes on as the next loop would. */
  private Vector3d smoothed(double seconds) {
    int taps = (int) SAMPLES_A_SECOND;
    int steps = path.length - 1;
    double window = Math.min(STRIDE_SECONDS, duration);
    mean.zero();
    for (int tap = 0; tap < taps; tap++) {
      double loops = (seconds + window * ((tap + 0.5) / taps - 0.5)) / duration;
      double whole = Math.floor(loops);
      double at = (loops - whole) * steps;
      int step = Math.min((int) at, steps - 1);
      mean.add(path[step].lerp(path[step + 1], at - step, sample));
      mean.fma(whole, path[steps].sub(path[0], sample));
    }
    return mean.div(taps);
  }

  /** The nodes that the clip translates and that carry enough of the mesh, highest first. */
  private List<Integer> candidates(Clip clip) {
    double[] shares = new double[rig.nodes().size()];
    RigVertices vertices = rig.vertices();
    int stride = 1 + vertices.count() / 4096;
    for (int vertex = 0; vertex < vertices.count(); vertex += stride) {
      shares[rig.joints().get(vertices.mainJoint(vertex)).node()] +=
          (double) stride / vertices.count();
    }
    boolean[] isTranslated = new boolean[shares.length];
    for (Clip.Channel channel : clip.channels()) {
      isTranslated[channel.node()] |=
          channel.property() == Clip.Property.TRANSLATION && Keys.vary(channel);
    }
    List<Integer> candidates = new ArrayList<>();
    for (int node = shares.length - 1; node >= 0; node--) {
      int parent = rig.nodes().get(node).parent();
      if (parent != Node.NONE) {
        shares[parent] += shares[node];
      }
      if (isTranslated[node] && shares[node] >= LEAST_SHARE) {
        candidates.add(0, node);
      }
    }
    return candidates;
  }

  private Vector3d onGround(NodePose pose, int node, Vector3d out) {
    double[] m = rig.joints().get(0).outer().times(pose.world(node), matrix).m;
    out.set(m[12], m[13], m[14]);
    return out.fma(-out.dot(up), up);
  }

  private static double strays(Vector3d[] path) {
    double farthest = 0;
    for (Vector3d place : path) {
      farthest = Math.max(farthest, place.distance(path[0]));
    }
    return farthest;
  }
}
