package halflight.build.generate.rig;

import static halflight.build.generate.Curves.smoothstep;
import static halflight.build.generate.rig.AlienSkeleton.CHEST;
import static halflight.build.generate.rig.AlienSkeleton.HEAD;
import static halflight.build.generate.rig.AlienSkeleton.NECK;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;

/**
 * The alien at rest: it breathes, looks at the viewer, hears something on its other side, and
 * settles. Every curve is 0 at the loop's start, so the clip begins in the model's own pose.
 */
public final class AlienIdle {
  private static final double LOOP = 12;
  private static final int BREATHS = 3;

  /** A move of the head to a new pitch, yaw and roll, in degrees. */
  private record Glance(double start, double seconds, double pitch, double yaw, double roll) {}

  /** An animal turns its head quickly and then holds it, rather than swinging it to and fro. */
  private static final List<Glance> GLANCES =
      List.of(
          new Glance(1.0, 1.3, 4, -15, 1),
          new Glance(3.1, 1.5, 5, -17, -7),
          new Glance(5.9, 0.9, -4, 17, 2),
          new Glance(7.5, 0.8, -5.5, 12, 4),
          new Glance(9.2, 2.2, 0, 0, 0));

  /** It blinks as its gaze moves, and once more when it has been startled. */
  private static final double[] BLINKS = {1.05, 4.7, 5.9, 9.3};

  private AlienIdle() {}

  public static GeneratedClip clip() {
    Map<String, DoubleFunction<Vector3d>> turns = new HashMap<>();
    // The neck follows the head, and rocks back with each breath, which the head makes up for.
    turns.put(NECK, t -> gaze(t - 0.2).mul(0.35).add(-0.9 * breath(t), 0, 0.6 * wave(t, 1, 0)));
    turns.put(HEAD, t -> gaze(t).mul(0.65).add(drift(t)).add(0.7 * breath(t), 0, 0));
    for (int side : new int[] {1, -1}) {
      for (int i = 0; i < AlienSkeleton.FIN_JOINTS.size(); i++) {
        int index = i;
        turns.put(AlienSkeleton.fin(side, i), t -> fin(t, side, index));
      }
    }
    return new GeneratedClip(
        "Idle",
        LOOP,
        turns,
        Map.of(NECK, t -> new Vector3d(0, 0.22, 0.08).mul(breath(t))),
        Map.of(CHEST, t -> new Vector3d(0.012, 0.035, 0.035).mul(breath(t)).add(1, 1, 1)),
        Map.of(AlienSkeleton.BLINK, AlienIdle::blink, AlienSkeleton.THROAT, AlienIdle::throat));
  }

  private static Vector3d gaze(double t) {
    Vector3d gaze = new Vector3d();
    Vector3d before = new Vector3d();
    for (Glance glance : GLANCES) {
      Vector3d after = new Vector3d(glance.pitch, glance.yaw, glance.roll);
      // It sets off faster than it arrives.
      double share = 1 - Math.pow(1 - smoothstep(0, glance.seconds, t - glance.start), 2);
      gaze.fma(share, new Vector3d(after).sub(before));
      before = after;
    }
    return gaze;
  }

  /** So that a held head is never quite still. */
  private static Vector3d drift(double t) {
    return new Vector3d(
        0.3 * wave(t, 5, 1), 0.5 * wave(t, 2, 2) + 0.2 * wave(t, 7, 0), 0.3 * wave(t, 4, 4));
  }

  /** From 0 to 1. The breath in is shorter than the breath out, and each has its own depth. */
  private static double breath(double t) {
    double phase = (t * BREATHS / LOOP) % 1;
    double depth = 0.85 - 0.15 * Math.cos(2 * Math.PI * (t - 1) / LOOP);
    return depth * smoothstep(0, 0.4, phase) * smoothstep(1, 0.42, phase);
  }

  /** A ripple runs down the fin. It trails as the head turns, and spreads in alarm. */
  private static Vector3d fin(double t, int side, int index) {
    double ripple =
        3 * wave(t, 2 * BREATHS, 0.4 * side - 1.1 * index) + wave(t, 13, side - 1.7 * index);
    double late = t - 0.06 * index;
    double trail = 0.7 * (gaze(late - 0.3).y - gaze(late - 0.08).y);
    double alarm = smoothstep(5.7, 6.05, late) * smoothstep(9, 6.8, late);
    double shiver = alarm * smoothstep(7.4, 6.2, late) * 1.8 * Math.sin(19 * late);
    double forward = ripple + 11 * alarm + shiver + 3 * breath(t);
    double spread = (1 - index) * (6 * alarm + 1.5 * breath(t));
    return new Vector3d(spread, trail - side * forward, side * 0.5 * spread);
  }

  /** The lids fall faster than they lift. */
  private static double blink(double t) {
    double shut = 0;
    for (double start : BLINKS) {
      shut += smoothstep(0, 0.1, t - start) * smoothstep(0.42, 0.15, t - start);
    }
    return shut;
  }

  /** It fills with each breath, and gulps once the alarm is over. */
  private static double throat(double t) {
    return 0.45 * breath(t) + 0.7 * smoothstep(7.9, 8.15, t) * smoothstep(8.7, 8.2, t);
  }

  /** A sine with a whole number of cycles in the loop, less its value at the start. */
  private static double wave(double t, int cycles, double phase) {
    return Math.sin(2 * Math.PI * cycles * t / LOOP + phase) - Math.sin(phase);
  }
}
