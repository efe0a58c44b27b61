package halflight.export.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PassShaderTest {
  /** What an engine defines, as far as the subset's check needs to know. */
  private static final String HOST =
      "vec4 mapAt();vec4 mapGrad();vec4 mapLevel();vec2 mapSize();vec3 skinRamp();vec3 planetTwilight();";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyPassKeepsToTheSubset(boolean hasMaps) {
    ExportSubject subject = Subjects.everyPass(hasMaps);
    for (EngineMaterial material : subject.materials()) {
      String code = PassShader.glsl(subject, material).replaceAll("//.*", "");
      assertEquals(List.of(), Subset.violations(HOST + code), material.id());
    }
  }

  @Test
  void eachPartAndFurtherPassIsAMaterial() {
    assertEquals(
        List.of(
            "Skin_part",
            "Alien_part_far",
            "Alien_part",
            "Translucent_part",
            "Planet_part",
            "Planet_part_clouds",
            "Planet_part_shell",
            "Plain_part"),
        Subjects.everyPass(true).materials().stream().map(EngineMaterial::id).toList());
  }
}
