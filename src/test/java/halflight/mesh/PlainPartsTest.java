package halflight.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.scene.Material;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PlainPartsTest {
  /** A slash separates the material's name from the names of the objects that use it. */
  @ParameterizedTest
  @CsvSource({
    "Std_Eye_L, 0, true",
    "LeftEyeball, 0, true",
    "M_TEETH.001, 0, true",
    "Wolf3D_Outfit_Top, 0, true",
    "Head_Hair, 0, true",
    "Hair/Head, 0, true",
    "Material.002/EyeLeft/EyeRight, 0, true",
    "lambert3, 0.5, true",
    "Material/Eyes/Cube, 0, false",
    "Material/Cube/Eyes, 0, false",
    "Eyelids, 0, false",
    "Chair, 0, false",
    "Brown, 0, false",
    "Std_Skin_Head, 0.5, false",
    "lambert3/Face, 0.5, false",
    "branch_leaves, 0.5, false"
  })
  void aPartIsGuessedByItsNamesAndItsAlpha(String labels, float cutoff, boolean isPlain) {
    List<Part> parts = List.of(part("Skin", 0), part(labels, cutoff));
    assertEquals(isPlain ? List.of(labels) : List.of(), PlainParts.of(parts, true));
  }

  @Test
  void someOfTheModelAlwaysTakesTheTechnique() {
    assertEquals(List.of(), PlainParts.of(List.of(part("Hair", 0), part("Eyes", 0)), true));
    assertEquals(List.of("Eyes"), PlainParts.of(List.of(part("m", 0.5f), part("Eyes", 0)), true));
  }

  @Test
  void onAPlantAlphaMeansLeaves() {
    List<Part> parts = List.of(part("cards", 0.5f), part("Bark", 0), part("berry", 0));
    assertEquals(List.of("Bark"), PlainParts.of(parts, false));
  }

  private static Part part(String labels, float cutoff) {
    Material material = new Material(new float[4], 0, 1, 1, cutoff, false, Map.of());
    return new Part(labels, 0, 3, material, labels.replace('/', '\n'));
  }
}
