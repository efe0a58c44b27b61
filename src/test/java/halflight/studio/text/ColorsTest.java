package halflight.studio.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.BadInputException;
import halflight.look.param.ColorParam;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColorsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "#FA8",
        " ffaa88 ",
        "0xFFAA88",
        "#ffaa88cc",
        "rgb(255 170 136)",
        "RGB(255, 170, 136);",
        "rgba(255 170 136 / 50%)",
        "rgb(100% 66.7% 53.3%)",
        "255,170,136",
        "hsl(17.14deg 100% 76.67%)"
      })
  void takesWhatPeopleType(String typed) {
    assertEquals("#ffaa88", Colors.parse(typed));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "#", "#ggg", "#12345", "#fffz", "rgb(1 2)", "rgb(a b c)", "lab(1 2 3)"})
  void refusesWhatIsNoColor(String typed) {
    assertThrows(BadInputException.class, () -> Colors.parse(typed));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.8, 0.5, 0.4", "(1 .5 0)", "rgba(1.0, 0.5, 0.25, 1)"})
  void fractionsAreRefusedAsAmbiguous(String typed) {
    String message = assertThrows(BadInputException.class, () -> Colors.parse(typed)).getMessage();
    assertTrue(message.contains("linear or sRGB"), message);
  }

  @Test
  void conversionsComeBackToTheSameColor() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String color = String.format("#%06x", random.nextInt(1 << 24));
      double[] hsb = Colors.hsb(color);
      assertEquals(color, Colors.ofHsb(hsb[0], hsb[1], hsb[2]));
      assertEquals(color, Colors.ofLinear(ColorParam.linear(color)));
    }
    assertEquals("#00ff00", Colors.ofHsb(120, 1, 1));
  }
}
