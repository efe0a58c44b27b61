package halflight.export.engine.godot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.look.Look;
import halflight.look.technique.Techniques;
import halflight.shading.reference.TonemapGlsl;
import halflight.shading.reference.Vec3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GodotTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyShaderCompilesAgainstTheStandIns(boolean hasMaps) {
    Map<String, String> files =
        Subjects.texts(new GodotExporter().files(Subjects.everyPass(hasMaps)));
    files.keySet().removeIf(path -> !path.endsWith(".gdshader"));

    // One to a technique, the sky, the alien's far side and its two for depth, and the planet's
    // air and, with a map, its clouds.
    assertEquals(Techniques.ALL.size() + (hasMaps ? 7 : 5), files.size());
    files.forEach((path, text) -> assertEquals(List.of(), GodotStandIn.problems(text), path));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void fragment() { ALPHA = 1; }",
        "void fragment() { ALPHA = ATTENUATION; }",
        "void light() { LIGHT_COLOR = vec3(1.0); }",
        "float f() { return UV.x; }",
        "float f() { float fog = 1.0; return fog; }",
        "float f() { return 1e-30; }",
        "float f(float x);",
        "uniform float u;\nfloat f(float u) { return u; }",
        "float f() { return 1.0; }\nfloat g(float f) { return f; }",
        "float f(float x) { if (x > 0.0) { float x = 1.0; } return x; }",
        "uniform float u : hint_colour = 1.0;",
        "render_mode cull_none;"
      })
  void theStandInsRefuse(String code) {
    assertEquals(List.of(), GodotStandIn.problems("shader_type spatial;\n"));
    assertNotEquals(List.of(), GodotStandIn.problems("shader_type spatial;\n" + code + "\n"));
  }

  @Test
  void everyResourceIsThereAndEveryMaterialIsOnTheMesh() {
    List<ExportFile> files = new GodotExporter().files(Subjects.everyPass(true));
    Set<String> unused = files.stream().map(ExportFile::path).collect(Collectors.toSet());
    Set<String> all = Set.copyOf(unused);
    Subjects.texts(files)
        .forEach(
            (path, text) -> {
              for (String wanted : found("path=\"(.*?)\"", text)) {
                String target =
                    Path.of(path).resolveSibling(wanted).normalize().toString().replace('\\', '/');
                assertTrue(all.contains(target), path + " wants " + wanted);
                unused.remove(target);
              }
            });
    unused.removeIf(path -> path.endsWith(".import"));
    assertEquals(Set.of("README.md", "demo.tscn"), unused);
  }

  @Test
  void blendedPartsShareTheirShadersAndDrawTheirBacksFirst() {
    Map<String, String> files = Subjects.texts(new GodotExporter().files(Subjects.alphaBlended()));

    assertTrue(files.get("materials/Lashes.back.tres").contains("shaders/Hair.back.gdshader"));
    assertTrue(files.get("materials/Lashes.back.tres").contains("render_priority = 0"));
    assertTrue(files.get("materials/Lashes.tres").contains("render_priority = 1"));
    assertTrue(files.get("shaders/Hair.back.gdshader").contains("cull_front, blend_premul_alpha"));
    assertEquals(List.of(), GodotStandIn.problems(files.get("shaders/Hair.gdshader")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hair", "eye"})
  void hairAndEyesAreBlendedToo(String technique) {
    Look look = Look.DEFAULT.with("technique", technique);
    ExportSubject subject =
        new ExportSubject(
            "", look, Subjects.alphaBlended().model(), image -> new byte[0], Subjects::source);
    String shader = Subjects.texts(new GodotExporter().files(subject)).get("shaders/Hair.gdshader");

    assertTrue(shader.contains("blend_premul_alpha"));
    assertEquals(List.of(), GodotStandIn.problems(shader));
  }

  /** As Godot's own tone mapping pass would draw a grey. */
  @ParameterizedTest
  @ValueSource(doubles = {0.03, 0.18, 0.7, 2})
  void theDemosTableTurnsReinhardIntoTheLooksToneMap(double light) throws IOException {
    ExportSubject subject = Subjects.alphaBlended();
    byte[] png = ((ExportFile.Image) ToneTable.files(subject).get(0)).bytes();
    double reinhard = light * (1 + light / (ToneTable.WHITE * ToneTable.WHITE)) / (1 + light);
    double place = Srgb.encode(reinhard) * ToneTable.SIDE - 0.5;
    BufferedImage table = ImageIO.read(new ByteArrayInputStream(png));
    int below = (int) place;
    double first = table.getRGB(below, below * (ToneTable.SIDE + 1)) & 255;
    double second = table.getRGB(below + 1, (below + 1) * (ToneTable.SIDE + 1)) & 255;

    double wanted = TonemapGlsl.neutralTone(new Vec3(light, light, light)).x();
    assertEquals(255 * Srgb.encode(wanted), first + (second - first) * (place - below), 1);
  }

  @Test
  void aMaterialSetsEveryUniformOfItsShader() {
    Map<String, String> files = Subjects.texts(new GodotExporter().files(Subjects.everyPass(true)));
    String shader = files.get("shaders/Skin_part.gdshader");
    String material = files.get("materials/Skin_part.tres");

    String tuned = shader.substring(0, shader.indexOf("group_uniforms set_by_script"));
    assertEquals(found("uniform \\w+ (\\w+)", tuned), found("shader_parameter/(\\w+)", material));
    assertTrue(shader.contains("uniform float skin_melanin : hint_range(-1.0, 1.0"));
    assertTrue(material.contains("shader_parameter/wind_strength = 1.0\n"));
  }

  private static Set<String> found(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(each -> each.group(1))
        .collect(Collectors.toSet());
  }
}
