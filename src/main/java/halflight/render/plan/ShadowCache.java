package halflight.render.plan;

import halflight.json.Json;
import halflight.look.Look;
import org.jspecify.annotations.Nullable;

/**
 * Knows what the shadow maps hold: an array of depth layers, with a layer to each light that casts.
 * A layer is redrawn only when its light or a caster has moved.
 */
public final class ShadowCache {
  /** The array that a set of lights needs. */
  public record Layout(int layers, int size, boolean needs24Bits) {
    public static Layout of(LightMasks lights, boolean hasGround) {
      int layers = lights.shadowLayer(lights.count());
      // With many lights each shadow matters less, and full-size maps would take 134 MB.
      int size = layers == 0 && !hasGround ? 3 : layers <= 4 ? 2048 : 1024;
      // Perspective crowds depths together, so a point or a spot needs more bits than a sun.
      return new Layout(
          layers + (hasGround ? 1 : 0), size, (lights.shadow() & lights.local()) != 0);
    }
  }

  /**
   * The view of the model from below, for its contact shadow. It has the layer after the lights'.
   */
  public static final int FROM_BELOW = Look.MAX_LIGHTS;

  /** By light, and then {@link #FROM_BELOW}. */
  public final ShadowView[] views = new ShadowView[FROM_BELOW + 1];

  private @Nullable ScenePlan last;
  private double lastSeconds;
  private boolean isBelowStale;

  public ShadowCache() {
    for (int i = 0; i < views.length; i++) {
      views[i] = new ShadowView();
    }
  }

  /** Aims the views, and returns a bit for each whose layer must now be redrawn. */
  public int update(ScenePlan plan, double seconds, @Nullable Jitter jitter, boolean isDraft) {
    boolean areAllStale =
        (plan.castersMove && seconds != lastSeconds) || (plan != last && !castsAsLast(plan));
    last = plan;
    lastSeconds = seconds;
    int stale = 0;
    for (int i = 0; i < plan.lights.size(); i++) {
      boolean hasMoved = views[i].follow(plan.lights.get(i), plan, seconds, jitter, isDraft);
      stale |= hasMoved || areAllStale ? 1 << i : 0;
    }
    isBelowStale |= areAllStale;
    if (plan.hasGround && jitter != null) {
      isBelowStale |= views[FROM_BELOW].lookUp(plan.casterCenter, plan.casterRadius);
      stale |= isBelowStale ? 1 << FROM_BELOW : 0;
      isBelowStale = false;
    }
    return stale & (plan.lightMasks.shadow() | 1 << FROM_BELOW);
  }

  private boolean castsAsLast(ScenePlan plan) {
    return last != null
        && plan.lightMasks.shadow() == last.lightMasks.shadow()
        && Layout.of(plan.lightMasks, plan.hasGround)
            .equals(Layout.of(last.lightMasks, last.hasGround))
        && Json.areEqual(plan.casters, last.casters);
  }
}
