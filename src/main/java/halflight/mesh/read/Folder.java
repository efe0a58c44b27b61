package halflight.mesh.read;

import halflight.io.file.NamedBytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The files of a load, as one of them sees the others. */
final class Folder {
  /** Sites that convert an upload's images leave the old extensions in the model. */
  private static final List<String> IMAGE_EXTENSIONS = List.of("png", "jpg", "jpeg", "webp", "tga");

  private record Known(NamedBytes file, String path, String comparable) {}

  final String referrer;

  /** The files that have been taken, in order. All the views of a load share it. */
  final List<NamedBytes> used;

  /** What was asked for and is not there, relative to the model's folder. Shared too. */
  final Set<String> missing;

  /** The referrer's path from the model's folder, as the model writes it. */
  private final String fromModel;

  private final UnaryOperator<String> composed;

  /** By the last name in their comparable paths. */
  private final Map<String, List<Known>> files;

  Folder(List<NamedBytes> all, String referrer, UnaryOperator<String> composed) {
    this.referrer = referrer;
    this.composed = composed;
    used = new ArrayList<>();
    missing = new LinkedHashSet<>();
    fromModel = "";
    files = new HashMap<>();
    for (NamedBytes file : all) {
      String path = resolve("", file.name());
      Known known = new Known(file, path, comparable(path));
      files.computeIfAbsent(lastName(known.comparable), name -> new ArrayList<>()).add(known);
    }
  }

  private Folder(Folder model, String referrer, String fromModel) {
    this.referrer = referrer;
    this.fromModel = fromModel;
    used = model.used;
    missing = model.missing;
    composed = model.composed;
    files = model.files;
  }

  /** The files as a side file sees them, which the model refers to by {@code reference}. */
  Folder seenFrom(NamedBytes file, String reference) {
    return new Folder(this, file.name(), relative(reference));
  }

  /** Notes what a search for a file that the model needs has found, and returns that. */
  @Nullable NamedBytes note(String reference, @Nullable NamedBytes found) {
    if (found == null) {
      missing.add(resolve(fromModel, relative(reference)));
    } else {
      used.add(found);
    }
    return found;
  }

  /** With forward slashes. A path of the exporter's own machine is taken by its last name. */
  static String relative(String reference) {
    String path = reference.replace('\\', '/');
    return path.startsWith("/") || path.contains(":") ? lastName(path) : path;
  }

  /**
   * The file that a reference means. Exporters write paths from other machines and users drop files
   * without their folders, so this is the file of that name whose path ends most like it.
   */
  @Nullable NamedBytes find(String reference) {
    String path = resolve(referrer, reference);
    String wanted = comparable(path);
    NamedBytes best = null;
    int bestScore = 0;
    for (Known known : files.getOrDefault(lastName(wanted), List.of())) {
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
  @Nullable NamedBytes findImage(String reference) {
    NamedBytes found = find(reference);
    for (int i = 0; found == null && i < IMAGE_EXTENSIONS.size(); i++) {
      found = find(withExtension(reference, IMAGE_EXTENSIONS.get(i)));
    }
    return found;
  }

  /** A reference as a path from where {@code referrer}'s starts, with forward slashes. */
  static String resolve(String referrer, String reference) {
    String rest = reference.replace('\\', '/');
    String path = parent(referrer.replace('\\', '/'));
    int at = 0;
    while (rest.startsWith("./", at)
        || (rest.startsWith("../", at) && !path.isEmpty() && !path.endsWith("../"))) {
      if (rest.startsWith("../", at)) {
        path = parent(path.substring(0, path.length() - 1));
      }
      at = rest.indexOf('/', at) + 1;
    }
    return path + rest.substring(at);
  }

  static String lastName(String path) {
    return path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
  }

  static String extension(String name) {
    return lowerCase(name.substring(name.lastIndexOf('.') + 1));
  }

  static String withExtension(String name, String extension) {
    int dot = name.lastIndexOf('.');
    return (dot < 0 ? name : name.substring(0, dot)) + "." + extension;
  }

  /** In the browser this ignores the locale, and is small. */
  @SuppressWarnings("StringCaseLocaleUsage")
  static String lowerCase(String text) {
    return text.toLowerCase();
  }

  /** The same for names that differ only in letter case or in how their accents are composed. */
  String folded(String name) {
    return lowerCase(composed.apply(name));
  }

  private static String parent(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private String comparable(String path) {
    return "//" + folded(Uris.unescape(path));
  }

  /** Paths that are alike to the start share one more, by the doubled slash that leads each. */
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
