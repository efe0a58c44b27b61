package halflight.io.fbx.document;

import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the file's tree.
 *
 * @param values each a {@code Double}, a {@code Long} that a double cannot hold, a {@code String},
 *     a {@code byte[]} or an {@link FbxArray}
 */
public record FbxRecord(String name, List<Object> values, List<FbxRecord> children) {
  /** Stands for one that is not there. */
  public static final FbxRecord ABSENT = new FbxRecord("", List.of(), List.of());

  /** Refuses a tree that has come to this depth, or to this many records and values in all. */
  static void checkSize(int depth, double items) {
    if (depth > 64) {
      throw new BadInputException("its records are nested deeper than the limit of 64");
    } else if (items > 20_000_000) {
      throw new BadInputException("it has more than the limit of 20 million records and values");
    }
  }

  /** The first of that name, or {@link #ABSENT}. */
  public FbxRecord child(String wanted) {
    for (FbxRecord child : children) {
      if (child.name.equals(wanted)) {
        return child;
      }
    }
    return ABSENT;
  }

  public List<FbxRecord> all(String wanted) {
    List<FbxRecord> found = new ArrayList<>();
    for (FbxRecord child : children) {
      if (child.name.equals(wanted)) {
        found.add(child);
      }
    }
    return found;
  }

  public boolean has(String child) {
    return !child(child).name.isEmpty();
  }

  public @Nullable Object value(int index) {
    return index < values.size() ? values.get(index) : null;
  }

  /** Empty if there is none. */
  public String text(int index) {
    return value(index) instanceof String text ? text : "";
  }

  /** The fallback stands for NaN and infinity too. */
  public double number(int index, double fallback) {
    return value(index) instanceof Number number && Double.isFinite(number.doubleValue())
        ? number.doubleValue()
        : fallback;
  }
}
