package halflight.shading;

import halflight.build.ShaderBundle;
import halflight.look.technique.Technique;
import halflight.look.technique.Techniques;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file of pure functions, as it ships: without comments or spare spaces.
 *
 * @param path under {@code shaders/}
 */
public record ShaderFile(String path) {
  /** An argument, or a member of a struct. */
  public record Variable(String type, String name) {}

  /** The body is with its braces. */
  public record Definition(String type, String name, List<Variable> arguments, String body) {}

  private static final Map<String, String> SHIPPED = shipped();
  private static final Pattern FUNCTION = Pattern.compile("(\\w+)\\s+(\\w+)\\(([^()]*)\\)\\s*\\{");
  private static final Pattern STRUCT = Pattern.compile("struct (\\w+)\\s*\\{([^}]*)}");

  /**
   * The techniques and their library: all but the passes, their host and the generator of worlds.
   */
  public static List<ShaderFile> all() {
    return SHIPPED.keySet().stream()
        .filter(path -> !path.matches("(pass|host|world)/.*"))
        .map(ShaderFile::new)
        .toList();
  }

  public static String read(String path) {
    return SHIPPED.get(path);
  }

  /** Without its folder or its ending. */
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
  }

  public String text() {
    return read(path);
  }

  /** With its includes and its generated structs. */
  public String wholeText() {
    return new ShaderText(ShaderFile::read).include(path).text();
  }

  /** The technique that it is the file of. */
  public Optional<Technique> technique() {
    return Techniques.ALL.stream()
        .filter(each -> path.equals(each.params().name() + ".glsl"))
        .findFirst();
  }

  /** Those of the file itself. */
  public List<Definition> functions() {
    return functionsIn(text());
  }

  public static List<Definition> functionsIn(String text) {
    List<Definition> functions = new ArrayList<>();
    Matcher found = FUNCTION.matcher(text);
    for (int from = 0; found.find(from); ) {
      from = closing(text, found.end() - 1) + 1;
      String body = text.substring(found.end() - 1, from);
      functions.add(
          new Definition(found.group(1), found.group(2), variables(found.group(3), ","), body));
    }
    return functions;
  }

  /** The members of each struct that it knows, by the struct's name. */
  public Map<String, List<Variable>> structs() {
    return STRUCT
        .matcher(wholeText())
        .results()
        .collect(
            Collectors.toMap(found -> found.group(1), found -> variables(found.group(2), ";")));
  }

  /** Where the bracket or brace at {@code opening} is closed. */
  public static int closing(String text, int opening) {
    int at = opening;
    for (int depth = 1; depth > 0; ) {
      char next = text.charAt(++at);
      depth += next == '(' || next == '{' ? 1 : next == ')' || next == '}' ? -1 : 0;
    }
    return at;
  }

  @Override
  public String toString() {
    return path;
  }

  private static List<Variable> variables(String list, String separator) {
    return Stream.of(list.split(separator))
        .map(String::strip)
        .filter(each -> !each.isEmpty())
        .map(each -> each.split("\\s+", 2))
        .map(words -> new Variable(words[0], words[1]))
        .toList();
  }

  private static Map<String, String> shipped() {
    try {
      ShaderBundle bundle = ShaderBundle.read(Path.of("shaders"));
      Map<String, String> all = new TreeMap<>(bundle.core());
      all.putAll(bundle.rest());
      return all;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
