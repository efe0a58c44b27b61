package halflight.look.param;

import halflight.json.Json;
import java.util.List;

/**
 * The name of a built-in, or the path of a user's file relative to the Look. An address is refused,
 * so that a Look from a stranger cannot make the page fetch from elsewhere.
 */
public final class AssetParam extends Param {
  private final List<String> builtIns;
  private final boolean takesPanorama;

  public AssetParam(String name, List<String> builtIns, boolean takesPanorama, @Help String help) {
    super(name, help);
    this.takesPanorama = takesPanorama;
    this.builtIns = builtIns;
  }

  /** A file's name as a Look can hold it: relative, and with the extension that marks a file. */
  public static String nameFor(String path) {
    String name = path.substring(path.replace('\\', '/').lastIndexOf('/') + 1).replace(':', '-');
    return isFile(name) ? name : name + ".file";
  }

  /** Built-ins have no extension, and files do. */
  public static boolean isFile(String name) {
    return name.indexOf('.') >= 0;
  }

  @SuppressWarnings("StringCaseLocaleUsage") // In the browser this ignores the locale.
  public static boolean isPanorama(String name) {
    return name.toLowerCase().endsWith(".hdr") || name.toLowerCase().endsWith(".exr");
  }

  /** Whether its file must be an {@code .hdr} or {@code .exr}. Otherwise it must not be. */
  public boolean takesPanorama() {
    return takesPanorama;
  }

  /** The first is the default. */
  public List<String> builtIns() {
    return builtIns;
  }

  @Override
  public Object fallback() {
    return builtIns.get(0);
  }

  @Override
  public Object check(Object node, String path) {
    String name = Json.text(node, path);
    if (builtIns.contains(name)
        || (isFile(name) && isRelative(name) && isPanorama(name) == takesPanorama)) {
      return name;
    }
    String file =
        takesPanorama
            ? "an .hdr or .exr file's relative path"
            : "a file's relative path (no .hdr or .exr)";
    throw Json.mismatch(node, path, file + ", or one of " + String.join(", ", builtIns));
  }

  private static boolean isRelative(String name) {
    return !name.startsWith("/") && !name.startsWith("\\") && name.indexOf(':') < 0;
  }
}
