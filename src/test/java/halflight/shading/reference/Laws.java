package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.turn;
import static java.lang.Math.PI;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.look.Look;
import halflight.look.Quoted;
import halflight.look.param.Group;
import halflight.look.param.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Shared setup for the tests of physical laws. The eye is on +Z, and angles are degrees from it
 * toward +X, so a light's angle is its phase angle.
 */
final class Laws {
  /** The tolerance for values that differ only by rounding in doubles. */
  static final double EXACT = 1e-9;

  private Laws() {}

  /** A section's defaults, with these members, as JSON in single quotes and without its braces. */
  static Values values(Group section, String members) {
    return new Values(section.check(Quoted.json("{" + members + "}"), ""));
  }

  static Look preset(String name) throws IOException {
    return Look.of(
        JvmJson.parse(Files.readAllBytes(Path.of("webapp/presets", name + ".look.json"))));
  }

  static Vec3 toward(double degrees) {
    return turn(vec3(0, 0, 1), toRadians(degrees));
  }

  static IncidentLight sun(double degrees) {
    return sun(toward(degrees));
  }

  static IncidentLight sun(Vec3 direction) {
    IncidentLight light = new IncidentLight();
    light.L = direction;
    return light;
  }

  /** A white surface whose normal is at this angle. */
  static Surface facing(double degrees) {
    Surface s = new Surface();
    s.N = toward(degrees);
    s.glossN = s.N;
    s.painted = 1;
    return s;
  }

  static Ambient whiteSky() {
    Ambient ambient = new Ambient();
    ambient.front = Vec3.ONE;
    ambient.back = Vec3.ONE;
    ambient.reflection = Vec3.ONE;
    return ambient;
  }

  /** Evenly over the sphere, on a Fibonacci spiral. */
  static List<Vec3> directions(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              double y = 1 - (2 * i + 1.0) / count;
              return turn(vec3(0, y, sqrt(1 - y * y)), i * PI * (3 - sqrt(5)));
            })
        .toList();
  }

  /** The integral over all directions. */
  static double integral(ToDoubleFunction<Vec3> f) {
    return 4 * PI * directions(20_000).stream().mapToDouble(f).average().orElseThrow();
  }

  /** Red over blue. */
  static double warmth(Vec3 color) {
    return color.x() / color.z();
  }

  static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
    assertTrue(
        largest(expected.minus(actual).map(Math::abs)) <= tolerance,
        () -> "expected " + expected + ", found " + actual);
  }

  static void assertRising(double... values) {
    for (int i = 1; i < values.length; i++) {
      assertTrue(values[i - 1] < values[i], () -> "not rising: " + Arrays.toString(values));
    }
  }

  static void assertRisingWith(DoubleUnaryOperator f, double... arguments) {
    assertRising(DoubleStream.of(arguments).map(f).toArray());
  }
}
