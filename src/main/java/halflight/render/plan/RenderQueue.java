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
    return switch (this) {
      case SURFACE -> mode == Pass.Mode.SOLID || mode == Pass.Mode.NEAR_SIDE;
      case SHADOW_CASTER -> SURFACE.holds(draw) && draw.part().instance.castsShadow();
      case CUT_OUT -> mode == Pass.Mode.SOLID && variant.isCutOut();
      case OPAQUE -> mode == Pass.Mode.SOLID && !variant.isAlphaBlended();
      case ALPHA_BLENDED -> mode == Pass.Mode.SOLID && variant.isAlphaBlended();
      case FAR_SIDE -> mode == Pass.Mode.FAR_SIDE;
      case NEAR_SIDE -> mode == Pass.Mode.NEAR_SIDE;
      case OVERLAY -> mode == Pass.Mode.OVERLAY;
    };
  }
}
