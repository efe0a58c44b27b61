package halflight.export.engine.unity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.EngineDraw;
import halflight.export.ReferenceBall;
import halflight.export.Subjects;
import halflight.export.shader.HlslCompiler;
import halflight.export.shader.HlslScene;
import halflight.look.Look;
import halflight.look.technique.Techniques;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code HlslEnginesIT} does not draw of the Unity export. */
final class UnityTest {
  /**
   * A draw for each technique, plus the alien's far side and the planet's clouds, air and rings in
   * the picture, less the see-through alien in depth.
   */
  @ParameterizedTest
  @CsvSource({
    "UniversalForwardOnly, 4, _MAIN_LIGHT_SHADOWS_SCREEN",
    "ShadowCaster, 0, _CASTING_PUNCTUAL_LIGHT_SHADOW",
    "DepthOnly, -1, NONE",
    "DepthNormalsOnly, -1, _GBUFFER_NORMALS_OCT"
  })
  void everyPassCompiles(String lightMode, int extraDraws, String keyword) {
    UnityProject project = new UnityProject(new HlslScene(Subjects.everyPass(true), 0, 1));
    List<EngineDraw> draws = project.draws(lightMode, keyword);

    assertEquals(Techniques.ALL.size() + extraDraws, draws.size());
    for (EngineDraw draw : lightMode.equals("UniversalForwardOnly") ? draws : draws.subList(0, 1)) {
      assertEquals("", HlslCompiler.errors(draw.hlsl(), HlslCompiler.VERTEX, draw.vertex()));
      assertEquals("", HlslCompiler.errors(draw.hlsl(), HlslCompiler.FRAGMENT, draw.fragment()));
    }
  }

  /** The SRP Batcher's condition. */
  @Test
  void everyPropertyIsInTheOneConstantBufferWithItsRange() {
    Map<String, String> files =
        Subjects.texts(new UnityExporter().files(Subjects.everyPass(false)));
    String shader = files.get("Shaders/Translucent_part.shader");
    String buffer =
        shader.substring(shader.indexOf("CBUFFER_START"), shader.indexOf("CBUFFER_END"));

    assertEquals(
        names(shader, "(\\w+) \\(\"\\w+\", (Range|Color|Float)"),
        names(buffer, "float4? (\\w+)(?<!_TexelSize);"));
    assertTrue(shader.contains("part_alpha (\"alpha\", Range(0.0, 1.0)) = 1.0"));
    assertTrue(shader.matches("(?s).*\\[Enum\\(\\w+, 0, \\w+, 1.*] translucent_normals .*"));
  }

  @Test
  void aNewExportKeepsItsMaterialsGuidButNotThatOfAChangedShader() {
    Map<String, String> before =
        Subjects.texts(new UnityExporter().files(ReferenceBall.in(Look.DEFAULT)));
    Map<String, String> after =
        Subjects.texts(
            new UnityExporter().files(ReferenceBall.in(Look.DEFAULT.with("skin.glow", 3.0))));

    assertEquals(before.get("Materials/Sphere.mat.meta"), after.get("Materials/Sphere.mat.meta"));
    // As the first release gave it.
    assertTrue(after.get("Materials/Sphere.mat.meta").contains("e344cdf65175f5599abe601af7d941dd"));
    assertNotEquals(
        before.get("Shaders/Sphere.shader.meta"), after.get("Shaders/Sphere.shader.meta"));
    assertTrue(after.get("Shaders/Sphere.shader.meta").matches("(?s).*\nguid: [0-9a-f]{32}\n.*"));
  }

  private static List<String> names(String text, String pattern) {
    return UnityProject.all(text, pattern).stream().map(each -> each.group(1)).toList();
  }
}
