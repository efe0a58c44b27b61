package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.e2e.support.Tab;
import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.engine.glsl.GlslExporter;
import halflight.json.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The GLSL export, put together as its README says. */
final class GlslIT {
  @RegisterExtension static final Tab tab = new Tab();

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
}
