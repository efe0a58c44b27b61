package halflight.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualTest {
  private static final Pattern LINK = Pattern.compile("\\]\\((?!http)([^)#]*)(?:#([^)]+))?\\)");
  private static final Pattern CLASS_NAME =
      Pattern.compile("`([A-Z][a-z][A-Za-z0-9]*(?:[.#]\\w+)?)`");
  private static final Pattern SOURCE_PATH =
      Pattern.compile("`((?:src|shaders|exports|webapp|e2e-tests|docs)/[\\w./-]*)`");
  private static final Pattern PLACEHOLDER = Pattern.compile("/[A-Z]+(?!\\.md)\\b");
  private static final Pattern CODE_FILE =
      Pattern.compile("\\.(java|js|ts|glsl|frag|vert|shader|hlsl|gdshader|py)$");
  private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^\\s*(//|/\\*|\\*).*");
  private static final Pattern WORD = Pattern.compile("\\w+");

  /** It describes files and classes that its reader is about to add. */
  private static final Path TUTORIAL = Manual.FOLDER.resolve("new-technique.md");

  @Test
  void tablesAreThoseOfTheDeclarations() throws IOException {
    for (Path page : Manual.pages()) {
      assertEquals(Manual.regenerate(page), Manual.read(page), page + " is stale: run mvn -Pdocs");
    }
  }

  @Test
  void everyLinkedFileAndHeadingExists() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : pages()) {
      for (Matcher link = LINK.matcher(Manual.read(page)); link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        String anchor = link.group(2);
        if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertEquals(List.of(), broken);
  }

  /** A name may be of a class, a member or a type of the browser's, so any use in code counts. */
  @Test
  void everyQuotedClassNameIsInTheCode() throws IOException {
    Set<String> words = new HashSet<>();
    for (Path file : projectFiles()) {
      if (CODE_FILE.matcher(file.toString()).find()) {
        String code = COMMENT_LINE.matcher(Files.readString(file)).replaceAll("");
        WORD.matcher(code).results().forEach(word -> words.add(word.group()));
      }
    }
    assertEquals(
        List.of(), quoted(CLASS_NAME, name -> !words.containsAll(List.of(name.split("[.#]", -1)))));
  }

  @Test
  void everyQuotedSourcePathExists() throws IOException {
    assertEquals(
        List.of(),
        quoted(
            SOURCE_PATH,
            path -> !PLACEHOLDER.matcher(path).find() && Files.notExists(Path.of(path))));
  }

  @Test
  void picturesComeToUnderTwoMegabytes() throws IOException {
    try (Stream<Path> files = Files.list(Manual.FOLDER.resolve("pictures"))) {
      assertTrue(files.mapToLong(file -> file.toFile().length()).sum() < 2_000_000);
    }
  }

  private static List<Path> pages() throws IOException {
    return Stream.concat(Manual.pages().stream(), Stream.of(Path.of("README.md"))).toList();
  }

  /** The anchors that GitHub gives a page's headings. */
  private static List<String> anchors(Path page) throws IOException {
    return Manual.read(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .toList();
  }

  /** Each match in the pages whose first group is {@code isStale}, after the name of its page. */
  private static List<String> quoted(Pattern pattern, Predicate<String> isStale)
      throws IOException {
    List<String> stale = new ArrayList<>();
    for (Path page : pages()) {
      for (Matcher quote = pattern.matcher(Manual.read(page)); quote.find(); ) {
        if (!page.equals(TUTORIAL) && isStale.test(quote.group(1))) {
          stale.add(page + ": " + quote.group(1));
        }
      }
    }
    return stale;
  }

  private static List<Path> projectFiles() throws IOException {
    List<Path> found = new ArrayList<>();
    for (String root : List.of("src", "shaders", "exports", "e2e-tests/java")) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        files.filter(Files::isRegularFile).forEach(found::add);
      }
    }
    return found;
  }
}
