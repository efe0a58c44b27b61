package halflight.studio.state.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sorts images among a model's parts, by the parts' names in their paths. */
public final class TextureSets {
  /** Words that mark a material's name, and that a texture's leaves out. */
  private static final List<String> MARKS =
      List.of("m", "mi", "mat", "mtl", "material", "shader", "sg", "mesh", "geo");

  private static final Map<String, String> SYNONYMS =
      Map.of("leave", "leaf", "foliage", "leaf", "needle", "leaf", "bark", "trunk");

  private TextureSets() {}

  /**
   * The indices of the paths, by the part that each is for. One that names no part is for {@code
   * selected}, and so are all if a part is selected and they name only one.
   *
   * @param selected empty for the whole model
   */
  public static Map<String, List<Integer>> byPart(
      List<String> paths, List<String> parts, String selected) {
    Map<String, List<String>> names = new LinkedHashMap<>();
    parts.forEach(part -> names.put(part, stems(MapNames.words(part))));
    List<String> owners = paths.stream().map(path -> owner(path, names)).toList();
    long named = owners.stream().filter(owner -> !owner.isEmpty()).distinct().count();
    boolean goesByName = parts.size() > 1 && (selected.isEmpty() || named > 1);
    Map<String, List<Integer>> sets = new LinkedHashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      String part = goesByName && !owners.get(i).isEmpty() ? owners.get(i) : selected;
      sets.computeIfAbsent(part, unused -> new ArrayList<>()).add(i);
    }
    return sets;
  }

  /** Substance writes MESH_SET_KIND, so the name that ends last wins, and then the longest. */
  private static String owner(String path, Map<String, List<String>> names) {
    List<String> words =
        new ArrayList<>(MapNames.words(path.substring(0, path.lastIndexOf('/') + 1)));
    words.addAll(MapNames.read(path).subject());
    words = stems(words);
    String best = "";
    int bestScore = 0;
    for (Map.Entry<String, List<String>> part : names.entrySet()) {
      for (List<String> name = part.getValue(); !name.isEmpty(); name = shortened(name)) {
        int start = Collections.lastIndexOfSubList(words, name);
        // A name that had to be shortened yields to one that is whole.
        int score =
            1000 * (start + name.size()) + 2 * name.size() + (name.equals(part.getValue()) ? 1 : 0);
        if (start >= 0 && score > bestScore) {
          best = part.getKey();
          bestScore = score;
        }
      }
    }
    return best;
  }

  /**
   * Without a mark at either end, or a copy's number as in {@code Skin.001}; empty if it has
   * neither.
   */
  private static List<String> shortened(List<String> name) {
    String last = name.get(name.size() - 1);
    if (MARKS.contains(last) || last.startsWith("00")) {
      return name.subList(0, name.size() - 1);
    }
    return MARKS.contains(name.get(0))
            && name.size() > 1
            && !Character.isDigit(name.get(1).charAt(0))
        ? name.subList(1, name.size())
        : List.of();
  }

  private static List<String> stems(List<String> words) {
    return words.stream()
        .map(
            word ->
                word.length() > 3 && word.endsWith("s")
                    ? word.substring(0, word.length() - 1)
                    : word)
        .map(word -> SYNONYMS.getOrDefault(word, word))
        .toList();
  }
}
