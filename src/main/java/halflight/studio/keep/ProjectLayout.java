package halflight.studio.keep;

import halflight.look.Look;
import halflight.studio.state.edit.Assets;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Where a Look's files go in a folder that holds that Look: each at its name in the Look, and a
 * model's side files where they lay relative to the model. A name changes only if it would leave
 * the folder, or if a different file has it.
 */
public final class ProjectLayout<F> {
  /** By their paths from the folder. */
  public final Map<String, F> files = new LinkedHashMap<>();

  /** A disk may not tell letter cases apart. */
  private final Map<String, F> byLowerCase = new HashMap<>();

  private final Function<F, String> pathOf;
  private Look look;

  /** {@code pathOf} gives the path that a file came with. */
  public ProjectLayout(Look look, Function<F, String> pathOf) {
    this.look = look;
    this.pathOf = pathOf;
  }

  /** It names the files by their paths here. */
  public Look look() {
    return look;
  }

  /**
   * Adds what a name in the Look stands for. The model goes first, since its side files cannot
   * move.
   */
  public void add(String name, List<F> group) {
    List<String> paths = new ArrayList<>();
    group.forEach(file -> paths.add(pathOf.apply(file)));
    int found = Assets.find(name, paths);
    F main = group.get(Math.max(found, 0));
    String path = inside(name);
    for (int n = 2; !put(path, main); n++) {
      path = n + "-" + Paths.fileName(name);
    }
    look = Assets.renamed(look, name, path);
    String folder = Paths.folder(pathOf.apply(main));
    for (F side : group) {
      String own = pathOf.apply(side);
      String beside = own.startsWith(folder) ? own.substring(folder.length()) : own;
      if (!side.equals(main) && !put(inside(Paths.folder(path) + beside), side)) {
        put(inside(own), side);
      }
    }
  }

  /** False if a different file is there. */
  private boolean put(String path, F file) {
    F old = byLowerCase.putIfAbsent(path.toLowerCase(Locale.ROOT), file);
    if (old == null || old.equals(file)) {
      files.put(path, file);
    }
    return old == null || old.equals(file);
  }

  private static String inside(String path) {
    List<String> steps = Paths.steps(path);
    steps.removeAll(List.of(".", ".."));
    return String.join("/", steps);
  }
}
