package halflight.studio.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.BadInputException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,5        | ''    | 0.5
          ' 1e-2 '   | ''    | 0.01
          1E+2       | ''    | 100
          .5         | ''    | 0.5
          5.         | ''    | 5
          +2         | ''    | 2
          −0,25      | ''    | -0.25
          35%        | ''    | 0.35
          40°        | °     | 40
          -40 deg    | °     | -40
          12 °/s     | °/s   | 12
          1.8 m      | mm    | 1800
          2,5cm      | mm    | 25
          1 800 mm   | mm    | 1800
          1,800.5    | mm    | 1800.5
          1.800,5    | mm    | 1800.5
          1.5 EV     | stops | 1.5
          """)
  void takesWhatPeopleType(String typed, String unit, double expected) {
    assertEquals(expected, Numbers.parse(typed, unit, 10_000));
  }

  @Test
  void plainAgreesWithTheJdkUpToFifteenDigits() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String digits = "" + random.nextLong(1, (long) Math.pow(10, random.nextInt(1, 16)));
      int point = random.nextInt(digits.length() + 1);
      String text =
          (random.nextBoolean() ? "-" : "")
              + digits.substring(0, point)
              + "."
              + digits.substring(point)
              + (random.nextBoolean() ? "" : "E" + random.nextInt(-7, 23));
      assertEquals(Double.parseDouble(text), Numbers.plain(text), text);
    }
  }

  @Test
  void commaMarksThousandsOnlyWhereTheFieldGoesThatHigh() {
    assertEquals(1800, Numbers.parse("1,800", "mm", 100_000));
    assertEquals(1.8, Numbers.parse("1,800", "", 8));
    assertEquals(0.125, Numbers.parse("0,125", "mm", 100_000));
    assertEquals(1800, Numbers.parse("1,800 m", "mm", 100_000));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", " ", ".", "-", "abc", "1.2.3", "1-2", "1e", "1e999", "NaN", "0x10", "3f", "4mm"
      })
  void refusesWhatIsNoNumber(String typed) {
    String message =
        assertThrows(BadInputException.class, () -> Numbers.parse(typed, "°", 360)).getMessage();
    assertTrue(message.contains("“" + typed.trim() + "”"), message);
  }

  @ParameterizedTest
  @CsvSource({"0.30000000000000004,0.3", "-0.0,0", "123456.7,123457", "1.0125,1.012", "40,40"})
  void showsFewDigits(double value, String shown) {
    assertEquals(shown, Numbers.format(value));
  }
}
