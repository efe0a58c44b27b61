package halflight.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * One file of a load or of an archive.
 *
 * @param name its path, with whatever folders it has
 */
public record NamedBytes(String name, byte[] bytes) {
  public static NamedBytes ofText(String name, String text) {
    return new NamedBytes(name, text.getBytes(UTF_8));
  }

  /** Whether a path is one of the metadata files that macOS or Windows adds to folders. */
  public static boolean isSystemFile(String path) {
    String rooted = "/" + path;
    return rooted.contains("/._")
        || rooted.contains("/__MACOSX/")
        || rooted.endsWith("/.DS_Store")
        || rooted.endsWith("/Thumbs.db")
        || rooted.endsWith("/desktop.ini");
  }

  /** By its first bytes, whatever its name. */
  public boolean isZip() {
    return bytes.length >= 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] < 6;
  }
}
