package halflight.studio.storage;

import halflight.look.Look;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Where work's files go in a folder that holds its Look: each at its name in the Look, and a
 * model's side files where they lay relative to the model. A name changes only if it would leave
 * the folder, or if a different file has it.
 */
public final class ProjectLayout {
  /** Each at its path from the folder. */
  public final List<FileRef> files = new ArrayList<>();

  /** A disk may not tell letter cases apart. */
  private final Map<String, FileRef> byLowerCase = new HashMap<>();

  private final Look look;

  /** The model's asset must come first, since its side files cannot move. */
  public ProjectLayout(Look original, Map<String, Asset> assets) {
    Map<String, String> paths = new HashMap<>();
    assets.forEach((name, asset) -> paths.put(name, add(name, asset.files())));
    look = FileSlots.renamed(original, paths);
  }

  /** It names the files by their paths here. */
  public Look look() {
    return look;
  }

  /** Returns the path of the first file. */
  private String add(String name, List<FileRef> group) {
    FileRef main = group.get(0);
    String path = inside(name);
    for (int number = 2; !put(path, main); number++) {
      path = number + "/" + Paths.fileName(name);
    }
    String folder = Paths.folder(main.path());
    for (FileRef side : group.subList(1, group.size())) {
      String own = side.path();
      String beside = own.startsWith(folder) ? own.substring(folder.length()) : own;
      if (!put(inside(Paths.folder(path) + beside), side)) {
        put(inside(own), side);
      }
    }
    return path;
  }

  /** False if a different file is there. */
  private boolean put(String path, FileRef file) {
    FileRef old = byLowerCase.putIfAbsent(path.toLowerCase(Locale.ROOT), file.at(path));
    if (old == null) {
      files.add(file.at(path));
    }
    return old == null || old.equals(file.at(path));
  }

  private static String inside(String path) {
    List<String> steps = new ArrayList<>(Paths.steps(path));
    steps.removeAll(List.of(".", ".."));
    return String.join("/", steps);
  }
}
