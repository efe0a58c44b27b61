package halflight.shading.reference;

import static halflight.shading.reference.AlienGlsl.alienBase;
import static halflight.shading.reference.AlienGlsl.alienCoat;
import static halflight.shading.reference.AlienGlsl.alienCoatAmbient;
import static halflight.shading.reference.AlienGlsl.alienFlecks;
import static halflight.shading.reference.AlienGlsl.alienSpecular;
import static halflight.shading.reference.AlienGlsl.alienSurface;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.whiteSky;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.SimplexGlsl.jenkins;
import static halflight.shading.reference.SimplexGlsl.usimplex;
import static java.lang.Math.PI;
import static java.lang.Math.acos;
import static java.lang.Math.toDegrees;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.technique.Alien;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks every row of the tables that Open Shading Language and Blender's Cycles 4.0 produced. */
final class TruthTest {
  private static final double NOISE_TOLERANCE = 1e-5;

  /** Cycles works in floats, and prints seven digits. */
  private static final double RELATIVE_TOLERANCE = 2e-4;

  private record Row(Map<String, String> cells) {
    double number(String column) {
      return Double.parseDouble(cells.get(column));
    }

    Vec3 vector(String x, String y, String z) {
      return vec3(number(x), number(y), number(z));
    }

    Vec3 vector(String name) {
      return vector(name + "x", name + "y", name + "z");
    }

    Vec3 color(String name) {
      return vector(name + "R", name + "G", name + "B");
    }

    /**
     * Cycles clamps a roughness above 1, which a Look refuses. A Look's colours have only 8 bits,
     * so they are left white, to be multiplied in after.
     */
    Values alien(String... columns) {
      return values(
          Alien.PARAMS,
          Stream.of(columns)
              .map(
                  column ->
                      "'"
                          + column
                          + "': "
                          + ((NumberParam) Alien.PARAMS.member(column, "")).clamp(number(column)))
              .collect(
                  Collectors.joining(", ", "'baseColor': '#fff', 'fleckColor': '#fff', ", "")));
    }
  }

  @Test
  void usimplexIsOsls() throws IOException {
    forEachRow(
        "usimplex.csv",
        row ->
            assertEquals(
                row.number("value"), usimplex(row.vector("")), NOISE_TOLERANCE, row::toString));
  }

  @Test
  void theAlienUnderOneSunIsCycles() throws IOException {
    forEachRow(
        "alien-bsdf.csv",
        row -> {
          Values p = row.alien("roughness", "transparency", "specular", "ior", "clearCoat");
          Surface raw = new Surface();
          raw.N = unit(row.vector("N"));
          raw.V = unit(row.vector("V"));
          Surface s = alienSurface(raw, row.vector("P"), 0, p);
          IncidentLight sun = sun(unit(row.vector("L")));
          // Cycles' sun of strength 1.
          sun.color = splat(1 / PI);

          Vec3 radiance =
              alienBase(s, sun, p)
                  .times(row.color("base"))
                  .plus(alienFlecks(s, sun, p).times(row.color("fleck")))
                  .plus(alienSpecular(s, sun, p))
                  .plus(alienCoat(s, sun, p));

          assertEquals(row.number("noise"), s.pattern.x(), NOISE_TOLERANCE, row::toString);
          assertRelative(row, "R4", radiance.x());
          assertRelative(row, "G4", radiance.y());
          assertRelative(row, "B4", radiance.z());
        });
  }

  @Test
  void theAliensCoatUnderAWhiteSkyIsCycles() throws IOException {
    forEachRow(
        "alien-coat.csv",
        row -> {
          Values p = row.alien("ior", "clearCoat");
          Surface s = alienSurface(facing(toDegrees(acos(row.number("NdotV")))), Vec3.ZERO, 0, p);
          assertRelative(row, "radiance4", alienCoatAmbient(s, whiteSky(), p).x());
        });
  }

  @Test
  void theHashHasOslsCheckValue() {
    assertEquals(0x2402c43b, jenkins(0, 0, 0xdeadbeef));
  }

  private static void assertRelative(Row row, String column, double actual) {
    double expected = row.number(column);
    assertEquals(
        expected, actual, RELATIVE_TOLERANCE * expected + Laws.EXACT, () -> column + " of " + row);
  }

  private static void forEachRow(String table, Consumer<Row> check) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/resources", table));
    List<String> columns = List.of(lines.get(0).split(",", -1));
    assertTrue(lines.size() > 1, table + " is empty");
    assertAll(
        lines.stream()
            .skip(1)
            .filter(line -> !line.isBlank())
            .map(
                line ->
                    () -> {
                      List<String> cells = List.of(line.split(",", -1));
                      check.accept(
                          new Row(
                              columns.stream()
                                  .collect(
                                      Collectors.toMap(
                                          c -> c, c -> cells.get(columns.indexOf(c))))));
                    }));
  }
}
