package halflight.render.pass;

import halflight.render.draw.SceneDraws;

/** The passes of a frame, in the order in which they draw. */
public final class RenderPasses {
  private RenderPasses() {}

  /** These make the picture of a moving frame, or one sample of a still. */
  public static RenderPass[] ofMeshes(SceneDraws scene) {
    AlphaBlendPass blend = new AlphaBlendPass(scene);
    return new RenderPass[] {
      blend::peel,
      new ShadowPass(scene),
      new GatherPass(scene),
      new ClearPass(scene),
      new DepthPrepass(scene),
      new OpaquePass(scene),
      new FloorPass(scene),
      new SeeThroughPass(scene),
      blend,
      new OverlayPass(scene),
      new ResolvePass()
    };
  }

  /** These put a picture on the canvas. */
  public static RenderPass[] ofPicture(SceneDraws scene) {
    return new RenderPass[] {new CloudPass(scene), new BloomPass(scene), new CompositePass(scene)};
  }
}
