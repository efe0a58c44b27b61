package halflight.shading;

import halflight.look.Look;
import halflight.look.param.Group;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Shader text with its {@code #include} lines resolved, each file once. Beside the files under
 * {@code shaders/}, {@code params/NAME} is the struct of a section of the Look.
 */
public final class ShaderText {
  /** What must come first in a WebGL2 shader. */
  public static final String HEADER =
      """
      #version 300 es
      precision highp float;
      precision highp int;
      precision highp usampler2D;
      precision highp sampler2D;
      precision highp sampler2DArray;
      """;

  private static final String INCLUDE = "#include \"";
  private static final String PARAMS = "params/";

  private final UnaryOperator<String> files;
  private final List<String> included = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final Map<String, String> generated = new LinkedHashMap<>();

  /** {@code files} gives the text at a path under {@code shaders/}. */
  public ShaderText(UnaryOperator<String> files) {
    this.files = files;
  }

  /** Gives the text of a file that is generated, for when it is included. */
  public ShaderText define(String path, String source) {
    generated.put(path, source);
    return this;
  }

  public ShaderText include(String path) {
    if (included.contains(path)) {
      return this;
    }
    included.add(path);
    int file = included.size();
    String source = read(path);
    text.append("#line 1 " + file + "\n");
    int line = 1;
    for (int start = 0, end; (end = source.indexOf('\n', start)) >= 0; start = end + 1) {
      line++;
      if (source.startsWith(INCLUDE, start)) {
        include(source.substring(start + INCLUDE.length(), source.lastIndexOf('"', end)));
        text.append("#line " + line + " " + file + "\n");
      } else {
        text.append(source.substring(start, end + 1));
      }
    }
    return this;
  }

  public String text() {
    return text.toString();
  }

  /** A compiler's log, with each file's number turned back into its path. */
  public String explain(String log) {
    String named = log;
    for (int i = 0; i < included.size(); i++) {
      named = named.replace(": " + (i + 1) + ":", ": " + included.get(i) + ":");
    }
    return named;
  }

  private String read(String path) {
    if (path.startsWith(PARAMS)) {
      return Declarations.struct((Group) Look.PARAMS.member(path.substring(PARAMS.length()), ""));
    }
    String source = generated.get(path);
    return source == null ? files.apply(path) : source;
  }
}
