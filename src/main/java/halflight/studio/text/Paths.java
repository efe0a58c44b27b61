package halflight.studio.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The paths of users' files, with either kind of slash. */
public final class Paths {
  private Paths() {}

  public static List<String> steps(String path) {
    return Delimited.split(path, "/\\");
  }

  public static String fileName(String path) {
    return path.substring(folder(path).length());
  }

  /** With its last slash, or empty. */
  public static String folder(String path) {
    return path.substring(0, path.replace('\\', '/').lastIndexOf('/') + 1);
  }

  /** In lower case, without its dot. */
  public static String extension(String path) {
    return path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  /**
   * Which of these paths a name means: of those with its file's name in any letter case, the one
   * whose folders agree furthest. It is −1 if there is none.
   */
  public static int find(String name, List<String> paths) {
    return match(List.of(name), paths).getOrDefault(0, -1);
  }

  /** The same for several names, of which no two get one path. Both are given by their indices. */
  public static Map<Integer, Integer> match(List<String> names, List<String> paths) {
    record Pair(int name, int path, double score) {}
    Map<String, List<Integer>> byFileName = new HashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      byFileName.computeIfAbsent(folded(fileName(paths.get(i))), key -> new ArrayList<>()).add(i);
    }
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      for (int path : byFileName.getOrDefault(folded(fileName(names.get(i))), List.of())) {
        pairs.add(new Pair(i, path, likeness(names.get(i), paths.get(path))));
      }
    }
    pairs.sort((one, other) -> Double.compare(other.score, one.score));
    Map<Integer, Integer> matches = new TreeMap<>();
    Set<Integer> taken = new HashSet<>();
    for (Pair pair : pairs) {
      if (!matches.containsKey(pair.name) && taken.add(pair.path)) {
        matches.put(pair.name, pair.path);
      }
    }
    return matches;
  }

  /**
   * The last steps that they share; between equals, the exact spelling, and then the shorter path.
   */
  private static double likeness(String name, String path) {
    List<String> wanted = steps(folded(name));
    List<String> steps = steps(folded(path));
    int shared = 0;
    while (shared < Math.min(wanted.size(), steps.size())
        && wanted.get(wanted.size() - 1 - shared).equals(steps.get(steps.size() - 1 - shared))) {
      shared++;
    }
    return shared + (path.endsWith(name) ? 0.5 : 0) + 0.25 / (1 + steps.size());
  }

  private static String folded(String path) {
    return path.toLowerCase(Locale.ROOT);
  }

  public static boolean isSame(String path, String other) {
    return path.toLowerCase(Locale.ROOT).equals(other.toLowerCase(Locale.ROOT));
  }
}
