package halflight.studio.text;

import java.util.List;
import java.util.Locale;

/** The paths of users' files, with either kind of slash. */
public final class Paths {
  private Paths() {}

  public static List<String> steps(String path) {
    return Tokens.of(path, "/\\");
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

  public static boolean isSame(String path, String other) {
    return path.toLowerCase(Locale.ROOT).equals(other.toLowerCase(Locale.ROOT));
  }
}
