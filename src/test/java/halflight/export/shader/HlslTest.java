package halflight.export.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import halflight.shading.ShaderFile;
import halflight.shading.ShaderFile.Definition;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file of pure functions becomes HLSL by renaming alone. */
final class HlslTest {
  @ParameterizedTest
  @MethodSource("halflight.shading.ShaderFile#all")
  void keepsToTheSubset(ShaderFile file) {
    assertEquals(List.of(), Subset.violations(file.wholeText()));
  }

  @ParameterizedTest
  @MethodSource("halflight.shading.ShaderFile#all")
  void compilesWithEveryFunctionCalled(ShaderFile file) {
    assertEquals("", HlslCompiler.errors(Hlsl.from(file.wholeText() + host(file.wholeText()))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mat3 m;",
        "float a[3];",
        "vec3 f() { return vec3(max(1.0, 2.0)); }",
        "struct S { float a; }; S f() { return S(1.0); }",
        "float f(sampler2D s);",
        "float f(float x) { return dFdx(x); }",
        "uniform float u;",
        "float f(float x) { return mod(x, 2.0); }",
        "float f(float x) { return atan(x); }",
        "float f() { return gl_FragCoord.x; }"
      })
  void theSubsetLeavesOut(String glsl) {
    assertEquals(1, Subset.violations(glsl).size());
  }

  @Test
  void theCompilerRefusesGlslThatIsNotRenamed() {
    String glsl = new ShaderFile("lib/math.glsl").text();
    assertNotEquals("", HlslCompiler.errors(glsl + Hlsl.from(host(glsl))));
  }

  @Test
  void onlyWholeWordsAreRenamed() {
    assertEquals(
        "static const float3 mixed = lerp(point_, a.fraction, 1e-3);",
        Hlsl.from("#line 1 2\nconst vec3 mixed = mix(point, a.fraction, 1e-3);"));
  }

  /** What an engine would add: the ramps, and an entry point, which here calls every function. */
  private static String host(String glsl) {
    StringBuilder host = new StringBuilder();
    Pattern.compile("vec3 \\w+\\(float position\\)(?=;)")
        .matcher(glsl)
        .results()
        .forEach(ramp -> host.append(ramp.group() + " { return position.xxx; }\n"));
    host.append("float4 main() : SV_Target {\n");
    for (Definition function : ShaderFile.functionsIn(glsl)) {
      String zeros =
          function.arguments().stream()
              .map(each -> "(" + each.type() + ") 0")
              .collect(Collectors.joining(", "));
      host.append(function.name() + "(" + zeros + ");\n");
    }
    return host + "return 0;\n}\n";
  }
}
