package halflight.rig;

import halflight.look.Animation;
import halflight.look.param.Values;
import halflight.scene.Bounds;
import halflight.scene.Clip;
import java.util.Collections;
import java.util.Map;
import org.joml.Vector3d;

/** Plays a rig as a Look asks, and measures it for the floor, the shadows and the camera. */
public final class RigPlayer {
  /** The ball stays about the origin until the mesh is this far off, so its shadows keep still. */
  private static final double SLACK = 0.4;

  /** A damaged clip may fling a vertex out of all range. */
  private static final double MOST_RADIUS = 1000;

  /** A mesh counts as wholly out of its own pose once a vertex has moved this far. */
  private static final double OUT_OF_POSE = 0.004;

  public final RigPose pose;

  /** Whether the Look names a clip or a morph that the rig has. */
  public final boolean isPosed;

  /** The least height that the mesh reaches in the whole clip. */
  public final double lowest;

  /** At the last time: as {@code Motion.stateAt} gives it. */
  public final float[] state = new float[5];

  private final double speed;
  private final float[] hull;
  private final float[] ownHull;
  private double clipSeconds = Double.NaN;

  /** {@code up} is the world's upright direction, in model space. */
  public RigPlayer(Rig rig, Values animation, Map<String, ?> morphs, Vector3d up) {
    Clip clip = rig.clip(animation.get(Animation.CLIP));
    pose = new RigPose(rig, clip, morphs, animation.get(Animation.IN_PLACE) ? up : null);
    speed = animation.get(Animation.SPEED);
    isPosed = clip != null || !Collections.disjoint(morphs.keySet(), rig.morphNames());
    hull = new float[3 * rig.hull().length];
    ownHull = new float[hull.length];
    new RigPose(rig).hull(ownHull);
    double[] least = {MOST_RADIUS};
    pose.sweep(
        points -> {
          for (int at = 0; at < points.length; at += 3) {
            double height = up.dot(points[at], points[at + 1], points[at + 2]);
            least[0] = height < least[0] ? height : least[0];
          }
        });
    lowest = Math.max(least[0], -MOST_RADIUS);
  }

  /** Whether the pose changes with the clock. */
  public boolean moves() {
    return speed != 0 && pose.duration() > 0;
  }

  /** Poses the rig for the clock's time, and returns the time in the clip. */
  public double setTime(double seconds) {
    double duration = pose.duration();
    double played = seconds * speed;
    double looped = duration > 0 ? played - duration * Math.floor(played / duration) : 0;
    if (looped != clipSeconds) {
      clipSeconds = looped;
      pose.setTime(looped);
      measure();
    }
    return looped;
  }

  private void measure() {
    pose.hull(hull);
    double[] center = Bounds.of(hull).center();
    double offset = Vector3d.length(center[0], center[1], center[2]);
    double share = Math.min(offset / SLACK - 1, 1);
    for (int axis = 0; axis < 3; axis++) {
      state[axis] = share > 0 && offset < MOST_RADIUS ? (float) (share * center[axis]) : 0;
    }
    double farthest = 0;
    double moved = 0;
    for (int at = 0; at < hull.length; at += 3) {
      double squared =
          Vector3d.lengthSquared(
              hull[at] - state[0], hull[at + 1] - state[1], hull[at + 2] - state[2]);
      farthest = squared > farthest ? squared : farthest;
      moved =
          Math.max(
              moved,
              Vector3d.lengthSquared(
                  hull[at] - ownHull[at],
                  hull[at + 1] - ownHull[at + 1],
                  hull[at + 2] - ownHull[at + 2]));
    }
    state[3] = (float) Math.min(Math.sqrt(farthest), MOST_RADIUS);
    state[4] = moved < OUT_OF_POSE * OUT_OF_POSE ? (float) (Math.sqrt(moved) / OUT_OF_POSE) : 1;
  }
}
