package halflight.studio.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PathsTest {
  @Test
  void nameFindsTheFileWhoseFoldersAgreeFurthest() {
    List<String> paths = List.of("p/a/t.png", "p/B/T.PNG", "p/t.png");
    assertEquals(1, Paths.find("b\\t.png", paths));
    assertEquals(2, Paths.find("t.png", paths));
    assertEquals(0, Paths.find("tête.png", List.of("TÊTE.PNG")));
    assertEquals(-1, Paths.find("at.png", paths));
  }

  @Test
  void noFileServesTwoNames() {
    List<String> names = List.of("2/t.png", "t.png");
    assertEquals(Map.of(1, 0), Paths.match(names, List.of("t.png")));
    assertEquals(Map.of(0, 1, 1, 0), Paths.match(names, List.of("p/t.png", "p/2/t.png")));
  }
}
