package halflight.render.plan;

import halflight.mesh.Roundness;
import org.joml.Matrix4f;

/** One part of one instance, in the world. */
public final class PlacedPart {
  public final ResolvedScene.Instance instance;
  public final ResolvedScene.ShadedPart shaded;
  public final boolean isScenery;
  final boolean hasWind;
  public final float radius;
  public final ShaderVariant variant;

  /** From model space to the world. {@link ScenePlan#setTime} keeps it up to date. */
  public final Matrix4f transform;

  PlacedPart(
      ResolvedScene.Instance instance,
      ResolvedScene.ShadedPart shaded,
      boolean isScenery,
      boolean hasWind,
      Roundness roundness,
      Matrix4f transform) {
    this.instance = instance;
    this.shaded = shaded;
    this.isScenery = isScenery;
    this.hasWind = hasWind;
    this.transform = transform;
    radius = roundness.radius();
    variant = ShaderVariant.of(shaded, roundness.isBall());
  }

  /**
   * What stands in until there is a bake, as a share of the box's diagonal. Only a sheet may glow
   * by then, and two-sided scenery is blades and leaves.
   */
  public float unbakedThickness() {
    boolean isSheet =
        (variant.isCutOut() && !variant.isAlphaBlended()) || (isScenery && variant.isTwoSided());
    return isSheet ? 0 : 0.5f;
  }
}
