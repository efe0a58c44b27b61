package halflight.studio.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
  @ParameterizedTest
  @CsvSource({
    "glowDepthMm,Glow depth",
    "bareColor,Bare colour",
    "leaves-oak,Leaves oak",
    "ior,IOR",
    "fov,Field of view"
  })
  void namesBecomeWords(String name, String label) {
    assertEquals(label, Labels.of(name));
  }

  @Test
  void searchNeedsEveryWordInAnyOrder() {
    assertTrue(Labels.matches("Rim power: Fresnel", " fres  RIM"));
    assertFalse(Labels.matches("Rim power: Fresnel", "rim colour"));
    assertFalse(Labels.matches("Light that gets through", "rough"));
    assertTrue(Labels.matches("Rim colour", "rim color"));
  }
}
