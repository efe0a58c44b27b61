package halflight.render.pass;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;

/** One step of a frame. It is made once for a scene, and asks for its programs then. */
public interface RenderPass {
  void draw(FrameContext frame, FrameTargets targets);
}
