package halflight.export.engine.godot;

import static halflight.shading.reference.FalloffGlsl.distanceFalloff;
import static halflight.shading.reference.MathGlsl.square;

import halflight.color.Srgb;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.shader.PassShader;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Camera;
import halflight.look.Directions;
import halflight.look.Display;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Values;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A scene for Godot with the Look's camera, lights and surroundings, as they are at time 0. */
final class GodotDemo {
  /** A Godot light's attenuation. The range is in model units. */
  private record Attenuation(double range, double decay) {
    /** The Godot attenuation that best fits Halflight's falloff across a model at this distance. */
    static Attenuation nearest(double range, double separation, double unit) {
      Attenuation best = new Attenuation(range, 2);
      for (int i = 0; i < 400; i++) {
        int tenths = i / 20;
        Attenuation tried = new Attenuation(range * (0.55 + 0.025 * (i % 20)), 1 + 0.1 * tenths);
        if (tried.error(range, separation, unit) < best.error(range, separation, unit)) {
          best = tried;
        }
      }
      return best;
    }

    private double error(double wantedRange, double separation, double unit) {
      double sum = 0;
      for (int i = 1; i <= 16; i++) {
        double distance = Math.max(separation - 0.7, 0) + 0.08 * i;
        double window = square(Math.max(1 - Math.pow(distance / range, 4), 0));
        // As the shader reads Godot's attenuation.
        double nearness = window * Math.pow(distance * unit, -decay) * unit * unit;
        sum += square(nearness / (1 + nearness) - distanceFalloff(distance, wantedRange));
      }
      return sum;
    }
  }

  private GodotDemo() {}

  static List<ExportFile> files(ExportSubject subject) {
    Look look = subject.look();
    double unit = subject.sceneUnit();
    Values view = look.get(Look.CAMERA);
    Values display = look.get(Look.DISPLAY);
    Vector3f eye = new Camera(view).eye;
    Matrix4f placement = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    List<Values> suns =
        look.lights().stream().filter(each -> !new Light(each).isLocal).limit(1).toList();
    TemplateFields fields =
        new TemplateFields()
            .put("camera", facing(view.get(Camera.AZIMUTH), view.get(Camera.ELEVATION), eye, unit))
            .put("fov", view.get(Camera.FOV))
            .put("near", unit * Math.max(0.004, 0.5 * (eye.length() - 1.2)))
            .put("far", unit * (eye.length() + 20))
            .put("reach", unit * (eye.length() + 1.2))
            .put("pancake", 2 * unit)
            .put("bias", 0.02 * unit)
            .put("placement", transform(placement))
            .put("isAgx", display.is(Display.TONE_MAP, "agx"))
            .put("exposure", Math.pow(2, display.get(Display.EXPOSURE)))
            .put("ambient", display.get(Display.AMBIENT))
            .put("lights", look.lights(), each -> light(each, unit, widestLight(look)))
            .put("sun", suns, each -> light(each, unit, widestLight(look)))
            .put("encoding", subject.source("exports/godot/encoding.gdshader"))
            .put("surroundings", Gdshader.from(PassShader.surroundings(subject)));
    String sky = Gdshader.withFunctionsPrefixed(subject.fill("godot/sky.gdshader", fields));
    return List.of(
        subject.file("demo.tscn", "godot/demo.tscn", fields),
        new ExportFile.Text("sky.gdshader", sky));
  }

  /** In degrees. The materials take it as the size of a light whose specular is the default. */
  static double widestLight(Look look) {
    double widest = 0;
    for (Values light : look.lights()) {
      widest = Math.max(widest, light.get(Light.SIZE));
    }
    return widest;
  }

  private static TemplateFields light(Values values, double unit, double widest) {
    Light light = new Light(values);
    Vector3f direction = light.directionAt(0, new Vector3f());
    Vector3f position = light.positionAt(0, new Vector3f());
    Attenuation fade = Attenuation.nearest(light.range, position.length(), unit);
    return new TemplateFields()
        .put(
            "node",
            light.isSpot ? "SpotLight3D" : light.isLocal ? "OmniLight3D" : "DirectionalLight3D")
        .put("kind", light.isSpot ? "spot" : "omni")
        .put("transform", facing(light.azimuthAt(0), values.get(Light.ELEVATION), position, unit))
        .put("direction", Literals.numbers(direction.x, direction.y, direction.z))
        .put("srgb", Literals.numbers(Srgb.encode(values.get(Light.COLOR))))
        .put("linear", Literals.numbers(light.color))
        .put("radius", light.radius)
        // A lamp's intensity is measured a model unit away, and Godot's a metre away.
        .put("energy", values.get(Light.INTENSITY) * (light.isLocal ? unit * unit : 1))
        .put(
            "specular",
            (light.isLocal ? 0.5 : 1) * (widest > 0 ? values.get(Light.SIZE) / widest : 1))
        .put("range", fade.range * unit)
        .put("decay", fade.decay)
        .put("halfCone", values.get(Light.CONE) / 2)
        .put("castsShadow", light.castsShadow)
        .put("isLocal", light.isLocal)
        .put("isSpot", light.isSpot);
  }

  /** A transform at a position in model units, with its +Z in this direction. */
  private static String facing(double azimuth, double elevation, Vector3f position, double unit) {
    Vector3f right = Directions.of(azimuth + 90, 0, new Vector3f());
    Vector3f up = Directions.of(azimuth, elevation + 90, new Vector3f());
    Vector3f back = Directions.of(azimuth, elevation, new Vector3f());
    return Literals.numbers(
        right.x,
        up.x,
        back.x,
        right.y,
        up.y,
        back.y,
        right.z,
        up.z,
        back.z,
        unit * position.x,
        unit * position.y,
        unit * position.z);
  }

  /** Godot writes a basis by rows, then the origin. */
  private static String transform(Matrix4f m) {
    return Literals.numbers(
        m.m00(), m.m10(), m.m20(), m.m01(), m.m11(), m.m21(), m.m02(), m.m12(), m.m22(), 0, 0, 0);
  }
}
