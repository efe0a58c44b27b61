package halflight.render.pass;

import halflight.render.gl.DrawState;

/** The one list of passes. */
public final class RenderPasses {
  private RenderPasses() {}

  /** In the order in which they draw. */
  public static RenderPass[] of(SceneDraws scene) {
    return new RenderPass[] {
      new ShadowPass(scene),
      new ClearPass(),
      new DepthPrepass(scene),
      new OpaquePass(scene),
      new FloorPass(scene),
      new SeeThroughPass(scene),
      new AlphaBlendPass(scene, DrawState.BLENDED),
      new OverlayPass(scene),
      new ResolvePass(),
      new BloomPass(scene),
      new CompositePass(scene)
    };
  }
}
