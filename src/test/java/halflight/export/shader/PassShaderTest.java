package halflight.export.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.look.param.Group;
import halflight.look.param.RampParam;
import halflight.look.technique.Techniques;
import halflight.shading.Declarations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PassShaderTest {
  /** What an engine defines besides the ramps, as far as the subset's check needs to know. */
  private static final String HOST = "vec4 mapAt();vec4 mapGrad();vec4 mapLevel();vec2 mapSize();";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyPassKeepsToTheSubset(boolean hasMaps) {
    ExportSubject subject = Subjects.everyPass(hasMaps);
    for (EngineMaterial material : subject.materials()) {
      StringBuilder host = new StringBuilder(HOST);
      Group params = material.shading().technique().params();
      for (RampParam ramp : Declarations.ramps(params)) {
        host.append(Declarations.rampSignature(params, ramp)).append(';');
      }
      String code = PassShader.glsl(subject, material, PassShader.GLOBALS).replaceAll("//.*", "");
      assertEquals(List.of(), Subset.violations(host + code), material.id());
    }
  }

  /** Some phones would hold them in 16 bits. */
  @Test
  void aFragmentHoldsNoPositionUvsOrTime() {
    ExportSubject subject = Subjects.everyPass(true);
    String code = PassShader.glsl(subject, subject.materials().get(0), PassShader.GLOBALS);
    String struct = code.substring(code.indexOf("struct Fragment {"));
    String members = struct.substring(0, struct.indexOf("};")).replaceAll("//.*", "");
    assertEquals(members, members.replaceAll("(?i)position|uv|time|eye", ""));
  }

  @Test
  void eachPartAndFurtherPassIsAMaterial() {
    Map<String, List<String>> ofSeveralPasses =
        Map.of(
            "Alien_part", List.of("Alien_part_far", "Alien_part"),
            "Planet_part",
                List.of(
                    "Planet_part", "Planet_part_clouds", "Planet_part_shell", "Planet_part_rings"));
    assertEquals(
        Techniques.names().stream()
            .map(name -> Declarations.capitalized(name) + "_part")
            .flatMap(part -> ofSeveralPasses.getOrDefault(part, List.of(part)).stream())
            .toList(),
        Subjects.everyPass(true).materials().stream().map(EngineMaterial::id).toList());
  }
}
