package halflight.viewer;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.platform.Failure;
import halflight.render.GpuScene;
import halflight.render.Renderer;
import halflight.render.ResolvedScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Look on its way to the screen. The last picture stays up until the next has its files, and then
 * until it has its programs.
 */
final class Showing {
  /** The Look of {@link #scene}, with its files and its camera. */
  @Nullable Look look;

  LookFiles files = LookFiles.NONE;
  @Nullable ResolvedScene scene;
  Camera camera = new Camera(Look.DEFAULT.get(Look.CAMERA));

  /**
   * Whether the scene is that of the Look last asked for, and whether no more is to come for it.
   */
  boolean isCurrent;

  boolean isSettled;

  private List<Load<?>> shownLoads = new ArrayList<>();
  private List<Load<?>> wantedLoads = new ArrayList<>();
  private int detail;
  private @Nullable String glowingPart;
  private @Nullable Renderer owner;
  private @Nullable ResolvedScene staged;
  private @Nullable GpuScene stage;
  private @Nullable GpuScene next;
  private Camera stageCamera = camera;

  /** Moves on to a Look as far as the library allows. Returns why it never will, if it cannot. */
  @Nullable Failure ask(Look wanted, LookFiles wantedFiles, int shorterSide, Library library) {
    int wantedDetail = Casting.detailFor(wanted, shorterSide);
    if (!isSettled
        || look == null
        || files != wantedFiles
        || detail != wantedDetail
        || !wanted.differsOnlyInCamera(look)) {
      Casting casting = new Casting(wanted, wantedFiles, wantedDetail, glowingPart, library);
      wantedLoads = casting.loads;
      isCurrent = casting.scene != null && casting.failure == null;
      isSettled = isCurrent && casting.isSettled;
      if (!isCurrent) {
        return casting.failure;
      }
      scene = casting.scene;
      files = wantedFiles;
      shownLoads = casting.loads;
      detail = wantedDetail;
    }
    if (look != wanted) {
      look = wanted;
      camera = new Camera(wanted.get(Look.CAMERA));
    }
    return null;
  }

  void setGlowingPart(@Nullable String name) {
    isSettled &= Objects.equals(name, glowingPart);
    glowingPart = name;
  }

  /** Stops waiting for the Look last asked for. */
  void forgetWanted() {
    wantedLoads = new ArrayList<>();
  }

  void listLoads(List<Load<?>> into) {
    into.addAll(shownLoads);
    into.addAll(wantedLoads);
  }

  /**
   * The stage to draw now. With {@code waits}, that is the newest even if it must still compile.
   */
  @SuppressWarnings("ReferenceEquality") // A scene is known by identity.
  @Nullable GpuScene stage(Renderer renderer, boolean waits) {
    if (owner != renderer) {
      release(renderer);
    }
    if (scene != null && staged != scene) {
      staged = scene;
      GpuScene overtaken = next;
      next = renderer.upload(scene);
      free(overtaken);
    }
    if (next != null && next.prepare(waits)) {
      free(stage);
      stage = next;
      next = null;
    }
    if (next == null) {
      stageCamera = camera;
    }
    return stage;
  }

  /** The camera that goes with the stage: an old scene must not be seen through a new Look's. */
  Camera stageCamera() {
    return stageCamera;
  }

  boolean isCompiling() {
    return next != null;
  }

  /** Stages of another renderer than this went with their context, and must not be freed again. */
  void release(@Nullable Renderer renderer) {
    if (owner == renderer) {
      free(stage);
      free(next);
    }
    owner = renderer;
    staged = null;
    stage = null;
    next = null;
  }

  private static void free(@Nullable GpuScene stage) {
    if (stage != null) {
      stage.release();
    }
  }
}
