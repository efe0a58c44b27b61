package halflight.export.media;

import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.Placement;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TurntableTest {
  @ParameterizedTest
  @CsvSource({"0,0,0,20", "-90,0,0,20", "0,90,0,-20", "31,-140,77,5", "180,0,90,-360"})
  void aFrameIsWhereTheLooksOwnSpinWouldHaveTakenIt(double x, double y, double z, double spin) {
    Look look =
        Look.DEFAULT
            .with("placement.rotation", List.of(x, y, z))
            .with("placement.spin", spin)
            .with("placement.tilt", 23.0);
    for (int frame = 0; frame <= 24; frame++) {
      Matrix4f expected = stance(look, 4.5 + frame * 15 / Math.abs(spin));
      Matrix4f actual = stance(Turntable.frame(look, 4.5, frame / 24.0), 4.5);
      assertTrue(expected.equals(actual, 1e-5f), "frame " + frame);
    }
  }

  private static Matrix4f stance(Look look, double seconds) {
    return new Placement(look.get(Look.PLACEMENT)).at(seconds, new Matrix4f());
  }
}
