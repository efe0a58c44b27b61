package halflight.studio.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SliderScaleTest {
  @Test
  void everyDeclaredSliderRisesThroughItsWholeRange() {
    for (NumberParam param : numbers(Look.PARAMS).filter(p -> p != Look.VERSION).toList()) {
      SliderScale scale = new SliderScale(param);
      assertEquals(param.min(), scale.value(0), param.name());
      assertEquals(param.max(), scale.value(1), param.name());
      for (int i = 0; i < 100; i++) {
        double value = scale.value(i / 100.0);
        assertTrue(scale.value((i + 1) / 100.0) >= value, param.name() + " at " + i);
        // At the low end of a non-linear slider, several positions round to one value.
        if (i >= 20) {
          assertEquals(i / 100.0, scale.place(value), 0.011, param.name());
        }
      }
    }
  }

  @Test
  void usefulValuesGetMostOfTheTravel() {
    assertEquals(0.3, new SliderScale(Light.INTENSITY).place(1), 1e-9);
    assertEquals(0.75, new SliderScale(Light.AZIMUTH).place(180), 1e-9);
  }

  @Test
  void valuesHaveNoIdleDecimals() {
    assertEquals(0.37, new SliderScale(Light.CONE_SOFTNESS).value(0.37123));
    assertEquals(89, new SliderScale(Light.AZIMUTH).value(0.6234));
  }

  private static Stream<NumberParam> numbers(Param param) {
    if (param instanceof Group group) {
      return group.members().stream().flatMap(SliderScaleTest::numbers);
    }
    if (param instanceof ListParam list) {
      return numbers(list.item());
    }
    return param instanceof NumberParam number ? Stream.of(number) : Stream.empty();
  }
}
