package halflight.studio.storage;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.studio.state.Work;
import halflight.studio.state.file.FileRef;
import halflight.studio.text.Delimited;
import halflight.studio.text.Labels;
import halflight.studio.text.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of saved work. Its text is three lines: when it was saved, its title, and the JSON of a
 * {@link SavedWork}, which is read only when it is needed.
 */
public final class Entry {
  /** The list that an entry is on. */
  public enum Kind {
    /** Earlier work. */
    DRAFT("draft"),
    NAMED("named"),
    /** Holds a deleted entry's files for as long as it can be put back. */
    DELETED("deleted");

    final String prefix;

    Kind(String name) {
      prefix = "halflight." + name + ".";
    }
  }

  public final Kind kind;
  public final String id;
  public final String title;

  /** In milliseconds since 1970. */
  public final double savedAt;

  final String text;
  final String json;
  private final JsonCodec codec;
  private @Nullable SavedWork saved;
  private @Nullable List<String> fileKeys;

  /** One whose text is damaged is listed all the same, so that the user can delete it. */
  Entry(Kind kind, String id, String text, JsonCodec codec) {
    this.kind = kind;
    this.id = id;
    this.text = text;
    this.codec = codec;
    int first = text.indexOf('\n');
    int second = text.indexOf('\n', first + 1);
    savedAt = second < 0 ? 0 : time(text.substring(0, first));
    title = savedAt == 0 ? "Damaged entry" : text.substring(first + 1, second);
    json = savedAt == 0 ? text : text.substring(second + 1);
  }

  static String text(double savedAt, String title, String json) {
    return Json.numeral(savedAt) + "\n" + title.replace('\n', ' ') + "\n" + json;
  }

  /** What an entry in Earlier work is called. */
  public static String titleOf(Work work) {
    return Labels.of(work.look().values().get(Look.TECHNIQUE)) + " on " + work.look().model();
  }

  public String key() {
    return kind.prefix + id;
  }

  String pictureKey() {
    return "halflight.picture." + key();
  }

  /**
   * What it holds.
   *
   * @throws BadInputException if it is damaged
   */
  public SavedWork read() {
    if (saved == null) {
      try {
        saved = SavedWork.read(codec.read(json));
      } catch (BadInputException refusal) {
        throw refusal.in(
            "“" + title + "” is damaged in this browser's storage, or is from a newer Halflight");
      }
    }
    return saved;
  }

  /** Null if it is damaged. */
  public @Nullable SavedWork readIfValid() {
    try {
      return read();
    } catch (BadInputException damaged) {
      return null;
    }
  }

  /** Spares reading back what has just been written. */
  Entry holding(SavedWork written) {
    saved = written;
    fileKeys = written.files().stream().map(FileRef::hash).toList();
    return this;
  }

  boolean holds(Work work) {
    // The title rules out most entries without reading them.
    SavedWork own = kind == Kind.NAMED || title.equals(titleOf(work)) ? readIfValid() : null;
    return own != null && own.version1Ids().isEmpty() && own.work().isSame(work);
  }

  /**
   * Every quoted text that could be a stored file's key. It goes by the text, so that a damaged
   * entry or a newer one keeps its files too.
   */
  List<String> fileKeys() {
    if (fileKeys == null) {
      fileKeys = Delimited.split(json, "\"").stream().filter(Entry::isKey).toList();
    }
    return fileKeys;
  }

  private static boolean isKey(String text) {
    return text.length() > 2 && text.chars().allMatch(c -> c == '-' || Character.digit(c, 16) >= 0);
  }

  private static double time(String line) {
    double time = Numbers.plain(line);
    return Double.isFinite(time) ? time : 0;
  }
}
