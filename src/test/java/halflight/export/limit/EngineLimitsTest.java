package halflight.export.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.Subjects;
import halflight.look.Look;
import halflight.look.Quoted;
import halflight.mesh.Model;
import halflight.scene.Material;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class EngineLimitsTest {
  private static final Model BALL =
      Subjects.ball(
          List.of("A", "B"), new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0, false, Map.of()));
  private static final Look BARE = Look.DEFAULT.with("lights", List.of());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          usesHair        | {'parts': {'B': {'technique': 'hair'}}}
          usesBlend       | {'parts': {'B': {'surface': {'alpha': 'blend'}}}}
          usesCutOut      | {'maps': {'opacity': 'a.png'}}
          usesMask        | {'maps': {'mask': 'a.png'}}
          usesHeightMap   | {'maps': {'height': 'a.png'}}
          usesWindows     | {'technique': 'alien', 'alien': {'threshold': 0.5}}
          usesRings       | {'technique': 'planet', 'rings': {'visible': true}}
          usesLampShadows | {'lights': [{'type': 'spot'}]}
          usesWind        | {'wind': {'strength': 0.5}}
          """)
  void aLimitIsListedOnlyForALookThatMeetsIt(String flag, String json) {
    String template = "{{#%s}}\n- One\n  limit.\n{{/%1$s}}\n".formatted(flag);

    assertEquals(List.of(), limits(BARE, template));
    assertEquals(List.of("One limit."), limits(BARE.overlaidWith(Quoted.json(json)), template));
  }

  @Test
  void aHiddenPartHasNone() {
    Look look = BARE.with("parts.B.technique", "hair").with("parts.B.surface.visible", false);
    assertEquals(List.of(), limits(look, "{{#usesHair}}\n- A limit.\n{{/usesHair}}\n"));
  }

  /** A flag in a section that is off would otherwise be misspelt unnoticed. */
  @Test
  void everyEnginesLimitsArePlainTextUnderKnownFlags() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("exports"))) {
      for (Path file : files.filter(each -> each.endsWith("limits.md")).toList()) {
        String text = Files.readString(file);
        assertTrue(text.lines().allMatch(line -> line.matches("(\\{\\{|- |  ).*")), file + "");
        assertFalse(text.contains("`") || text.contains("*"), file + "");
        for (MatchResult flag : Pattern.compile("\\{[#^](\\w+)").matcher(text).results().toList()) {
          assertEquals(List.of(), limits(BARE, "{{" + flag.group(1) + "}}"));
        }
      }
    }
  }

  private static List<String> limits(Look look, String template) {
    return new EngineLimits(look, BALL, path -> template).of("engine");
  }
}
