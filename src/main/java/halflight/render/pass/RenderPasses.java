package halflight.render.pass;

/** The one list of passes. */
public final class RenderPasses {
  private RenderPasses() {}

  /** In the order in which they draw. */
  public static RenderPass[] of(SceneDraws scene) {
    AlphaBlendPass blend = new AlphaBlendPass(scene);
    return new RenderPass[] {
      blend::peel,
      new ShadowPass(scene),
      new ClearPass(),
      new DepthPrepass(scene),
      new OpaquePass(scene),
      new FloorPass(scene),
      new SeeThroughPass(scene),
      blend,
      new OverlayPass(scene),
      new ResolvePass(),
      new BloomPass(scene),
      new CompositePass(scene)
    };
  }
}
