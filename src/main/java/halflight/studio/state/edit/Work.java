package halflight.studio.state.edit;

import halflight.look.Look;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What the user is working on. Two models may both be called {@code scene.gltf}, so a name in a
 * Look is not enough to find a file again.
 *
 * @param files for each name in the Look, the id of the files that it stands for, if that is known
 * @param start what a reset goes back to: the preset or the Look that was opened
 */
public record Work(Look look, Map<String, String> files, Look start) {

  /** A Look as it is opened. Of {@code files}, it keeps those that it names. */
  public static Work of(Look look, Map<String, String> files) {
    return new Work(look, Map.of(), look).with(look, files);
  }

  public Work with(Look next) {
    return with(next, Map.of());
  }

  /** {@code more} takes the place of any files of the same names. */
  public Work with(Look next, Map<String, String> more) {
    Map<String, String> known = new HashMap<>(files);
    known.putAll(more);
    Map<String, String> named = new LinkedHashMap<>();
    for (String name : Assets.files(next)) {
      if (known.containsKey(name)) {
        named.put(name, known.get(name));
      }
    }
    return new Work(next, named, start);
  }

  public Work startingFrom(Look preset) {
    return new Work(look, files, preset);
  }

  /** Whether both give the same picture. */
  public boolean isSame(Work other) {
    return look.json().equals(other.look.json()) && files.equals(other.files);
  }
}
