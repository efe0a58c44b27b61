package halflight.render.plan;

/** How a Look poses a model that has a rig. */
public interface Motion {
  /** Whether a clip or a weight takes it out of its own pose. If not, the rest is not asked. */
  boolean isPosed();

  /** Whether the pose changes with the clock. */
  boolean moves();

  /** The least height in the world that the model reaches in its whole clip. */
  float lowest();

  /** In model space: the centre and the radius of a ball that holds the model at this time. */
  float[] ballAt(double seconds);
}
