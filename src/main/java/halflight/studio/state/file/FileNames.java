package halflight.studio.state.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Files' names in a sentence. */
public final class FileNames {
  private static final int MOST = 12;

  private FileNames() {}

  /** A name that stands twice is given once, with its count. A very long list is cut short. */
  public static String list(List<String> paths) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    paths.forEach(path -> counts.merge(path, 1, Integer::sum));
    List<String> names = new ArrayList<>();
    counts.forEach((path, count) -> names.add(count == 1 ? path : path + " (" + count + " files)"));
    String first = String.join(", ", names.subList(0, Math.min(names.size(), MOST)));
    return names.size() > MOST ? first + " and " + (names.size() - MOST) + " more" : first;
  }
}
