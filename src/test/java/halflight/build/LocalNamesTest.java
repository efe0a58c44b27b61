package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LocalNamesTest {
  @Test
  void eachFunctionStartsAgainAndOnlyItsOwnVariablesChange() {
    String file =
        """
        struct Light {
          vec3 color;
        };
        float half(float whole) { return whole / 2.0; }
        vec3 dim(Light light, float distance) {
          vec3 color = light.color * uTint;
          if (distance > 1e3) {
            return color;
          }
          return color / distance(color, vec3(distance));
        }
        """;
    assertEquals(
        """
        struct Light {
          vec3 color;
        };
        float half(float a) { return a / 2.0; }
        vec3 dim(Light a, float b) {
          vec3 c = a.color * uTint;
          if (b > 1e3) {
            return c;
          }
          return c / distance(c, vec3(b));
        }
        """,
        new LocalNames(List.of(file)).shorten(file));
  }

  @Test
  void aVariableThatAMacroOfAnyFileUsesKeepsItsName() {
    LocalNames names = new LocalNames(List.of("#define ADD(term) sum += a * term;\n"));
    assertEquals(
        "void f(float b, float sum, float a) { ADD(b) }",
        names.shorten("void f(float term, float sum, float a) { ADD(term) }"));
  }

  @Test
  void aNewNameIsNeverOneThatStays() {
    assertEquals(
        "void f(float b) { float c, a; c = a = b; }",
        new LocalNames(List.of())
            .shorten("void f(float given) { float first, a; first = a = given; }"));
  }
}
