package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;

/**
 * Blends the parts that have alpha from back to front, in each pixel's own order, so nothing is
 * sorted and any pose will do. {@link #peel} finds the depths of the nearest few layers. Those cut
 * the view into slices, and the parts are drawn once for each slice. Every fragment falls in just
 * one, so edges keep their samples. Only the last slice, which holds all that is left, has no
 * order.
 */
final class AlphaBlendPass implements RenderPass {
  private static final int MAX_PEELS = 4;
  private static final int DRAFT_PEELS = 2;

  /** Each peel draws the parts twice more, so a crown of blended leaves gets fewer. */
  private static final int PEELED_INDICES = 1_200_000;

  /** The terms of {@code uLayerBounds} in {@code host/layers.glsl}. */
  private static final int NEARER = 1;

  private static final int FARTHER = 2;
  private static final int PEELING = 4;

  private final GpuDraw[] draws;

  /** 0 if no part has alpha. */
  private final int mostPeels;

  AlphaBlendPass(SceneDraws scene) {
    draws = scene.queue(RenderQueue.ALPHA_BLENDED);
    int indices = 0;
    for (GpuDraw draw : scene.queue(RenderQueue.SURFACE)) {
      indices += draw.part.variant.isAlphaBlended() ? draw.part.shaded.part().indexCount() : 0;
    }
    mostPeels = indices == 0 ? 0 : Math.max(1, Math.min(PEELED_INDICES / indices, MAX_PEELS));
  }

  /** Depth peeling, with one sample. It comes before any other pass draws a blended part. */
  void peel(FrameContext frame, FrameTargets targets) {
    for (int layer = 0; layer < peels(frame); layer++) {
      // The first has no bound, but its samplers too need a texture other than the target.
      int nearer = layer == 0 ? 1 : layer - 1;
      bound(frame, targets, nearer, nearer, layer == 0 ? PEELING : PEELING + NEARER);
      targets.layer(layer).framebuffer().clear();
      for (GpuDraw draw : draws) {
        draw.drawDepth(
            frame, frame.viewProjection, draw.hiddenFaces, /* isAlphaToCoverage= */ false);
      }
    }
    frame.layerBounds = 0;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    DrawState.BLENDED.apply(frame.gl);
    int peels = peels(frame);
    for (int slice = peels; slice >= 0 && peels > 0; slice--) {
      boolean isRest = slice == peels;
      int bounds = (slice > 0 ? NEARER : 0) + (isRest ? 0 : FARTHER);
      bound(frame, targets, Math.max(slice - 1, 0), Math.min(slice, peels - 1), bounds);
      for (GpuDraw draw : draws) {
        // In what is left, back faces first is the best guess.
        if (isRest && draw.hiddenFaces == NONE) {
          draw.shade(frame, FRONT);
        }
      }
      for (GpuDraw draw : draws) {
        draw.shade(frame, isRest ? BACK : draw.hiddenFaces);
      }
    }
    frame.layerBounds = 0;
  }

  private int peels(FrameContext frame) {
    return frame.isDraft ? Math.min(mostPeels, DRAFT_PEELS) : mostPeels;
  }

  private static void bound(
      FrameContext frame, FrameTargets targets, int nearer, int farther, int bounds) {
    frame.textures.put("uNearerLayer", targets.layer(nearer).texture());
    frame.textures.put("uFartherLayer", targets.layer(farther).texture());
    frame.layerBounds = bounds;
  }
}
