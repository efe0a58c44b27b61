package halflight.export.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.export.Subjects;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names, numbers and templates. */
final class TextTest {
  @ParameterizedTest
  @CsvSource({
    "left eye.001, Left_eye_001",
    "../a, A",
    "3d, Part_3d",
    "頭, Part",
    "com1, Part_Com1",
    "a__b_, A_b"
  })
  void aNameIsFitForAnyFileSystem(String text, String name) {
    assertEquals(name, SafeText.name(text, "Part"));
  }

  @ParameterizedTest
  @CsvSource({
    "Голова, Голова",
    "Café noir, Café_noir",
    "../頭:𠮷, 頭_𠮷",
    "सिर, सिर",
    "a\u202egnp, A_gnp",
    "nul, Look_Nul",
    "?, Look"
  })
  void aDownloadKeepsTheLettersOfAnyScript(String title, String name) {
    assertEquals(name, SafeText.fileName(title, "Look"));
  }

  @Test
  void titlesInOtherScriptsHaveAsciiIdsOfTheirOwn() {
    assertEquals("My_head", SafeText.lookId("my head"));
    assertNotEquals(SafeText.lookId("Голова"), SafeText.lookId("Рука"));
    assertTrue(SafeText.lookId("Голова").matches("\\w+"));
  }

  @Test
  void namesThatDifferOnlyInCaseAreNumbered() {
    Set<String> taken = new HashSet<>();
    assertEquals("Eye", SafeText.unique("Eye", taken));
    assertEquals("EYE_2", SafeText.unique("EYE", taken));
    assertEquals("Eye_3", SafeText.unique("Eye", taken));
  }

  @Test
  void aQuotedTextReadsBackWhole() {
    String text = Subjects.HOSTILE + "\\\n\u2028頭😀";
    assertEquals(text, JvmJson.parse(SafeText.quoted(text)));
    assertEquals(-1, SafeText.quoted(text).indexOf('<'));
  }

  @ParameterizedTest
  @CsvSource({
    "100000, 100000.0",
    "0, 0.0",
    "-5e-4, -0.0005",
    "0.30000001192092896, 0.3",
    "1e7, 10000000.0"
  })
  void aNumberHasAPointAndNoExponent(double number, String text) {
    assertEquals(text, Literals.number(number));
  }

  @Test
  void sectionsRepeatAndSeeTheFieldsRoundThem() {
    TemplateFields fields =
        new TemplateFields()
            .put("unit", "{{mm}}")
            .put("items", List.of(1, 2), each -> new TemplateFields().put("size", (int) each));
    assertEquals(
        "{\n1{{mm}},\n2{{mm}}\n}",
        fields.fill("{\n{{#items}}\n{{size}}{{unit}}{{^isLast}},{{/isLast}}\n{{/items}}\n}"));
    assertThrows(IllegalArgumentException.class, () -> fields.fill("{{size}}"));
  }
}
