package halflight.io.file;

import java.util.Locale;

/** Paths as models write them, with either kind of slash. */
public final class FilePaths {
  private FilePaths() {}

  /** With forward slashes. A path of the exporter's own machine is taken by its last name. */
  public static String relative(String reference) {
    String path = reference.replace('\\', '/');
    return path.startsWith("/") || path.contains(":") ? lastName(path) : path;
  }

  /** A reference as a path from where {@code referrer}'s starts, with forward slashes. */
  public static String resolve(String referrer, String reference) {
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

  public static String lastName(String path) {
    return path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
  }

  public static String extension(String name) {
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  public static String withExtension(String name, String extension) {
    int dot = name.lastIndexOf('.');
    return (dot < 0 ? name : name.substring(0, dot)) + "." + extension;
  }

  private static String parent(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }
}
