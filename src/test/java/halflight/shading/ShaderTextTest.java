package halflight.shading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.technique.Skin;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShaderTextTest {
  private static final Map<String, String> FILES =
      Map.of(
          "a", "#include \"b\"\n#include \"c\"\nA\n",
          "b", "#include \"c\"\nB\n",
          "c", "C\n");

  private static String adapter(String layer) {
    return Declarations.technique(new Skin(), layer);
  }

  @Test
  void eachFileComesOnceAndBeforeItsUsers() {
    assertEquals(
        "C\nB\nA\n", new ShaderText(FILES::get).include("a").text().replaceAll("#.*\n", ""));
  }

  @Test
  void compilersLogIsGivenByFileAndLine() {
    ShaderText text = new ShaderText(FILES::get).include("a");
    assertTrue(text.text().contains("#line 2 2\nB"));
    assertEquals("ERROR: b:2: 'B' : syntax error", text.explain("ERROR: 2:2: 'B' : syntax error"));
  }

  @Test
  void onlyTheShownLayersAreSummed() {
    assertTrue(adapter("final").contains("skinFlat("));
    assertFalse(adapter("diffuse").contains("skinFlat("));
    assertTrue(adapter("diffuse").contains("skinBase("));
    assertFalse(adapter("flat").contains("skinBase("));
  }
}
