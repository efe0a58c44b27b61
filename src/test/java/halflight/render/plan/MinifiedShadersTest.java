package halflight.render.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.ShaderBundle;
import halflight.export.shader.HlslCompiler;
import halflight.look.Look;
import halflight.shading.ShaderFile;
import halflight.shading.ShaderText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Short names change nothing that a GPU runs. */
final class MinifiedShadersTest {
  private static final Map<String, String> MINIFIED = new TreeMap<>();
  private static final Map<String, String> CORE = new TreeMap<>();

  @BeforeAll
  static void minify() throws IOException {
    ShaderBundle bundle = ShaderBundle.read(Path.of("shaders")).minified(Path.of(""));
    CORE.putAll(bundle.core());
    MINIFIED.putAll(bundle.core());
    MINIFIED.putAll(bundle.rest());
  }

  @ParameterizedTest
  @MethodSource("halflight.render.plan.Scenes#everyProgram")
  void aProgramCompilesToTheSameInstructions(ProgramKey key) {
    assertEquals(
        instructions(key.vertexText(ShaderFile::read), HlslCompiler.VERTEX),
        instructions(key.vertexText(MINIFIED::get), HlslCompiler.VERTEX));
    assertEquals(
        instructions(key.fragmentText(ShaderFile::read), HlslCompiler.FRAGMENT),
        instructions(key.fragmentText(MINIFIED::get), HlslCompiler.FRAGMENT));
  }

  /** The trimmed files lack only what these programs never run. */
  @Test
  void theCoreAloneCompilesEveryProgramOfSkin() {
    Look look = Look.DEFAULT.with("technique", "skin");
    String[] maps = {"color", "normal", "height", "roughness", "specular", "thinness", "occlusion"};
    ScenePlan plan =
        Scenes.plan(look, Scenes.instance(true, Scenes.part(look, "Only", Scenes.OPAQUE, maps)));
    Draw draw = plan.draws.get(0);
    ShaderVariant variant = draw.part().variant;
    for (ProgramKey key :
        List.of(
            plan.forwardProgram(draw.pass(), variant),
            ProgramKey.depth(draw.pass(), variant),
            ProgramKey.pick(draw.pass(), variant),
            ProgramKey.screen("backdrop.frag", LightMasks.NONE, false))) {
      assertFalse(instructions(key.vertexText(CORE::get), HlslCompiler.VERTEX).isEmpty());
      assertFalse(instructions(key.fragmentText(CORE::get), HlslCompiler.FRAGMENT).isEmpty());
    }
    assertEquals(MINIFIED.get("skin.glsl"), CORE.get("skin.glsl"));
    assertTrue(CORE.get("pass/mapped.glsl").length() < MINIFIED.get("pass/mapped.glsl").length());
  }

  @Test
  void namesAreShortenedAndLinesAreJoined() {
    assertFalse(MINIFIED.get("skin.glsl").contains("skinDryness"));
    assertEquals(
        1, MINIFIED.get("skin.glsl").lines().filter(line -> !line.startsWith("#")).count());
  }

  private static List<Integer> instructions(ShaderText text, int stage) {
    return HlslCompiler.namelessSpirv(ShaderText.HEADER.replace("300", "310") + text.text(), stage);
  }
}
