package halflight.render.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.shader.HlslCompiler;
import halflight.look.technique.Plain;
import halflight.look.technique.Planet;
import halflight.shading.ShaderFile;
import halflight.shading.ShaderText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules over the source of the viewer's programs, for GPUs that the tests do not run on. */
final class PortabilityTest {
  private static final Pattern STRUCT = Pattern.compile("struct (\\w+)\\s*\\{([^}]*)}");

  /** A value that needs 32 bits, as the whole of an argument or of what is assigned. */
  private static final String FINE =
      "(vPosition|vWorld|vUv|vMoreUvs|uTime|uEye|(positionOf|timeOf|eyeOf|uvOf|globeUp)\\([^()]*\\))";

  static final List<Named<String>> SHADERS =
      Scenes.everyProgram().stream()
          .flatMap(
              key ->
                  Stream.of(key.vertexText(ShaderFile::read), key.fragmentText(ShaderFile::read))
                      .map(text -> Named.of(key.toString(), expanded(text))))
          .toList();

  @ParameterizedTest
  @FieldSource("SHADERS")
  void noTextureIsReadInALoopNorAnyGradientInABranchOfSomePixels(String glsl) {
    assertEquals(List.of(), GradientCheck.violations(glsl));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < 4; i++) { c += read(uv); if (i == 3) { break; } }",
        "if (uv.x > 0.0) { c = vec4(1.0); } else c = read(uv);",
        "if (HAS_MAP && uv.x > 0.0) { return; } c = read(uv);",
        "c = max(c, uv.x > 0.0 ? read(uv) : c);",
        "bool b = uv.x > 0.0 && read(uv).a > 0.5;"
      })
  void theCheckSeesThroughCallsAndEveryKindOfBranch(String statements) {
    String glsl = "vec4 read(vec2 uv) { return texture(uMap, uv); } void main() { %s }";

    assertEquals(List.of("main: read"), GradientCheck.violations(glsl.formatted(statements)));
  }

  /** Adreno 6xx holds a struct's members in 16 bits, whatever their precision. */
  @ParameterizedTest
  @FieldSource("SHADERS")
  void noStructHoldsAMatrixAPositionATimeOrUvs(String glsl) {
    for (MatchResult struct : STRUCT.matcher(glsl).results().toList()) {
      String name = struct.group(1);
      assertEquals(List.of(), matches("\\b(mat\\d|position\\b|time\\b)", struct.group(2)), name);
      assertEquals(List.of(), matches("\\b" + name + "\\(([^;]*,)?\\s*" + FINE + "\\s*[,)]", glsl));
    }
    assertEquals(List.of(), matches("\\.\\w+\\s*=\\s*" + FINE + ";", glsl));
  }

  @Test
  void shadowCoordinatesPassThroughNoStruct() {
    String shadows =
        ShaderFile.read("host/shadow-coordinates.glsl") + ShaderFile.read("host/shadow.glsl");

    // The built-in types are in lower case.
    assertEquals(List.of(), matches("\\bstruct\\b|\\b[A-Z][a-z]\\w* \\w+", shadows));
  }

  @Test
  void aPlanetHasNoStructOfItsOwnButItsParameters() {
    Set<String> shared = structs(Scenes.allPrograms(new Plain()).get(0));
    shared.add("Planet");
    for (ProgramKey key : Scenes.allPrograms(new Planet())) {
      assertTrue(shared.containsAll(structs(key)), structs(key).toString());
    }
  }

  private static Set<String> structs(ProgramKey key) {
    Set<String> names = new HashSet<>();
    STRUCT
        .matcher(key.fragmentText(ShaderFile::read).text())
        .results()
        .forEach(found -> names.add(found.group(1)));
    return names;
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(MatchResult::group).toList();
  }

  /** With its macros expanded, and without preprocessor lines. */
  private static String expanded(ShaderText text) {
    return HlslCompiler.preprocessedGlsl("#version 310 es\n" + text.text()).replaceAll("#.*", "");
  }
}
