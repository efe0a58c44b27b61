package halflight.export.nodes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** GLSL as nodes. */
final class InlinerTest {
  private static final String PAIR = "struct Pair { float a; vec3 b; };\n";

  /** Each body is of a function of x. Its results follow, for an x of 2 and of −3. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          return 1.0 - x * 2.0 - -x / 4.0;                                         # -2.5 # 6.25
          if (x > 0.0) { return 1.0; } return x;                                   # 1 # -3
          if (x < 5.0) { if (x < 0.0) return 1.0; x += 2.0; } return x;            # 4 # 1
          if (x < 0.0) { x = 7.0; } else { return 9.0; } return x;                 # 9 # 7
          if (x > 3.0) x = 1.0; else if (x > 0.0) x = 5.0; else x = 6.0; return x; # 5 # 6
          float y = 1.0; if (x > 0.0) { float y = 8.0; x = y; } return x + y;      # 9 # -2
          float y = 0.0; for (int i = 0; i < 4 && y < x; i++) y += 0.75; return y; # 2.25 # 0
          for (int i = 0; i < 6; i++) if (float(i) > x) return float(i); return 9.0; # 3 # 0
          return x + float(7 / 2 + 7 % 4 + (6 >> 1 & 1));                          # 9 # 4
          return x * 1e-9 == 0.0 || !(x >= 2.0) ? 1.0 : 0.0;                       # 0 # 1
          vec4 v = vec4(x, 1.0, vec2(2.0, 3.0)); v.zx *= 2.0; return dot(v, v.wzyx); # 32 # -28
          Pair p; p.a = x; Pair q = p; if (x > 0.0) q.b.y = 4.0; return p.b.y + q.b.y + q.a; # 6 # -3
          return length(max(vec3(x, 3.0, 4.0) - vec3(2.0, 0.0, 0.0), 0.0)) + step(2.0, x); # 6 # 5
          return smoothstep(1.0, 5.0, x) + log2(exp2(x));                          # 2.15625 # -3
          """)
  void computesWhatTheGlslDoes(String body, double atTwo, double atMinusThree) {
    Object group = compiled(body);
    GraphEvaluator blender = new GraphEvaluator(Map.of(), (name, operands) -> List.of());

    assertEquals(
        atTwo, blender.outputs(group, Map.of("x", GraphEvaluator.vector(2))).get("f").x(), 1e-12);
    assertEquals(
        atMinusThree,
        blender.outputs(group, Map.of("x", GraphEvaluator.vector(-3))).get("f").x(),
        1e-12);
  }

  @Test
  void makesNoNodeForAConstantForDeadCodeOrTwice() {
    Object group =
        compiled("float dead = cos(x); if (1 > 2) x = dead; return sin(x * (3.0 - 2.0)) + sin(x);");

    assertEquals(2, Json.list(Json.object(group, "").get("nodes"), "").size());
  }

  @Test
  void aLaterStageHoldsOnlyWhatDependsOnIt() {
    Inliner glsl =
        new Inliner(
            """
            struct Early { float x; }; struct Late { float y; };
            Late f(Early early, Late late) { late.y *= sin(cos(early.x)); return late; }""");
    NodeGroups groups = new NodeGroups(glsl);
    Symbolic early = glsl.inputs("Early", 0);
    groups.add("late", glsl.call("f", early, glsl.inputs("Late", 1)));
    Map<String, Object> all = groups.finish("early", early);

    assertEquals(2, Json.list(Json.object(all.get("early"), "").get("nodes"), "").size());
    assertEquals(1, Json.list(Json.object(all.get("late"), "").get("nodes"), "").size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return float(uint(int(x)) * 3u);",
        "return float(int(x) & 1);",
        "return dFdx(x);",
        "while (x > 0.0) { x -= 1.0; } return x;",
        "for (int i = 0; x > 0.0; i++) { x -= 1.0; } return x;"
      })
  void refusesWhatNodesCannotDo(String body) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> compiled(body)).getMessage();

    assertTrue(message.startsWith("Outside the GLSL that becomes nodes"), message);
  }

  private static Object compiled(String body) {
    return new NodeGroups(new Inliner(PAIR + "float f(float x) {" + body + "}")).function("f");
  }
}
