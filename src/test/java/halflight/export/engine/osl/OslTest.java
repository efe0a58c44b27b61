package halflight.export.engine.osl;

import static halflight.export.engine.osl.CyclesPoint.inBlender;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.ggx;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.ReferenceBall;
import halflight.export.Subjects;
import halflight.export.shader.MaterialInputs;
import halflight.look.Look;
import halflight.look.Quoted;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.shading.reference.MathGlsl;
import halflight.shading.reference.SphereRenderer;
import halflight.shading.reference.Vec3;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The OSL export, in an {@link Interpreter}. */
final class OslTest {
  private static final int SIDE = 256;
  private static final double NO_CEILING = 1e9;
  private static final List<Vec3> AXES =
      List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyShaderIsOslWithTheUsersValues(boolean hasMaps) {
    ExportSubject subject = Subjects.everyPass(hasMaps);
    Map<String, String> files = Subjects.texts(new OslExporter().files(subject));
    for (EngineMaterial material : MaterialInputs.materials(subject)) {
      String source = files.get(material.id() + ".osl");
      assertEquals(1.0, new Interpreter(source).defaultOf("wind_strength"));
      assertTrue(source.contains("part_alpha = 1.0 [[ float min = 0.0, float max = 1.0,"));
    }
  }

  /** Closures need the path tracer for their lamps, so those Looks have only the environment. */
  @ParameterizedTest
  @MethodSource("halflight.export.ReferenceBall#techniques")
  void drawsAsTheReferenceDoes(String technique) throws IOException {
    String spot = "{'type': 'spot', 'azimuth': 0, 'cone': 25, 'distance': 1.6, 'shadow': false}";
    Look look =
        technique.matches("(?s).*'(alien|plain)',.*")
            ? ReferenceBall.look(technique, "{'lights': [], 'display': {'ambient': 3}}")
            : ReferenceBall.look(technique).with("lights.3", Quoted.json(spot));
    OslBall ball = new OslBall(ReferenceBall.in(look), NO_CEILING);
    SphereRenderer reference = new SphereRenderer(look, 0);

    int alike = 0;
    for (int i = 0; i < 100; i++) {
      int x = 12 + 25 * (i % 10);
      int y = 12 + 25 * (i / 10);
      int argb = reference.argb(x, y, SIDE);
      Vec3 expected = new Vec3(argb >> 16 & 255, argb >> 8 & 255, argb & 255);
      Vec3 actual = encodeSrgb(ball.at(x, y, SIDE).map(MathGlsl::clamp01)).times(255);
      alike += MathGlsl.largest(actual.minus(expected).map(Math::abs)) <= 2 ? 1 : 0;
    }
    assertTrue(alike >= 99, alike + " of 100 pixels are within 2 levels");
  }

