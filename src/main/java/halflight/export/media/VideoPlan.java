package halflight.export.media;

import halflight.look.Animation;
import halflight.look.Look;

/**
 * What happens in a video. The model may turn and its clip may play, and all else stands still, so
 * that the last frame leads into the first.
 *
 * @param turns whether the model turns once round
 * @param clipSeconds the length of the clip, in its own seconds; 0 to hold the pose
 * @param loops how many times the clip plays through; backward below 0
 */
public record VideoPlan(int frames, boolean turns, double clipSeconds, double loops) {
  /** One turn, in the pose that the model is in. */
  public static VideoPlan turn(int seconds) {
    return new VideoPlan(seconds * Turntable.FRAMES_PER_SECOND, true, 0, 0);
  }

  /** The clip once through, at a speed that is not 0. */
  public static VideoPlan loop(double clipSeconds, double speed, boolean turns) {
    return new VideoPlan(frames(clipSeconds / speed), turns, clipSeconds, Math.signum(speed));
  }

  /** One turn over the nearest whole number of loops; over its start, of a far longer clip. */
  public static VideoPlan turnWithClip(int seconds, double clipSeconds, double speed) {
    double loops = seconds * speed / clipSeconds;
    if (Math.abs(loops) >= 0.5) {
      loops = Math.signum(loops) * Math.floor(Math.abs(loops) + 0.5);
    }
    return new VideoPlan(frames(loops * clipSeconds / speed), true, clipSeconds, loops);
  }

  /** The time at which every frame is drawn, where the view's is {@code seconds}. */
  public double time(double seconds) {
    return clipSeconds == 0 ? seconds : Math.max(seconds, clipSeconds / Animation.SPEED.max());
  }

  /**
   * The pose is that of time × speed. Since the clock also moves the lights and the wind, it is the
   * speed that differs from frame to frame.
   */
  public Look frame(Look look, double seconds, int index) {
    double share = (double) index / frames;
    Look turned = Turntable.frame(look, seconds, turns ? share : 0);
    if (clipSeconds == 0) {
      return turned;
    }
    double position = clipSeconds * (loops * share - Math.floor(loops * share));
    return turned.with("animation.speed", Animation.SPEED.clamp(position / time(seconds)));
  }

  private static int frames(double seconds) {
    return (int) Math.max(1, Math.rint(Math.abs(seconds) * Turntable.FRAMES_PER_SECOND));
  }
}
