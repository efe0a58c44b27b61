package halflight.viewer;

import halflight.look.Backdrop;
import halflight.look.Camera;
import halflight.look.Look;
import halflight.render.FrameParams;
import halflight.render.GpuScene;
import halflight.render.Pick;
import halflight.render.Renderer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Puts showings on the element's canvas. */
final class Projector {
  /** Which scene a frame shows, and at what size. */
  enum Frame {
    /** The newest, at full size, though it must wait for uploads and for the compiler. */
    NEWEST,
    /** The newest that is ready, at full size. */
    WHOLE,
    /** The newest that is ready, and smaller if the GPU cannot keep up. */
    HURRIED
  }

  /** Another Look, on the left {@code split} of the view. */
  record Comparison(Look look, LookFiles files, double split, Showing showing) {}

  final Showing main = new Showing();
  final Clock clock = new Clock();
  final Screen screen;
  final Pace pace;

  @Nullable Comparison comparison;

  private final Host host;
  private final Runnable onStale;
  private final FrameParams shot = new FrameParams(main.camera);
  private boolean moves;

  Projector(Host host, Site site, Runnable onStale) {
    this.host = host;
    this.onStale = onStale;
    pace = new Pace(onStale);
    screen = new Screen(host, site, () -> draw(Frame.WHOLE), onStale);
  }

  /** In device pixels. An element that has no size is given some, so that its members work. */
  int width() {
    return pixels(host.canvas().getClientWidth());
  }

  int height() {
    return pixels(host.canvas().getClientHeight());
  }

  /** Whether the last picture would differ if it were drawn again now. */
  boolean isAnimated() {
    return moves && !clock.isPaused();
  }

  boolean isCompiling() {
    return main.isCompiling() || (comparison != null && comparison.showing.isCompiling());
  }

  void compare(Look look, LookFiles files, double split, @Nullable String glowingPart) {
    Showing showing = comparison == null ? new Showing() : comparison.showing;
    showing.setGlowingPart(glowingPart);
    comparison = new Comparison(look, files, Math.max(0, Math.min(1, split)), showing);
  }

  void endComparison() {
    if (comparison != null) {
      comparison.showing.release(screen.renderer());
    }
    comparison = null;
  }

  /** Draws a frame, if there is a context and a scene. */
  boolean draw(Frame frame) {
    boolean waits = frame == Frame.NEWEST;
    Renderer renderer = screen.renderer();
    GpuScene stage = renderer == null ? null : main.stage(renderer, waits);
    if (renderer == null || stage == null) {
      return false;
    }
    GpuScene other = comparison == null ? null : comparison.showing.stage(renderer, waits);
    clock.start();
    moves = false;
    aimAtView(renderer, pace.begin(frame == Frame.HURRIED));
    screen.resize(shot.width, shot.height);
    // A hidden element is ready all the same, and is drawn once it has a size.
    if (!waits && host.canvas().getClientWidth() == 0) {
      Window.setTimeout(this::checkSize, 0);
      return true;
    }
    shot.camera = main.stageCamera();
    renderer.draw(stage, shot, shot.width);
    moves = stage.moves();
    if (comparison != null && other != null) {
      shot.camera = comparison.showing.stageCamera();
      renderer.draw(other, shot, (int) (comparison.split * shot.width + 0.5));
      moves |= other.moves();
    }
    return true;
  }

  /** Starts compiling for a model of which only the opening bytes have come. */
  void rehearse(Look look, String opening, Library library) {
    Renderer renderer = screen.renderer();
    // Unless the core has the Look's shaders, this only starts fetching them.
    if (library.shaders(look.values().get(Look.TECHNIQUE) + ".glsl") == null
        && library.shaders("passes/" + Backdrop.shader(look)) == null
        && renderer != null) {
      renderer.warmUp(look, opening);
    }
  }

  /** x and y are CSS pixels from the top left. */
  @Nullable Pick pick(double x, double y) {
    Renderer renderer = screen.claim();
    GpuScene stage = renderer == null ? null : main.stage(renderer, true);
    if (renderer == null || stage == null) {
      return null;
    }
    aimAtView(renderer, 1);
    shot.camera = main.camera;
    HTMLCanvasElement canvas = host.canvas();
    double across = 2 * x / Math.max(canvas.getClientWidth(), 1) - 1;
    return renderer.pick(stage, shot, across, 1 - 2 * y / Math.max(canvas.getClientHeight(), 1));
  }

  /** Where a point of the world falls, in CSS pixels from the top left, and how far off it is. */
  JSObject project(Vector3f point, Camera camera) {
    Vector3f ray = point.sub(camera.eye);
    double width = host.canvas().getClientWidth();
    double height = host.canvas().getClientHeight();
    double depth = -ray.dot(camera.back);
    double scale = Math.min(width, height) / (2 * camera.halfSide * depth);
    return Replies.projection(
        width / 2 + scale * ray.dot(camera.right), height / 2 - scale * ray.dot(camera.up), depth);
  }

  /** No observer hears of a size that is lost and regained between two of the page's paints. */
  private void checkSize() {
    if (host.canvas().getClientWidth() > 0) {
      onStale.run();
    }
  }

  private void aimAtView(Renderer renderer, double scale) {
    double fit = Math.min(scale, (double) renderer.largestSide() / Math.max(width(), height()));
    shot.resize(Math.max((int) (fit * width()), 1), Math.max((int) (fit * height()), 1));
    shot.seconds = clock.seconds();
  }

  private static int pixels(int cssPixels) {
    return cssPixels == 0 ? 64 : (int) (cssPixels * Window.current().getDevicePixelRatio() + 0.5);
  }
}
