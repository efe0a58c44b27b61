package halflight.viewer.frame;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.platform.Failure;
import halflight.render.GpuScene;
import halflight.render.Renderer;
import halflight.render.plan.ResolvedScene;
import halflight.viewer.load.AssetCache;
import halflight.viewer.load.Load;
import halflight.viewer.load.LookFiles;
import halflight.viewer.load.SceneResolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Look on its way to the screen. The last picture stays up until the next has its files, and then
 * until it has its programs.
 */
public final class SceneSlot {
  Camera camera = new Camera(Look.DEFAULT.get(Look.CAMERA));

  private @Nullable Look look;
  private LookFiles files = LookFiles.NONE;
  private @Nullable ResolvedScene scene;
  private boolean isCurrent;
  private boolean isSettled;

  private List<Load<?>> shownLoads = new ArrayList<>();
  private List<Load<?>> wantedLoads = new ArrayList<>();
  private int detail;
  private @Nullable String glowingPart;
  private @Nullable Renderer owner;
  private @Nullable ResolvedScene uploaded;
  private @Nullable GpuScene drawn;
  private @Nullable GpuScene next;
  private Camera drawnCamera = camera;

  /** That of the newest Look whose files have come. */
  public @Nullable ResolvedScene scene() {
    return scene;
  }

  public @Nullable Look look() {
    return look;
  }

  public LookFiles files() {
    return files;
  }

  /** Whether the scene is that of the Look last asked for. */
  public boolean isCurrent() {
    return isCurrent;
  }

  /** Whether, beyond that, no bake or finer map is still to come. */
  public boolean isSettled() {
    return isSettled;
  }

  /** Moves on to a Look if its files have come. Returns the failure of one that never will. */
  @Nullable Failure resolve(
      Look wanted, LookFiles wantedFiles, int shorterSide, AssetCache assets) {
    int wantedDetail = SceneResolver.detailFor(wanted, shorterSide);
    if (!isSettled
        || look == null
        || files != wantedFiles
        || detail != wantedDetail
        || !wanted.differsOnlyInCamera(look)) {
      SceneResolver resolver =
          new SceneResolver(wanted, wantedFiles, wantedDetail, glowingPart, assets);
      wantedLoads = resolver.loads;
      isCurrent = resolver.scene != null;
      isSettled = isCurrent && resolver.isSettled;
      if (!isCurrent) {
        return resolver.failure;
      }
      scene = resolver.scene;
      files = wantedFiles;
      shownLoads = resolver.loads;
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
  public void forgetWanted() {
    wantedLoads = new ArrayList<>();
  }

  void listLoads(List<Load<?>> into) {
    into.addAll(shownLoads);
    into.addAll(wantedLoads);
  }

  /** The scene to draw now. With {@code blocks}, the newest, even if it must still compile. */
  @SuppressWarnings("ReferenceEquality") // A scene is known by identity.
  @Nullable GpuScene gpuScene(Renderer renderer, boolean blocks) {
    if (owner != renderer) {
      release(renderer);
    }
    if (scene != null && uploaded != scene) {
      uploaded = scene;
      GpuScene superseded = next;
      next = renderer.upload(scene);
      free(superseded);
    }
    if (next != null && next.prepare(blocks)) {
      free(drawn);
      drawn = next;
      next = null;
    }
    if (next == null) {
      drawnCamera = camera;
    }
    return drawn;
  }

  /** That of the scene that is drawn: an old scene must not be seen through a new Look's camera. */
  Camera drawnCamera() {
    return drawnCamera;
  }

  boolean isCompiling() {
    return next != null;
  }

  /** The scenes of another renderer went with their context, and must not be freed again. */
  void release(@Nullable Renderer renderer) {
    if (owner == renderer) {
      free(drawn);
      free(next);
    }
    owner = renderer;
    uploaded = null;
    drawn = null;
    next = null;
  }

  private static void free(@Nullable GpuScene scene) {
    if (scene != null) {
      scene.release();
    }
  }
}
