package halflight.build;

import halflight.look.Look;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.technique.Layer;
import halflight.look.technique.Techniques;
import halflight.shading.Declarations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The shaders as they ship, by their paths under {@code shaders/}.
 *
 * @param core what it takes to show a model as skin; it is part of the viewer's script
 * @param rest the other techniques, the floor, the bloom and the like, fetched when one is first
 *     used
 */
public record ShaderBundle(Map<String, String> core, Map<String, String> rest) {
  private static final Pattern INCLUDE = Pattern.compile("#include \"(.*)\"");
  private static final Pattern UNIFORM = Pattern.compile("uniform [^;{]*");
  private static final Pattern STRING = Pattern.compile("\"{3}(?s:.*?)\"{3}|\"(\\\\.|[^\"\n])*\"");
  private static final Pattern DECLARATIONS =
      Pattern.compile(
          "(?<=[;{}])((?:const )?(?:float|int|bool|vec\\d) )\\w+=[^;{}\r]*(?:;\\1\\w+=[^;{}\r]*)+");
  private static final Pattern WORD = Pattern.compile("(?<!\\\\)\\w+|(?<=\\\\n)\\w+");

  /** The Java that generates shader text. */
  private static final List<String> WRITERS =
      List.of("src/main/java/halflight/render", "src/main/java/halflight/shading");

  private static final String WORLD = "world/";
  private static final List<String> CORE =
      List.of(
          "skin.glsl",
          "pass/mesh.vert",
          "pass/opaque.frag",
          "pass/technique-only.glsl",
          "host/mesh.vert",
          "host/forward.frag",
          "host/depth.frag",
          "host/pick.frag",
          "host/screen.vert",
          "host/backdrop.frag",
          "host/average.frag",
          "host/mean.frag");

  public static ShaderBundle read(Path folder) throws IOException {
    ShaderBundle bundle = new ShaderBundle(new TreeMap<>(), new TreeMap<>());
    for (Path file : Folders.filesUnder(folder)) {
      String path = Folders.pathIn(folder, file);
      bundle.rest.put(path, compact(Files.readAllLines(file)));
    }
    CORE.forEach(bundle::moveToCore);
    return bundle;
  }

  /**
   * The same with short names, few lines and a trimmed core, which saves 3 KB of the viewer's
   * script gzipped.
   */
  public ShaderBundle minified(Path project) throws IOException {
    List<String> files = Stream.concat(core.values().stream(), rest.values().stream()).toList();
    Set<String> words = wordsOfTheViewer(project, files);
    ShaderNames names = new ShaderNames(files, words);
    ShaderBundle minified = new ShaderBundle(new TreeMap<>(), new TreeMap<>());
    CoreTrimmer.trim(core, words)
        .forEach(
            (path, text) -> {
              minified.core.put(path, joined(names.apply(text)));
              String whole = Objects.requireNonNull(core.get(path));
              if (!text.equals(whole)) {
                minified.rest.put(path, joined(names.apply(whole)));
              }
            });
    rest.forEach((path, text) -> minified.rest.put(path, joined(names.apply(text))));
    return minified;
  }

  /**
   * A directive keeps a line of its own, and a line break between two words stays. Variables of one
   * type that follow each other share a declaration.
   */
  private static String joined(String text) {
    String lines = text.replaceAll("(?m)^#.*", "\r$0\r").replaceAll("(?<=\\W)\n+|\n+(?=\\W)", "");
    return DECLARATIONS
            .matcher(lines)
            .replaceAll(
                run -> Matcher.quoteReplacement(run.group().replace(";" + run.group(1), ",")))
            .replaceAll("\r+", "\n")
            .strip()
        + "\n";
  }

  /** All that the viewer's Java may write into a shader, or look up in a program. */
  private static Set<String> wordsOfTheViewer(Path project, List<String> files) throws IOException {
    List<String> texts = new ArrayList<>(matches(UNIFORM, files));
    for (Param section : Look.PARAMS.members()) {
      if (section instanceof Group group) {
        texts.add(Declarations.struct(group));
      }
    }
    Techniques.ALL.forEach(technique -> texts.add(Declarations.technique(technique, Layer.FINAL)));
    for (String folder : WRITERS) {
      for (Path file : Folders.filesUnder(project.resolve(folder))) {
        texts.addAll(matches(STRING, List.of(Files.readString(file))));
      }
    }
    return Set.copyOf(matches(WORD, texts));
  }

  private static List<String> matches(Pattern pattern, List<String> texts) {
    return texts.stream()
        .flatMap(text -> pattern.matcher(text).results())
        .map(MatchResult::group)
        .toList();
  }

  /** Takes the generator's shaders out of the rest, and gives them with all that they include. */
  Map<String, String> takeWorld() {
    Map<String, String> world = new TreeMap<>();
    rest.keySet().stream()
        .filter(path -> path.startsWith(WORLD))
        .forEach(path -> copy(path, world));
    rest.keySet().removeIf(path -> path.startsWith(WORLD));
    return world;
  }

  private void copy(String path, Map<String, String> into) {
    String text = rest.getOrDefault(path, core.get(path));
    if (text != null && into.put(path, text) == null) {
      INCLUDE.matcher(text).results().forEach(include -> copy(include.group(1), into));
    }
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
