package halflight.studio.state.animation;

/**
 * Where a looping clip is at each time of the clock.
 *
 * @param duration the clip's, in its own seconds
 * @param speed of its seconds to the clock's; backward below 0
 */
public record Timeline(double duration, double speed) {
  /** Whether the pose changes as the clock runs. */
  public boolean moves() {
    return duration > 0 && speed != 0;
  }

  /** The clock's seconds to one loop, if it {@link #moves}. */
  public double period() {
    return duration / Math.abs(speed);
  }

  /** From the clip's start, in its own seconds. */
  public double position(double time) {
    return moves() ? speed * time - duration * Math.floor(speed * time / duration) : 0;
  }

  /** The first time at which the clip is at a position. */
  public double timeAt(double position) {
    return !moves() || position == 0 ? 0 : (speed > 0 ? position : position - duration) / speed;
  }
}
