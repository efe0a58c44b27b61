package halflight.viewer.frame;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.platform.Failure;
import halflight.render.GpuScene;
import halflight.render.RenderView;
import halflight.render.Renderer;
import halflight.render.pass.PickPass.Pick;
import halflight.render.plan.FrameParams;
import halflight.viewer.load.AssetCache;
import halflight.viewer.load.Load;
import halflight.viewer.load.LookFiles;
import halflight.viewer.load.Site;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws the main scene, and any that is compared with it, on the element's canvas. */
public final class ViewRenderer {
  /** Which scene a frame shows, and at what size. */
  enum Mode {
    /** The newest, at full size, though it must wait for uploads and for the compiler. */
    BLOCKING,
    /** The newest that is ready, at full size. */
    FULL_SIZE,
    /** The newest that is ready, and smaller if the GPU cannot keep up. */
    ADAPTIVE,
    /** As {@link #FULL_SIZE}, with one more sample if nothing has changed. */
    REFINING
  }

  /** Another Look, on the left {@code split} of the view. */
  private record Comparison(Look look, LookFiles files, double split, SceneSlot slot) {}

  /** Enough for a still to be within a level of its limit. A blur takes more. */
  private static final int SAMPLES = 32;

  private static final int SAMPLES_WITH_BLUR = 128;

  /** A drag or a run of edits pauses for less than this. */
  private static final double REST_MILLIS = 200;

  public final SceneSlot main = new SceneSlot();
  public final Clock clock = new Clock();
  public final CanvasContext context;
  final DynamicResolution resolution;

  private @Nullable Comparison comparison;
  private final ElementDom dom;
  private final Runnable onStale;
  private final FrameParams params = new FrameParams(main.camera);
  private boolean moves;
  private boolean needsSamples;
  private double changedAt;

  public ViewRenderer(ElementDom dom, Site site, Runnable onStale) {
    this.dom = dom;
    this.onStale = onStale;
    resolution = new DynamicResolution(onStale);
    context = new CanvasContext(dom, site, () -> draw(Mode.FULL_SIZE), onStale);
  }

  /** In device pixels. An element that has no size is given some, so that its members work. */
  int width() {
    return pixels(dom.canvas().getClientWidth());
  }

  int height() {
    return pixels(dom.canvas().getClientHeight());
  }

  /** Whether the last picture would differ if it were drawn again now. */
  boolean isAnimated() {
    return moves && !clock.isPaused();
  }

  /** Whether the picture on screen is a still that is not finished. */
  boolean isRefining() {
    return needsSamples && !isAnimated() && main.isSettled();
  }

  /** Until the view is next drawn. */
  void stopRefining() {
    needsSamples = false;
  }

  boolean hasRested() {
    return Performance.now() - changedAt > REST_MILLIS;
  }

  /** How many frames a still averages, unless a call says otherwise. */
  int samplesFor(Camera camera) {
    return dom.samples() > 0 ? dom.samples() : camera.lensRadius > 0 ? SAMPLES_WITH_BLUR : SAMPLES;
  }

  boolean isCompiling() {
    return main.isCompiling() || (comparison != null && comparison.slot.isCompiling());
  }

  public boolean isComparisonSettled() {
    return comparison == null || comparison.slot.isSettled();
  }

  /** Moves the slots on to their Looks. Returns the first failure of a file that they need. */
  public @Nullable Failure resolve(Look look, LookFiles files, AssetCache assets) {
    int side = Math.min(width(), height());
    Failure cause = main.resolve(look, files, side, assets);
    return cause != null || comparison == null
        ? cause
        : comparison.slot.resolve(comparison.look, comparison.files, side, assets);
  }

  public void listLoads(List<Load<?>> into) {
    main.listLoads(into);
    if (comparison != null) {
      comparison.slot.listLoads(into);
    }
  }

  public void compare(Look look, LookFiles files, double split, @Nullable String glowingPart) {
    SceneSlot slot = comparison == null ? new SceneSlot() : comparison.slot;
    slot.setGlowingPart(glowingPart);
    comparison = new Comparison(look, files, Math.max(0, Math.min(1, split)), slot);
  }

  public void endComparison() {
    Renderer renderer = context.renderer();
    if (comparison != null) {
      comparison.slot.release(renderer);
    }
    if (renderer != null) {
      renderer.compared.free();
    }
    comparison = null;
  }

