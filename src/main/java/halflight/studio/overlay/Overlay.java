package halflight.studio.overlay;

import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.function.Supplier;
import org.teavm.jso.browser.Window;

/** Lays the tools over the picture. */
public final class Overlay {
  /** The clock and the view's size change without an event, so they are polled this often. */
  private static final int POLL_MILLIS = 200;

  private final Workspace workspace;

  private boolean isAnimating;

  private Overlay(Workspace workspace) {
    this.workspace = workspace;
  }

  public static void install(Workspace workspace, RampPainter painter) {
    Overlay tools = new Overlay(workspace);
    Tag overlay = Tag.find("#overlay");
    overlay.add(PreviewLayer.create(workspace), LightHandles.create(workspace));
    overlay.add(SurfacePointer.create(workspace, painter));
    Tag.find("#tools").add(tools.toggles(), Transport.create(workspace));
    Badges.install(workspace);

    Window.setInterval(tools::tick, POLL_MILLIS);
  }

  private Tag toggles() {
    Tag paint = toggle("brush", "Paint", workspace.isPainting::get, workspace::togglePainting);
    paint.attr("title", "Paint the ramp on the model");
    workspace.scope.watch(() -> workspace.hasRamp() || workspace.isPainting.get(), paint::show);
    Runnable flip = () -> workspace.showsLights.set(!workspace.showsLights.get());
    Tag lights = toggle("sun", "Move lights", workspace.showsLights::get, flip);
    Supplier<Boolean> isWiping = () -> workspace.preview.get().is(Preview.Kind.WIPE);
    Tag wipe = toggle("wipe", "Compare", isWiping, workspace::toggleWipe);
    wipe.attr("title", "Wipe against plain Lambert");
    return Tag.of("div", "pill").add(paint, lights.attr("title", "Drag the lights"), wipe);
  }

  private Tag toggle(String icon, String text, Supplier<Boolean> isOn, Runnable flip) {
    Tag button = Tag.button(icon, text, flip).attr("class", "quiet").label(text);
    workspace.scope.watch(isOn, value -> button.state("aria-pressed", value));
    return button;
  }

  /** Runs every frame while the clock moves the lights' handles or a clip's timeline. */
  private void tick() {
    workspace.clock.refresh();
    boolean followsClock = workspace.showsLights.get() || workspace.playhead.timeline().moves();
    if (!isAnimating && followsClock && !workspace.viewer.isPaused()) {
      isAnimating = true;
      Window.requestAnimationFrame(
          millis -> {
            isAnimating = false;
            tick();
          });
    }
  }
}
