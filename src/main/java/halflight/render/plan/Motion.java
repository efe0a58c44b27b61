package halflight.render.plan;

/** How a Look poses a model that has a rig. */
public interface Motion {
  /** Whether a clip or a weight takes it out of its own pose. If not, the rest is not asked. */
  boolean isPosed();

  /** Whether the pose changes with the clock. */
  boolean moves();

  /** The least height in the world that the model reaches in its whole clip. */
  float lowest();

  /**
   * The centre and the radius of a ball that holds the model at this time, in model space. Then how
   * far it is out of its own pose, from 0 to 1.
   */
  float[] stateAt(double seconds);
}
