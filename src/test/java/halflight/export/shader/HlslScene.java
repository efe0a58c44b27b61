package halflight.export.shader;

import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.Uniform;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.shading.ShaderText;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A Look's camera, lights and environment as constants, for the stand-ins of an engine to read. */
public record HlslScene(ExportSubject subject, double seconds, int side) {
  /** The scene and the stand-ins in this file, which is a template that sees {@code fields}. */
  public String standIns(String file, TemplateFields fields) {
    String environment =
        new ShaderText(path -> Subjects.source("shaders/" + path))
            .include("lib/environment.glsl")
            .text();
    Linker linker = new Linker(Hlsl.from(environment), List.of());
    linker.client("hl_environmentDiffuse(); hl_environmentRadiance();");
    return linker.library().replace("hl_", "env_")
        + sceneFields().fill(Subjects.source("src/test/resources/stand-ins/scene.hlsl"))
        + fields.fill(Subjects.source("src/test/resources/stand-ins/" + file));
  }

  /**
   * Vectors as the engine's skinning leaves them. A posed mesh takes the Look's placement there, as
   * from one joint, and so its object's matrix says nothing of how it has turned.
   */
  public float[] skinned(float[] vectors, int width) {
    Matrix4f joint = isPosed() ? placement() : new Matrix4f();
    float[] turned = vectors.clone();
    for (int at = 0; at < turned.length; at += width) {
      Vector3f v =
          joint.transformDirection(new Vector3f(turned[at], turned[at + 1], turned[at + 2]));
      System.arraycopy(new float[] {v.x, v.y, v.z}, 0, turned, at, 3);
    }
    return turned;
  }

  private boolean isPosed() {
    return subject.surfaces().stream().allMatch(surface -> surface.mesh().isPosed());
  }

  private Matrix4f placement() {
    return new Placement(subject.look().get(Look.PLACEMENT)).at(seconds, new Matrix4f());
  }

  private TemplateFields sceneFields() {
    Look look = subject.look();
    Camera camera = new Camera(look.get(Look.CAMERA));
    Matrix4f model = isPosed() ? new Matrix4f() : placement();
    List<Light> lights =
        look.lights().stream()
            .map(Light::new)
            .sorted(Comparator.comparing(light -> light.isLocal))
            .toList();
    Values environment = look.get(Look.ENVIRONMENT);
    return new TemplateFields()
        .put("eye", numbers(camera.eye))
        .put("right", numbers(camera.right))
        .put("up", numbers(camera.up))
        .put("back", numbers(camera.back))
        .put("halfSide", camera.halfSide)
        .put("side", (double) side)
        .put("seconds", seconds)
        .put("metres", subject.sceneUnit())
        .put("axisX", numbers(model.getColumn(0, new Vector3f())))
        .put("axisY", numbers(model.getColumn(1, new Vector3f())))
        .put("axisZ", numbers(model.getColumn(2, new Vector3f())))
        .put("ambient", look.get(Look.DISPLAY).get(Display.AMBIENT))
        .put("environment", Uniform.of(Environment.PARAMS, environment), Uniform::fields)
        .put("count", lights.size())
        .put("suns", (int) lights.stream().filter(light -> !light.isLocal).count())
        .put("lights", lights, this::fields);
  }

  private TemplateFields fields(Light light) {
    Vector3f place = new Vector3f();
    place = light.isLocal ? light.positionAt(seconds, place) : light.directionAt(seconds, place);
    return new TemplateFields()
        .put("place", numbers(place))
        .put("color", Literals.numbers(light.color))
        .put("range", light.range);
  }

  private static String numbers(Vector3f v) {
    return Literals.numbers(v.x, v.y, v.z);
  }
}
