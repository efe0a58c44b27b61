package halflight.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The shaders as they ship, by their paths under {@code shaders/}.
 *
 * @param core what it takes to show a model as skin or plain; it is part of the viewer's script
 * @param rest the other techniques and the environment as a backdrop, fetched when one is first
 *     used
 */
public record ShaderBundle(Map<String, String> core, Map<String, String> rest) {
  private static final Pattern INCLUDE = Pattern.compile("#include \"(.*)\"");
  private static final List<String> CORE =
      List.of(
          "skin.glsl",
          "plain.glsl",
          "pass/mesh.vert",
          "pass/opaque.frag",
          "host/mesh.vert",
          "host/forward.frag",
          "host/depth.frag",
          "host/pick.frag",
          "host/screen.vert",
          "host/backdrop.frag",
          "host/floor.frag",
          "host/blur.frag");

  public static ShaderBundle read(Path folder) throws IOException {
    ShaderBundle bundle = new ShaderBundle(new TreeMap<>(), new TreeMap<>());
    for (Path file : Folders.filesUnder(folder)) {
      String path = Folders.pathIn(folder, file);
      bundle.rest.put(path, compact(Files.readAllLines(file)));
    }
    CORE.forEach(bundle::moveToCore);
    return bundle;
  }

  private void moveToCore(String path) {
    String text = rest.remove(path);
    if (text != null) {
      core.put(path, text);
      for (Matcher include = INCLUDE.matcher(text); include.find(); ) {
        moveToCore(include.group(1));
      }
    }
  }

  /**
   * Drops comments and spare spaces. Every line stays, so the line numbers in a compiler's log
   * match the source.
   */
  private static String compact(List<String> lines) {
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      String code = line.replaceAll("//.*", "").strip();
      if (!code.startsWith("#")) {
        code = code.replaceAll("(?<![-+]) ([-+]) (?![-+])", "$1");
        code = code.replaceAll(" *([-+!]?=|[*/<>,;:?&|^(){}]) *", "$1");
        code = code.replaceAll("\\b(\\d+\\.)0\\b", "$1").replaceAll("\\b0(\\.\\d)", "$1");
      }
      text.append(code).append('\n');
    }
    return text.toString();
  }
}
