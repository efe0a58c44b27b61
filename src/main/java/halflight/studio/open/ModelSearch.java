package halflight.studio.open;

import halflight.studio.files.UserFiles;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the model of a drop, and the files of clips that came with it. Only reading a file tells
 * which it is.
 */
final class ModelSearch {
  /** After so many other models, the folder is taken for a collection, and the rest stay unread. */
  private static final int MOST_OTHER_MODELS = 2;

  /** The first file that has a mesh; null if all hold only clips. */
  @Nullable Preloaded model;

  final List<Preloaded> clipFiles = new ArrayList<>();

  /** About the files that are left out. */
  final List<String> warnings = new ArrayList<>();

  private final LoadJob job;
  private final List<GivenFile> files;
  private final List<GivenFile> unread;
  private int otherModels;

  /** {@code files} are all of the drop's, and {@code candidates} those that may be its model. */
  ModelSearch(LoadJob job, List<GivenFile> candidates, List<GivenFile> files) {
    this.job = job;
    this.files = files;
    unread = new ArrayList<>(candidates);
  }

  void run(Runnable then) {
    if (unread.isEmpty()) {
      then.run();
      return;
    }
    Preloaded next = job.preloadModel(GivenFile.group(unread.remove(0), files));
    job.whenReady(
        () -> {
          if (next.info.hasMesh()) {
            model = next;
            // Clips are small beside a mesh and its textures.
            unread.sort(Comparator.comparing(file -> UserFiles.size(file.file)));
            findClips(!next.info.joints().isEmpty(), then);
          } else {
            clipFiles.add(next);
            run(then);
          }
        });
  }

  private void findClips(boolean isRigged, Runnable then) {
    while (!unread.isEmpty()) {
      GivenFile file = unread.remove(0);
      boolean mayHoldClips = List.of("fbx", "glb", "gltf").contains(Paths.extension(file.path));
      if (isRigged && mayHoldClips && otherModels < MOST_OTHER_MODELS) {
        Preloaded next = job.tryModel(GivenFile.group(file, files));
        job.whenReady(
            () -> {
              sort(next);
              findClips(true, then);
            });
        return;
      }
      leaveOut(file.path);
    }
    then.run();
  }

  private void sort(Preloaded file) {
    if (!file.problem.isEmpty()) {
      warnings.add(file.problem);
    } else if (file.info.hasMesh()) {
      otherModels++;
      leaveOut(file.path());
    } else {
      clipFiles.add(file);
    }
  }

  private void leaveOut(String path) {
    warnings.add(path + " is left out: one model is loaded at a time");
  }
}
