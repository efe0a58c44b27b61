package halflight.render;

import halflight.look.Camera;
import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.gl.Device;
import halflight.render.pass.RenderPass;
import halflight.render.plan.FrameParams;
import halflight.render.plan.Jitter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One picture of a scene, with the targets that hold it. It begins as a moving frame. While nothing
 * changes it can be refined: jittered samples are averaged, and their mean fades in.
 */
public final class RenderView {
  /** About the size of a view, so that a large picture has the halo that was tuned. */
  private static final double HALO_SIDE = 1280;

  /** In pixels. Where the target has four samples of its own, they cover the rest of each. */
  private static final double MULTISAMPLED_JITTER = 0.35;

  private final Device device;
  private final boolean isOnScreen;
  private final FrameContext frame;
  private @Nullable FrameTargets targets;

  /** What the targets hold, and how many samples of it. */
  private @Nullable GpuScene shown;

  private @Nullable Camera shownCamera;
  private double shownSeconds;
  private int samples;
  private int wanted = 1;

  RenderView(Device device, FrameContext frame, boolean isOnScreen) {
    this.isOnScreen = isOnScreen;
    this.device = device;
    this.frame = frame;
  }

  /** Whether it holds a picture of just this. */
  public boolean holds(GpuScene scene, FrameParams params) {
    return scene == shown
        && params.camera == shownCamera
        && (params.seconds == shownSeconds || !scene.moves())
        && targets != null
        && targets.serves(params.tile[2], params.tile[3], false);
  }

  public int samples() {
    return samples;
  }

  /** How many the still that it holds is to have. */
  public int wanted() {
    return wanted;
  }

  /** Draws a moving frame. */
  public void draw(GpuScene scene, FrameParams params) {
    run(scene, scene.meshPasses, params, start(scene, params), 0);
  }

  /** Draws a still of that many samples at once. */
  public void drawStill(GpuScene scene, FrameParams params, int count) {
    FrameTargets into = start(scene, params);
    while (samples < count) {
      addSample(scene, params, into, count);
    }
    showMean(scene, params, into, 1);
  }

  /** Adds the next of {@code count} samples to the picture that it {@link #holds}. */
  public void refine(GpuScene scene, FrameParams params, int count) {
    FrameTargets into = Objects.requireNonNull(targets);
    addSample(scene, params, into, count);
    // The mean of the first few is rougher than the moving frame, so it counts for little.
    float done = (float) samples / count;
    showMean(scene, params, into, done * done * done);
  }

  /** Puts the leftmost {@code columns} of its picture on a canvas of the tile's size. */
  public void show(GpuScene scene, FrameParams params, int columns) {
    FrameTargets tile = Objects.requireNonNull(targets);
    FrameTargets whole = tile;
    if (scene.draws.hasBloom && params.tileReach(0) * params.tileReach(1) < 1) {
      // A halo reaches across tiles, so it comes from a small picture of the whole.
      FrameParams small = params.whole(HALO_SIDE);
      whole = new FrameTargets(device, small.width, small.height, scene.draws.hasFarSides);
      run(scene, scene.meshPasses, small, whole, 0);
      run(scene, scene.picturePasses, small, whole, 0);
    }
    tile.bloomSource = whole;
    run(scene, scene.picturePasses, params, tile, columns);
    if (whole != tile) {
      whole.free();
    }
  }

  /** It may be drawn again afterward. */
  public void free() {
    if (targets != null) {
      targets.free();
    }
    targets = null;
    shown = null;
  }

  private FrameTargets start(GpuScene scene, FrameParams params) {
    boolean needsStencil = scene.draws.hasFarSides;
    if (targets == null || !targets.serves(params.tile[2], params.tile[3], needsStencil)) {
      free();
      targets = new FrameTargets(device, params.tile[2], params.tile[3], needsStencil);
    }
    targets.hasCloudCover &= scene == shown && params.camera == shownCamera;
    shown = scene;
    shownCamera = params.camera;
    shownSeconds = params.seconds;
    samples = 0;
    return targets;
  }

  private void addSample(GpuScene scene, FrameParams params, FrameTargets into, int count) {
    wanted = count;
    params.jitter =
        new Jitter(samples++, count, scene.draws.hasCutOuts ? MULTISAMPLED_JITTER : 0.5);
    run(scene, scene.meshPasses, params, into, 0);
    scene.averaging.draw(frame, into);
    params.jitter = null;
  }

  private void showMean(GpuScene scene, FrameParams params, FrameTargets into, float share) {
    scene.draws.begin(frame, params, 0);
    scene.averaging.show(frame, into, samples, share);
    if (samples == wanted) {
      into.freeStill();
    }
  }

  private void run(
      GpuScene scene, RenderPass[] passes, FrameParams params, FrameTargets into, int columns) {
    params.draft = isOnScreen && params.jitter == null ? 1 - (float) samples / wanted : 0;
    scene.draws.begin(frame, params, columns);
    for (RenderPass pass : passes) {
      pass.draw(frame, into);
    }
  }
}
