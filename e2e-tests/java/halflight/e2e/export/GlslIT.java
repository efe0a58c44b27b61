package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.ReferenceBall;
import halflight.export.Subjects;
import halflight.export.engine.FileEncoder;
import halflight.export.engine.glsl.GlslExporter;
import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The GLSL export, put together as its README says. */
final class GlslIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 96;

  /** Gives the log, then the program's uniforms. */
  private static final String LINK =
      """
      ([vertex, fragment]) => {
        const gl = window.gl ??= new OffscreenCanvas(1, 1).getContext('webgl2');
        const program = gl.createProgram();
        let log = '';
        for (const [stage, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
          const shader = gl.createShader(stage);
          gl.shaderSource(shader, '#version 300 es\\nprecision highp float;\\nprecision highp int;\\n' + text);
          gl.compileShader(shader);
          gl.attachShader(program, shader);
          log += gl.getShaderInfoLog(shader);
        }
        gl.linkProgram(program);
        const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
        return [log + gl.getProgramInfoLog(program),
            ...Array.from({length}, (_, i) => gl.getActiveUniform(program, i).name)];
      }""";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyMaterialLinksAndHasItsValues(boolean hasMaps) {
    ExportSubject subject = Subjects.everyPass(hasMaps);
    Map<String, String> files = Subjects.texts(new GlslExporter().files(subject));
    Map<String, Object> values = Json.object(JvmJson.parse(files.get("values.json")), "");
    for (EngineMaterial material : subject.materials()) {
      String code = files.get(material.id() + ".glsl");
      List<String> stages =
          List.of(code + files.get("example.vert"), code + files.get("example.frag"));
      List<?> answer = (List<?>) tab.page().evaluate(LINK, stages);

      assertEquals("", answer.get(0), material.id());
      Map<String, Object> given =
          Json.object(Json.object(values.get(material.id()), "").get("uniforms"), "");
      assertTrue(answer.contains("wind_strength"));
      for (Object uniform : answer) {
        assertTrue(
            !uniform.toString().contains("_") || given.containsKey(uniform),
            uniform + " has a value");
      }
    }
  }

  /**
   * The mesh is turned, and the alien's flecks must turn with it: as a still mesh, and as a posed
   * one.
   */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theExampleDrawsAsTheReferenceDoes(boolean isPosed) {
    Look look =
        ReferenceBall.look(
            "{'technique': 'alien', 'alien': {'threshold': 1, 'mottle': 1}}",
            "{'lights': [{'azimuth': 50, 'size': 2, 'shadow': false}], 'display': {'ambient': 0}}");
    ExportSubject subject = isPosed ? ReferenceBall.rigged(look) : ReferenceBall.in(look);
    tab.openPage("");
    FileEncoder.encode(new GlslExporter().files(subject), subject, done -> {})
        .forEach(file -> tab.serve("glsl/" + file.name(), file.bytes()));
    Map<String, Object> job =
        Map.of("material", "Sphere", "side", SIDE, "uniforms", scene(subject));
    String answer = (String) tab.page().evaluate(Subjects.source("e2e-tests/glsl-picture.js"), job);
    ByteBuffer rgba = ByteBuffer.wrap(Base64.getDecoder().decode(answer));
    Image drawn =
        Image.paint(
            SIDE, SIDE, (x, y) -> 0xff000000 | rgba.getInt(4 * (SIDE * (SIDE - 1 - y) + x)) >>> 8);

    Image expected = Looks.drawnByReference(look, 0, SIDE);
    assertTrue(expected.mean(Image.GREEN) > 10);
    new Comparison("GLSL example", expected, drawn).assertAlike(2, 0.98);
  }

  private static Map<String, Object> scene(ExportSubject subject) {
    Camera camera = new Camera(subject.look().get(Look.CAMERA));
    Light sun = new Light(subject.look().lights().get(0));
    Vector3f eye = camera.eye.mul((float) subject.sceneUnit(), new Vector3f());
    Vector3f toSun = sun.directionAt(0, new Vector3f());
    Matrix4f view =
        new Matrix4f()
            .perspective(2 * (float) Math.atan(camera.halfSide), 1, 0.01f, 10)
            .lookAt(eye, new Vector3f(), camera.up);
    Matrix4f placed = new Placement(subject.look().get(Look.PLACEMENT)).at(0, new Matrix4f());
    return Map.of(
        "meshToWorld", uniform("mat4", new Matrix4d(placed).get(new double[16])),
        "viewProjection", uniform("mat4", new Matrix4d(view).get(new double[16])),
        "camera", uniform("vec3", eye.x, eye.y, eye.z),
        "toSun", uniform("vec3", toSun.x, toSun.y, toSun.z),
        "sunColor", uniform("vec3", sun.color),
        "pixelAngle", Map.of("type", "float", "value", 2 * camera.halfSide / SIDE));
  }

  private static Object uniform(String type, double... value) {
    return Map.of("type", type, "value", Arrays.stream(value).boxed().toList());
  }
}
