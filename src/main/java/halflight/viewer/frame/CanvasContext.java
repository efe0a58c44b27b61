package halflight.viewer.frame;

import halflight.platform.Gl;
import halflight.render.Renderer;
import halflight.viewer.load.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The canvas and its context, which it gives up when the page has too many. */
public final class CanvasContext {
  /** A browser that means to give a context back does so within a second or two. */
  private static final int RESTORE_TIMEOUT_MILLIS = 3000;

  private static final int FEWEST_CONTEXTS = 4;

  /** Those that hold a context, the one used longest ago first. */
  private static final List<CanvasContext> LIVE = new ArrayList<>();

  /**
   * Chromium and Safari allow a page 16, and then drop the oldest unasked. Four are left for the
   * page's own use.
   */
  private static int mostContexts = 12;

  /** How often the browser has taken its context away. */
  int losses;

  private final ElementDom dom;
  private final Site site;
  private final Runnable drawNow;
  private final Runnable onRestored;
  private @Nullable Gl gl;
  private @Nullable Renderer renderer;
  private boolean isFrozen;

  CanvasContext(ElementDom dom, Site site, Runnable drawNow, Runnable onRestored) {
    this.dom = dom;
    this.site = site;
    this.drawNow = drawNow;
    this.onRestored = onRestored;
  }

  /** Null while it shows a snapshot, and while the browser has taken its context away. */
  @Nullable Renderer renderer() {
    return gl == null || gl.isContextLost() ? null : renderer;
  }

  /** Whether the browser has taken its context away, and it waits for another. */
  public boolean isLost() {
    return gl != null && gl.isContextLost();
  }

  HTMLCanvasElement canvas() {
    return dom.canvas();
  }

  public boolean isFrozen() {
    return isFrozen;
  }

  /** Counts as a use, and takes a context if it has none. */
  @Nullable Renderer claim() {
    if (gl == null) {
      if (LIVE.size() >= mostContexts) {
        LIVE.get(0).freeze();
      }
      open(isFrozen ? dom.replaceCanvas() : dom.canvas());
    }
    LIVE.remove(this);
    LIVE.add(this);
    return renderer();
  }

  /** Setting a canvas's size clears it and costs time, even when the size is the same. */
  void resize(int width, int height) {
    HTMLCanvasElement canvas = dom.canvas();
    if (canvas.getWidth() != width || canvas.getHeight() != height) {
      canvas.setWidth(width);
      canvas.setHeight(height);
    }
  }

  /** Whether the browser gave the canvas all the pixels that were asked for. */
  boolean holds(int width, int height) {
    return gl != null
        && gl.getDrawingBufferWidth() == width
        && gl.getDrawingBufferHeight() == height;
  }

  /** Gives up the context, and leaves a copy of the picture in its place. */
  public void freeze() {
    Gl old = gl;
    if (old == null) {
      return;
    }
    try {
      drawNow.run();
    } catch (RuntimeException e) {
      // Its own frame reports the failure, which must not reach the element that wants the context.
    }
    HTMLCanvasElement picture = dom.canvas();
    HTMLCanvasElement snapshot = dom.replaceCanvas();
    snapshot.setWidth(picture.getWidth());
    snapshot.setHeight(picture.getHeight());
    ((CanvasRenderingContext2D) snapshot.getContext("2d")).drawImage(picture, 0, 0);
    gl = null;
    renderer = null;
    isFrozen = true;
    LIVE.remove(this);
    old.loseContext();
  }

  private void open(HTMLCanvasElement canvas) {
    Gl context = context(canvas);
    if (context == null) {
      throw new IllegalStateException(
          "Halflight needs WebGL2, which this browser lacks or has switched off.");
    }
    gl = context;
    isFrozen = false;
    renderer = new Renderer(context, site::shader);
    canvas.addEventListener(
        "webglcontextlost",
        event -> {
          // Asks to have it back, unless it was given up.
          if (gl == context) {
            event.preventDefault();
            losses++;
            Window.setTimeout(this::stopWaiting, RESTORE_TIMEOUT_MILLIS);
          }
        });
    canvas.addEventListener(
        "webglcontextrestored",
        event -> {
          if (gl == context) {
            renderer = new Renderer(context, site::shader);
            onRestored.run();
          } else {
            // It comes too late: the element has moved to a new canvas.
            context.loseContext();
          }
        });
  }

  /**
   * Moves to a new canvas. The page may have run out of contexts, so the elements hold one fewer.
   */
  private void stopWaiting() {
    if (isLost()) {
      freeze();
      mostContexts = Math.max(LIVE.size(), FEWEST_CONTEXTS);
      onRestored.run();
    }
  }

  /** The renderer has its own depth buffer and its own samples. */
  @JSBody(
      params = "canvas",
      script = "return canvas.getContext('webgl2', {antialias: false, depth: false});")
  private static native @Nullable Gl context(HTMLCanvasElement canvas);
}
