package halflight.studio.learn;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlotsTest {
  @Test
  void everyNamedParameterExistsAndEveryNumberShapesItsPlot() {
    Plots.ALL.forEach(
        (technique, plots) -> {
          Group params = (Group) Look.PARAMS.member(technique, "");
          for (Plot plot : plots) {
            for (String name : plot.parameters()) {
              if (params.member(name, technique) instanceof NumberParam number) {
                double other = 0.63 * number.min() + 0.37 * number.max();
                Look changed = Look.DEFAULT.with(technique + "." + name, other);
                assertNotEquals(
                    heights(plot, Look.DEFAULT, params), heights(plot, changed, params));
              }
            }
          }
        });
  }

  @Test
  void everyCurveFitsTheFrame() {
    Plots.ALL.forEach(
        (technique, plots) -> {
          for (Plot plot : plots) {
            for (double height :
                heights(plot, Look.DEFAULT, (Group) Look.PARAMS.member(technique, ""))) {
              assertTrue(height >= 0 && height <= 1 + 1e-9, plot.title() + ": " + height);
            }
          }
        });
  }

  @Test
  void rampWithNoBlendIsLambert() {
    Plot ramp = Plots.of("skin").get(0);
    var values = Look.DEFAULT.with("skin.rampBlend", 0.0).shading("").values();
    double[] lambert = ramp.sample(ramp.curves().get(0), values);
    assertEquals(0.5, lambert[90], 1e-9);
    assertArrayEquals(lambert, ramp.sample(ramp.curves().get(1), values), 1e-6);
  }

  private static List<Double> heights(Plot plot, Look look, Group params) {
    return plot.curves().stream()
        .flatMap(curve -> Arrays.stream(plot.sample(curve, look.get(params))).boxed())
        .toList();
  }
}
