package halflight.export.engine.osl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TranslatorTest {
  /** Each is the body of a function of x, which is 2. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          return vec3(1.0, x, 3.0).zxy.z; @ 2
          vec4 v = vec4(vec2(1.0, x), 3.0, 4.0); v *= v.wzyx - 1.0; return v.y; @ 4
          return dot(-vec4(x, 1.0, 0.0, 1.0), max(vec4(0.5, vec3(0.0, 0.0, 5.0)), 1.0)); @ -8
          return length(vec2(x, 3.0) + 1.0); @ 5
          return distance(vec2(x, 1.0), vec2(x, 2.0) + 1.0) / sqrt(5.0); @ 1
          return (x > 1.0 ? vec4(1.0, 2.0, 3.0, 4.0) : vec4(0.0, 0.0, 0.0, 0.0)).a; @ 4
          return float(0xdeadbeefu >> 28u); @ 13
          uint h = uint(int(-x)); h >>= 30u + 1u; return float(h); @ 1
          return float(0xffffffffu) / 4294967295.0; @ 1
          return fract(-0.125 * x); @ 0.75
          x += 1.0; float color = x; if (true) color *= 2.0; return color; @ 6
          float sum = 0.0; for (int i = 0; i < 3; i++) sum += x; return sum; @ 6
          return atan(x, 0.0) / radians(90.0); @ 1
          """)
  void keepsTheMeaning(String body, double expected) {
    String osl = Translator.from("float f(float x) { " + body + " }");
    Interpreter shader = new Interpreter(osl + "shader s(output float y = 0) { y = f(2.0); }");

    assertEquals(expected, (Double) shader.run(null, Map.of()).get("y"), 1e-9, osl);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "vec3 v; v.xy = vec2(x, x); return x;",
        "return float(7u / 2u);",
        "return mod(x, 2.0);",
        "mat3 m; return x;",
        "return vec3(x).x;"
      })
  void refusesWhatItCannotKeep(String body) {
    assertThrows(
        IllegalArgumentException.class, () -> Translator.from("float f(float x) { " + body + " }"));
  }

  /** The interpreter must reject invalid OSL, or its accepting an export would prove nothing. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "y = v.zyx[0];",
        "y = normalize(v)[0];",
        "v[0] = 1.0;",
        "float color = 1.0;",
        "float v = 1.0;",
        "y = v;",
        "y = fract(1.5);",
        "y = 1.0 % 2.0;",
        "y = length(max(v, 1.0));",
        "y = float(1u);"
      })
  void theInterpreterRefuses(String statement) {
    String head = "shader s(vector v = 0, output float y = 0) {";
    new Interpreter(head + "y = v[0]; }");
    assertThrows(IllegalArgumentException.class, () -> new Interpreter(head + statement + "}"));
  }
}
