package halflight.e2e.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Tests of the harness itself: the other browser tests rely on these checks failing when they
 * should.
 */
final class HarnessIT {
  @RegisterExtension final Tab tab = new Tab();

  @Test
  void noticesErrorsAndWebGlWarnings() {
    tab.expectProblem("said aloud");
    tab.expectProblem("never caught");
    tab.expectProblem("INVALID_ENUM");
    tab.openPage(
        """
        <script>
          console.error('said aloud');
          document.createElement('canvas').getContext('webgl2').getParameter(1);
          throw new Error('never caught');
        </script>""");
  }

  @Test
  void drawsAModelThatTheTestServes() {
    tab.serve("quad.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
    tab.serve("bare.look.json", "{\"model\": \"quad.obj\", \"technique\": \"plain\"}");
    HalfLight view = tab.openElement("look=bare.look.json");

    Image picture = view.set("camera.distance", 6).picture("{width: 32, transparent: true}");

    assertEquals(255, picture.at(16, 16, Image.ALPHA));
    assertEquals(0, picture.at(0, 0, Image.ALPHA));
  }

  @Test
  void aFailedComparisonLeavesThreeImages() {
    Image dark = Image.paint(4, 4, (x, y) -> Image.grey(10));
    Image spotted = Image.paint(4, 4, (x, y) -> Image.grey(x + y == 0 ? 13 : 12));
    Comparison comparison = new Comparison("harness", dark, spotted);

    comparison.assertAlike(2, 15 / 16.0);
    String message =
        assertThrows(AssertionError.class, () -> comparison.assertAlike(2, 1)).getMessage();

    List<String> paths = message.lines().skip(1).map(String::strip).toList();
    assertEquals(3, paths.size());
    paths.forEach(path -> assertTrue(Files.exists(Path.of(path)), path));
  }
}
