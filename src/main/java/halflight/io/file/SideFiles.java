package halflight.io.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files of a load, resolved relative to one of them. */
public final class SideFiles {
  /** Sites that convert an upload's images leave the old extensions in the model. */
  private static final List<String> IMAGE_EXTENSIONS = List.of("png", "jpg", "jpeg", "webp", "tga");

  private record Known(NamedBytes file, String path, String comparable) {}

  /** The files that have been taken, in order. All the views of a load share it. */
  public final List<NamedBytes> used;

  /** What was needed and is not there, relative to the model's folder. It is shared too. */
  public final Set<String> missing;

  /** The path of the file whose references these are, as it was given. */
  private final String referrer;

  /** The same from the model's folder, as the model writes it. */
  private final String fromModel;

  private final TextCodecs codecs;

  /** By the last name in their comparable paths. */
  private final Map<String, List<Known>> files;

  public SideFiles(List<NamedBytes> all, String model, TextCodecs codecs) {
    this.codecs = codecs;
    referrer = model;
    fromModel = "";
    used = new ArrayList<>();
    missing = new LinkedHashSet<>();
    files = new HashMap<>();
    for (NamedBytes file : all) {
      String path = FilePaths.resolve("", file.name());
      Known known = new Known(file, path, comparable(path));
      files
          .computeIfAbsent(FilePaths.lastName(known.comparable), name -> new ArrayList<>())
          .add(known);
    }
  }

  private SideFiles(SideFiles model, String referrer, String fromModel) {
    this.referrer = referrer;
    this.fromModel = fromModel;
    used = model.used;
    missing = model.missing;
    codecs = model.codecs;
    files = model.files;
  }

  /** The files as a side file sees them, which the model refers to by {@code reference}. */
  public SideFiles seenFrom(NamedBytes file, String reference) {
    return new SideFiles(this, file.name(), FilePaths.relative(reference));
  }

  /** Finds a file, and notes it as used or as missing. */
  public @Nullable NamedBytes take(String reference) {
    return note(reference, find(reference));
  }

  /** The same for an image. It is empty, with a warning, if it cannot be had. */
  public NamedBytes takeImage(String reference, Consumer<String> warn) {
    NamedBytes file = note(reference, findImage(reference));
    if (file == null || file.bytes().length == 0) {
      warn.accept(
          "The texture " + reference + (file == null ? " is missing" : " is an empty file"));
    }
    return file == null ? new NamedBytes(reference, new byte[0]) : file;
  }

  /** How {@link #missing} would list a reference. */
  public String pathFromModel(String reference) {
    return FilePaths.resolve(fromModel, FilePaths.relative(reference));
  }

  /**
   * The file that a reference means. Exporters write paths from other machines and users drop files
   * without their folders, so this is the file of that name whose path shares the longest suffix
   * with it.
   */
  public @Nullable NamedBytes find(String reference) {
    String path = FilePaths.resolve(referrer, reference);
    String wanted = comparable(path);
    NamedBytes best = null;
    int bestScore = 0;
    for (Known known : files.getOrDefault(FilePaths.lastName(wanted), List.of())) {
      int score =
          known.path.equals(path) ? Integer.MAX_VALUE : sharedSegments(known.comparable, wanted);
      if (score > bestScore) {
        best = known.file;
        bestScore = score;
      }
    }
    return best;
  }

  /** The same, or else an image that differs only in its extension. */
  public @Nullable NamedBytes findImage(String reference) {
    NamedBytes found = find(reference);
    for (int i = 0; found == null && i < IMAGE_EXTENSIONS.size(); i++) {
      found = find(FilePaths.withExtension(reference, IMAGE_EXTENSIONS.get(i)));
    }
    return found;
  }

  /** The same for names that differ only in letter case or in how their accents are composed. */
  public String folded(String name) {
    return codecs.composed(name).toLowerCase(Locale.ROOT);
  }

  private @Nullable NamedBytes note(String reference, @Nullable NamedBytes found) {
    if (found == null) {
      missing.add(pathFromModel(reference));
    } else {
      used.add(found);
    }
    return found;
  }

  private String comparable(String path) {
    return "//" + folded(codecs.unescaped(path));
  }

  /**
   * Each path starts with a doubled slash, so two that match completely score one more than a
   * suffix does.
   */
  private static int sharedSegments(String a, String b) {
    int shared = 0;
    int i = a.length();
    int j = b.length();
    while (--i >= 0 && --j >= 0 && a.charAt(i) == b.charAt(j)) {
      shared += a.charAt(i) == '/' ? 1 : 0;
    }
    return shared;
  }
}
