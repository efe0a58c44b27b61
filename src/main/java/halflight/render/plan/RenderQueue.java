package halflight.render.plan;

import halflight.look.technique.Pass;

/** The lists that draws are sorted into. A draw may be in several, and each keeps their order. */
public enum RenderQueue {
  /** Each part's own surface, as the eye and the lights first meet it. */
  SURFACE,
  SHADOW_CASTER,
  /** Solids that are cut out or blended by their alpha. */
  CUT_OUT,
  /** Solids that are not blended. */
  OPAQUE,
  ALPHA_BLENDED,
  FAR_SIDE,
  NEAR_SIDE,
  OVERLAY;

  public boolean holds(Draw draw) {
    Pass.Mode mode = draw.pass().mode();
    ShaderVariant variant = draw.part().variant;
    boolean isSolid = mode == Pass.Mode.SOLID;
    if (this == SURFACE || this == SHADOW_CASTER) {
      return (isSolid || mode == Pass.Mode.NEAR_SIDE)
          && (this == SURFACE || draw.part().instance.castsShadow());
    }
    if (isSolid) {
      return this == (variant.isAlphaBlended() ? ALPHA_BLENDED : OPAQUE)
          || (this == CUT_OUT && variant.isCutOut());
    }
    return this
        == (mode == Pass.Mode.FAR_SIDE
            ? FAR_SIDE
            : mode == Pass.Mode.NEAR_SIDE ? NEAR_SIDE : OVERLAY);
  }
}
