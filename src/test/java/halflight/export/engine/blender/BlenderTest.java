package halflight.export.engine.blender;

import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.NoiseGlsl.valueNoise;
import static halflight.shading.reference.SimplexGlsl.usimplex;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.ReferenceBall;
import halflight.export.Subjects;
import halflight.export.image.RampStrip;
import halflight.look.Look;
import halflight.look.Quoted;
import halflight.shading.reference.MathGlsl;
import halflight.shading.reference.SphereRenderer;
import halflight.shading.reference.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The Blender export's graphs, computed on the JVM. {@code BlenderRun} renders them in Blender. */
final class BlenderTest {
  private static final int SIDE = 256;

  /** These patterns reach past the part of the lattice that the noises' tables hold. */
  private static final String NO_FINE_NOISE =
      "{'skin': {'pores': 0}, 'alien': {'mottle': 0}, 'translucent': {'veins': 0}}";

  /** The first lamp casts shadows, so that Cycles's Toon BSDF carries its light. */
  @ParameterizedTest
  @MethodSource("halflight.export.ReferenceBall#techniques")
  void theBsdfsAndTheEmissionAddUpToTheReference(String technique) throws IOException {
    String spot = "{'type': 'spot', 'azimuth': 0, 'cone': 25, 'distance': 1.6, 'shadow': false}";
    Look look = ReferenceBall.look(technique, NO_FINE_NOISE).with("lights.3", Quoted.json(spot));
    NodeBall ball = new NodeBall(ReferenceBall.in(look.with("lights.0.shadow", true)));
    SphereRenderer reference = new SphereRenderer(look, 0);

    for (String renderer : List.of("EEVEE", "Cycles")) {
      int alike = 0;
      for (int i = 0; i < 49; i++) {
        int x = 14 + 37 * (i % 7);
        int y = 14 + 37 * (i / 7);
        int argb = reference.argb(x, y, SIDE);
        Vec3 expected = new Vec3(argb >> 16 & 255, argb >> 8 & 255, argb & 255);
        Vec3 actual =
            encodeSrgb(ball.light(renderer, x, y, SIDE).map(MathGlsl::clamp01)).times(255);
        alike += MathGlsl.largest(actual.minus(expected).map(Math::abs)) <= 2 ? 1 : 0;
      }
      assertTrue(alike >= 48, renderer + ": " + alike + " of 49 pixels are within 2 levels");
    }
  }

  @Test
  void theNoisesAreOursRoundTheOrigin() throws IOException {
    NodeBall ball = new NodeBall(ReferenceBall.in(Look.DEFAULT));
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Vec3 p =
          new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())
              .times(30)
              .minus(15);
      Map<String, Vec3> value = ball.function("valueNoise", p);
      assertEquals(valueNoise(p).w(), value.get("w").x(), 0.5 / 255);
      assertEquals(0, length(valueNoise(p).xyz().minus(value.get("valueNoise"))), 3.0 / 255);
      assertEquals(usimplex(p), ball.function("usimplex", p).get("usimplex").x(), 1e-9);
    }
  }

  @Test
  void theScriptsKnowEveryNodeThatAnyPassCalls() {
    Map<String, String> files =
        Subjects.texts(new BlenderExporter().files(Subjects.everyPass(true)));
    Set<String> called = new TreeSet<>();
    files.forEach(
        (path, text) -> {
          if (path.endsWith(".json")) {
            Pattern.compile("\\[(\"node\\w+\")")
                .matcher(text)
                .results()
                .forEach(each -> called.add(each.group(1)));
          }
        });

    assertTrue(called.contains("\"nodeBump\""));
    called.removeIf(files.get("halflight_blender/nodes.py")::contains);
    assertEquals(Set.of(), called);
  }

  @Test
  void aColorRampHasAStopForEachCornerOrStep() {
    RampStrip lambert = RampStrip.of((at, channel) -> 2 * Math.max(at, 0));
    RampStrip steps = RampStrip.of((at, channel) -> at < 0 ? 0.1 : at < 0.5 ? 0.4 : 1);

    List<double[]> corners = ColorRampStops.of(lambert, false);
    assertTrue(corners.size() <= 4);
    assertEquals(2, corners.get(corners.size() - 1)[1], 1e-9);
    assertEquals(
        List.of("0.00 0.1", "0.50 0.4", "0.75 1.0"),
        ColorRampStops.of(steps, true).stream()
            .map(stop -> String.format(Locale.ROOT, "%.2f %.1f", stop[0], stop[1]))
            .toList());
  }
}
