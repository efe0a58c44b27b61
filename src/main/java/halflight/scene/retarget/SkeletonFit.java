package halflight.scene.retarget;

import halflight.scene.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * How the rest pose of a source skeleton lies on that of a target: the turn between the two files'
 * axes, the ratio of their sizes, and a rotation for each joint. Joints go by the source's numbers.
 */
final class SkeletonFit {
  /** The mean cosine between bones of one pose, and between an A-pose's and a T-pose's. */
  private static final double SAME_POSE = 0.999;

  private static final double LIKE_POSE = 0.8;

  /** Conventions for a joint's axes differ by quarter turns, and bodies by far less than this. */
  private static final double SAME_AXES_RADIANS = Math.toRadians(30);

  /** From a joint to one of its children, in each world. */
  private record Bone(int joint, Vector3d source, Vector3d target) {}

  /** From the source's world to the target's. */
  final Quaterniond axes = new Quaterniond();

  /** Lengths in the target's world to one in the source's. */
  final double scale;

  /** The first joint at which the skeleton branches, or else its top. */
  final int hips;

  /** False where the source rests in some frame of its clip, and so says nothing of its stance. */
  final boolean restsAlike;

  private final RestPose source;
  private final RestPose target;
  private final int[] matches;

  /** Of each joint, in the source's order: the nearest joint above it, or {@link Node#NONE}. */
  private final Map<Integer, Integer> parents;

  private final List<Bone> bones = new ArrayList<>();
  private final Map<Integer, Quaterniond> turns = new LinkedHashMap<>();

  SkeletonFit(RestPose source, RestPose target, int[] matches, Map<Integer, Integer> parents) {
    this.source = source;
    this.target = target;
    this.matches = matches;
    this.parents = parents;
    hips = findHips();
    parents.forEach(this::addBone);
    findAxes();
    restsAlike = likeness(axes) > LIKE_POSE;
    scale = findScale();
    if (likeness(axes) < SAME_POSE) {
      parents.keySet().forEach(joint -> turns.put(joint, alongBones(joint)));
      if (haveSameAxes()) {
        parents.keySet().forEach(joint -> turns.put(joint, axesToAxes(joint)));
      }
    }
  }

  /** Takes a joint of the source, at rest in its world, to the target's at rest in the other. */
  Quaterniond turn(int joint) {
    return new Quaterniond(turns.getOrDefault(joint, axes));
  }

  Quaterniond turnAbove(int joint) {
    return turn(parents.getOrDefault(joint, Node.NONE));
  }

  private int findHips() {
    Map<Integer, Integer> children = new LinkedHashMap<>();
    parents.values().forEach(parent -> children.merge(parent, 1, Integer::sum));
    for (int joint : parents.keySet()) {
      if (children.getOrDefault(joint, 0) > 1) {
        return joint;
      }
    }
    return parents.keySet().iterator().next();
  }

  /** The way from a root to the hips is no bone: it is where the character happens to stand. */
  private void addBone(int child, int joint) {
    if (joint >= hips) {
      Vector3d from = source.position(child).sub(source.position(joint));
      Vector3d to = target.position(matches[child]).sub(target.position(matches[joint]));
      if (from.length() > 0 && to.length() > 0) {
        bones.add(new Bone(joint, from, to));
      }
    }
  }

  /** Tries every way to turn one set of axes into another, as from Z up, or to face backwards. */
  private void findAxes() {
    // A margin, so that a skeleton which fits several ways stays as it is.
    double best = Math.max(likeness(axes) + 0.05, LIKE_POSE);
    double quarter = Math.PI / 2;
    for (int i = 0; i < 64; i++) {
      Quaterniond tried =
          new Quaterniond()
              .rotateY((i >> 4) * quarter)
              .rotateZ(((i >> 2) & 3) * quarter)
              .rotateX((i & 3) * quarter);
      if (likeness(tried) > best) {
        best = likeness(tried) + 1e-6;
        axes.set(tried);
      }
    }
  }

  /** The mean cosine between the two skeletons' bones, in which long ones count for more. */
  private double likeness(Quaterniond turn) {
    double sum = 0;
    double total = 0;
    for (Bone bone : bones) {
      sum += turn.transform(bone.source, new Vector3d()).normalize().dot(bone.target);
      total += bone.target.length();
    }
    return bones.isEmpty() ? 1 : sum / total;
  }

  /** By the legs where both stand on them, so that feet neither slide nor sink; else by all. */
  private double findScale() {
    double from = 0;
    double to = 0;
    for (Bone bone : bones) {
      from += bone.source.length();
      to += bone.target.length();
    }
    double legsFrom = 0;
    double legsTo = 0;
    for (int joint : parents.keySet()) {
      if (joint > hips) {
        Vector3d down = axes.transform(source.position(hips).sub(source.position(joint)));
        legsFrom = Math.max(legsFrom, down.y);
        legsTo =
            Math.max(legsTo, target.position(matches[hips]).y - target.position(matches[joint]).y);
      }
    }
    if (restsAlike && legsFrom > 0.05 * from && legsTo > 0.05 * to) {
      return legsTo / legsFrom;
    }
    return bones.isEmpty() ? 1 : to / from;
  }

  /** The least turn, beyond its parent's, that lays a joint's bones along the target's. */
  private Quaterniond alongBones(int joint) {
    Quaterniond turn = turnAbove(joint);
    List<Bone> own = new ArrayList<>(bones);
    own.removeIf(bone -> bone.joint != joint);
    for (int step = 0; step < 50 && !own.isEmpty(); step++) {
      Vector3d torque = new Vector3d();
      for (Bone bone : own) {
        Vector3d now = turn.transform(bone.source, new Vector3d()).normalize();
        torque.add(now.cross(bone.target).div(bone.target.length() * own.size()));
      }
      turn.premul(new Quaterniond(torque.x / 2, torque.y / 2, torque.z / 2, 1)).normalize();
    }
    return turn;
  }

  /**
   * Bones cannot tell how a limb is twisted. Where two rigs point their joints' axes the same way,
   * as all of Mixamo's do, those axes can.
   */
  private boolean haveSameAxes() {
    double sum = 0;
    for (int joint : parents.keySet()) {
      sum += 2 * Math.acos(Math.min(1, Math.abs(turn(joint).dot(axesToAxes(joint)))));
    }
    return sum < SAME_AXES_RADIANS * parents.size();
  }

  private Quaterniond axesToAxes(int joint) {
    return joint < hips
        ? new Quaterniond(axes)
        : target.rotation(matches[joint]).mul(source.rotation(joint).conjugate());
  }
}
