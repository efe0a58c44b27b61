package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CreditsTest {
  @Test
  void everyPackageThatTheBuildFetchesOrCompilesInIsCredited() throws IOException {
    List<String> names = new ArrayList<>();
    for (Path file : Folders.filesUnder(Path.of("src/build/java"))) {
      names.addAll(found("new NpmPackage\\(\\s*\"(.+?)\"", file));
    }
    // Dependencies with no scope; JSpecify is only annotations.
    String compiled =
        "<artifactId>([\\w-]+)</artifactId>\\s*<version>[^<]*</version>\\s*</dependency>";
    names.addAll(found(compiled, Path.of("pom.xml")));
    names.remove("jspecify");
    assertTrue(names.containsAll(List.of("three-globe", "joml")), names.toString());
    names.removeAll(found("`(.+?)`", Path.of("docs/credits.md")));
    assertEquals(List.of(), names);
  }

  @Test
  void listsBecomeHtml() {
    assertEquals(
        "<h3>A</h3><ul class=\"credits\"><li>b &lt; c</li><li>"
            + "<a href=\"e\" target=\"_blank\" rel=\"noreferrer\">d</a> (f)</li></ul>",
        Credits.html("# T\r\n\r\n## A\r\n\r\n- `b`\r\n  < c\r\n- [d](e) (f)\r\n\r\n## G\r\n\r\nh"));
  }

  private static List<String> found(String pattern, Path file) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(file))
        .results()
        .map(r -> r.group(1))
        .toList();
  }
}