  /** The map is black but for its top left texel, and the UVs are two turns off it each way. */
  @ParameterizedTest
  @CsvSource({"1, 2.25, -1.25, 1", "1, 2.75, -1.25, 0", "1, 2.25, -1.75, 0", "0, 2.25, -1.75, 1"})
  void aMapIsUprightAndRepeatsWhereTextureDoesNeither(
      int startsAtBottom, double u, double v, double expected) {
    Texture map =
        new Texture("own", new byte[] {(byte) 0x89, 'P', 'N', 'G'}, Texture.REPEAT, Texture.REPEAT);
    Material material =
        new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0, false, Map.of("color", map));
    ExportSubject subject =
        new ExportSubject(
            "",
            Look.DEFAULT.with("technique", "plain"),
            Subjects.ball(List.of("Ball"), material),
            image -> image.texture().file(),
            Subjects::source);
    Interpreter shader =
        new Interpreter(Subjects.texts(new OslExporter().files(subject)).get("Ball.osl"));
    BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 0xffffff);
    Map<String, BufferedImage> images = Map.of((String) shader.defaultOf("map_color"), image);
    Vec3 front = AXES.get(2);
    CyclesPoint.Setup setup = new CyclesPoint.Setup(1, AXES, front.times(3), images, NO_CEILING);

    Map<String, Object> outputs =
        shader.run(
            new CyclesPoint(setup, front, front, front),
            Map.of("UV0", new Vec3(u, v, 0), "ImagesStartAtBottom", startsAtBottom));

    ClosureLobe diffuse =
        OslBall.lobes(outputs).stream()
            .filter(lobe -> lobe.kind().equals("diffuse"))
            .findFirst()
            .orElseThrow();
    assertEquals(expected, diffuse.weight().x(), 1e-6);
  }

  @Test
  void aRoofShadesOnlyTheLightsThatItHides() throws IOException {
    String setup = "{'technique': 'translucent', 'display': {'ambient': 0}, 'lights': [%s]}";
    String below = "{'azimuth': 20, 'elevation': -30}";
    String lamp = "{'type': 'point', 'azimuth': 20, 'elevation': 20}";
    String above = "{'azimuth': 20, 'elevation': 40}";
    Look all = ReferenceBall.look(setup.formatted(below + "," + lamp + "," + above));
    Look some = ReferenceBall.look(setup.formatted(below + "," + lamp));

    Vec3 open = new OslBall(ReferenceBall.in(some), NO_CEILING).at(1, 1, 3);
    Vec3 roofed = new OslBall(ReferenceBall.in(all), 2).at(1, 1, 3);

    assertTrue(length(open) > 0.1);
    assertEquals(0, length(roofed.minus(open)), 1e-3);
  }

  /**
   * Its closures, put together as Cycles 4 does, against what Cycles made of the article's shader.
   */
  @Test
  void theAlienIsTheArticlesBsdf() {
    ExportSubject subject = ReferenceBall.in(Look.DEFAULT.with("technique", "alien"));
    Interpreter alien =
        new Interpreter(Subjects.texts(new OslExporter().files(subject)).get("Sphere.osl"));
    CyclesPoint.Setup setup =
        new CyclesPoint.Setup(subject.sceneUnit(), AXES, Vec3.ZERO, Map.of(), NO_CEILING);
    List<String> rows =
        Subjects.source("src/test/resources/alien-bsdf.csv").lines().skip(1).toList();
    assertEquals(60, rows.size());
    for (String line : rows) {
      double[] row =
          Stream.of(line.split(",", -1)).skip(1).mapToDouble(Double::parseDouble).toArray();
      Map<String, Object> inputs =
          Map.of(
              "alien_baseColor", triple(row, 13),
              "alien_fleckColor", triple(row, 16),
              "alien_roughness", row[19],
              "alien_transparency", row[20],
              "alien_specular", row[21],
              "alien_ior", row[22],
              "alien_clearCoat", row[23]);
      Vec3 toEye = unit(triple(row, 3));
      CyclesPoint point = new CyclesPoint(setup, triple(row, 9), unit(triple(row, 0)), toEye);
      Vec3 radiance = Vec3.ZERO;
      for (ClosureLobe lobe : OslBall.lobes(alien.run(point, inputs))) {
        radiance =
            radiance.plus(
                lobe.weight()
                    .times(underSun(lobe, inBlender(toEye), inBlender(unit(triple(row, 6))))));
      }
      Vec3 expected = triple(row, 27);
      assertEquals(0, length(radiance.minus(expected)), 2e-4 * length(expected) + 1e-7, line);
    }
  }

  /** Of irradiance 1. A mirror shows nothing of a point. */
  private static double underSun(ClosureLobe lobe, Vec3 toEye, Vec3 toSun) {
    double cosine = dot(lobe.normal(), toSun);
    double response =
        switch (lobe.kind()) {
          case "diffuse" -> Math.max(cosine, 0);
          case "translucent" -> Math.max(-cosine, 0);
          default ->
              lobe.alpha() > 0
                  ? ggx(lobe.normal(), toEye, toSun, Math.min(lobe.alpha() * lobe.alpha(), 1))
                  : 0;
        };
    return response / Math.PI;
  }

  private static Vec3 triple(double[] row, int first) {
    return new Vec3(row[first], row[first + 1], row[first + 2]);
  }
}
