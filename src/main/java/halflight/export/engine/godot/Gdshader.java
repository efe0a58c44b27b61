package halflight.export.engine.godot;

import halflight.export.shader.Identifiers;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adapts GLSL to Godot's shading language. */
final class Gdshader {
  /** Valid identifiers in GLSL, but keywords or constants in Godot. */
  private static final Set<String> RESERVED =
      Set.of("E", "TAU", "fog", "global", "instance", "particles", "sky");

  private static final Pattern TINY = Pattern.compile("\\b([\\d.]+)e-(\\d\\d)\\b");

  private Gdshader() {}

  /** Shared GLSL, with Godot's reserved words renamed. */
  static String from(String glsl) {
    return Identifiers.renamed(
        withTinyNumbersKept(glsl), word -> RESERVED.contains(word) ? word + "_" : word);
  }

  /** Godot rounds each literal to 14 decimal places, which would turn a small epsilon into 0. */
  private static String withTinyNumbersKept(String glsl) {
    Matcher tiny = TINY.matcher(glsl);
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (; tiny.find(); at = tiny.end()) {
      int places = Integer.parseInt(tiny.group(2));
      text.append(glsl.substring(at, tiny.start())).append('(').append(tiny.group(1));
      text.append("e-" + places % 10).append(" * 1e-10".repeat(places / 10)).append(')');
    }
    return text + glsl.substring(at);
  }
}
