package halflight.render.pass;

/** Clears the samples, and leaves them bound for the passes that draw meshes. */
final class ClearPass implements RenderPass {
  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    targets.samples.clear();
  }
}