  /** Draws a frame, if there is a context and a scene. */
  boolean draw(Mode mode) {
    boolean blocks = mode == Mode.BLOCKING;
    needsSamples = false;
    Renderer renderer = context.renderer();
    GpuScene scene = renderer == null ? null : main.gpuScene(renderer, blocks);
    if (renderer == null || scene == null) {
      return false;
    }
    GpuScene other = comparison == null ? null : comparison.slot.gpuScene(renderer, blocks);
    renderer.captured.free();
    clock.start();
    moves = false;
    // A still that is only shown again must not be taken for a slow frame.
    fitToView(renderer, 1);
    params.camera = main.drawnCamera();
    boolean isStill = renderer.main.samples() > 0 && renderer.main.holds(scene, params);
    fitToView(renderer, resolution.begin(mode == Mode.ADAPTIVE && !isStill));
    context.resize(params.width, params.height);
    // A hidden element is ready all the same, and is drawn once it has a size.
    if (!blocks && dom.canvas().getClientWidth() == 0) {
      Window.setTimeout(this::checkSize, 0);
      return true;
    }
    show(renderer.main, scene, mode, params.width);
    moves = scene.moves();
    if (comparison != null && other != null) {
      params.camera = comparison.slot.drawnCamera();
      show(renderer.compared, other, mode, (int) (comparison.split * params.width + 0.5));
      moves |= other.moves();
    }
    return true;
  }

  /** Starts compiling for a model of which only the header has come. */
  public void warmUp(Look look, String header, AssetCache assets) {
    Renderer renderer = context.renderer();
    if (assets.hasShaders(look) && renderer != null) {
      renderer.warmUp(look, header);
    }
  }

  /** See {@link Renderer#preparePick}. */
  public boolean preparePick() {
    Renderer renderer = context.claim();
    GpuScene scene = renderer == null ? null : main.gpuScene(renderer, false);
    return renderer != null && scene != null && renderer.preparePick(scene);
  }

  /** x and y are CSS pixels from the top left. */
  public @Nullable Pick pick(double x, double y) {
    Renderer renderer = context.claim();
    GpuScene scene = renderer == null ? null : main.gpuScene(renderer, true);
    if (renderer == null || scene == null) {
      return null;
    }
    fitToView(renderer, 1);
    params.camera = main.camera;
    HTMLCanvasElement canvas = dom.canvas();
    double across = 2 * x / Math.max(canvas.getClientWidth(), 1) - 1;
    return renderer.pick(scene, params, across, 1 - 2 * y / Math.max(canvas.getClientHeight(), 1));
  }

  /** Where a point of the world falls, in CSS pixels from the top left, and its depth. */
  public double[] project(Vector3f point, Camera camera) {
    Vector3f ray = point.sub(camera.eye);
    double width = dom.canvas().getClientWidth();
    double height = dom.canvas().getClientHeight();
    double depth = -ray.dot(camera.back);
    double scale = Math.min(width, height) / (2 * camera.halfSide * depth);
    return new double[] {
      width / 2 + scale * ray.dot(camera.right), height / 2 - scale * ray.dot(camera.up), depth
    };
  }

  private void show(RenderView view, GpuScene scene, Mode mode, int columns) {
    int wanted = samplesFor(params.camera);
    // A script that asks for a frame gets a new one, unless that would throw a still away.
    if (!view.holds(scene, params)
        || (view.samples() > 0 && view.wanted() != wanted)
        || (mode == Mode.BLOCKING && view.samples() == 0)) {
      view.draw(scene, params);
      changedAt = Performance.now();
    } else if (mode == Mode.REFINING && view.samples() < wanted) {
      view.refine(scene, params, wanted);
    }
    view.show(scene, params, columns);
    needsSamples |= wanted > 1 && view.samples() < wanted;
  }

  /** A ResizeObserver misses a size that is lost and regained between two of the page's paints. */
  private void checkSize() {
    if (dom.canvas().getClientWidth() > 0) {
      onStale.run();
    }
  }

  private void fitToView(Renderer renderer, double scale) {
    double fit = Math.min(scale, (double) renderer.largestSide() / Math.max(width(), height()));
    params.resize(Math.max((int) (fit * width()), 1), Math.max((int) (fit * height()), 1));
    params.seconds = clock.seconds();
  }

  private static int pixels(int cssPixels) {
    return cssPixels == 0 ? 64 : (int) (cssPixels * Window.current().getDevicePixelRatio() + 0.5);
  }
}
