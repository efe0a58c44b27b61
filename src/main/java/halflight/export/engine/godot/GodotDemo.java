package halflight.export.engine.godot;

import halflight.color.Srgb;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.shader.Identifiers;
import halflight.export.shader.Linker;
import halflight.export.shader.PassShader;
import halflight.export.text.Literals;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Animation;
import halflight.look.Backdrop;
import halflight.look.Camera;
import halflight.look.Directions;
import halflight.look.Display;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A scene for Godot with the Look's camera, lights and surroundings, in which its clip plays. */
final class GodotDemo {
  private GodotDemo() {}

  static List<ExportFile> files(ExportSubject subject) {
    Look look = subject.look();
    double unit = subject.metresPerUnit();
    Values view = look.get(Look.CAMERA);
    Values display = look.get(Look.DISPLAY);
    Vector3f eye = new Camera(view).eye;
    Matrix4f placement = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    double[] center = subject.center();
    placement.scale((float) (unit / subject.sceneUnit()));
    placement.translate((float) -center[0], (float) -center[1], (float) -center[2]);
    boolean hasToneMap = !display.is(Display.TONE_MAP, "none");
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
            .put("clip", SafeText.quoted(subject.clipName()))
            .put("speed", look.get(Look.ANIMATION).get(Animation.SPEED))
            .put("hasToneMap", hasToneMap)
            .put("isNeutral", display.is(Display.TONE_MAP, "neutral"))
            .put("hasPickedBackdrop", !look.get(Look.BACKDROP).is(Backdrop.TYPE, "environment"))
            .put("table", ToneTable.PATH)
            .put("white", ToneTable.WHITE)
            .put("exposure", Math.pow(2, display.get(Display.EXPOSURE)))
            .put(
                "whiteLight",
                (hasToneMap ? ToneTable.WHITE : 1) / Math.pow(2, display.get(Display.EXPOSURE)))
            .put("ambient", display.get(Display.AMBIENT))
            .put("lights", look.lights(), each -> light(each, unit, widestLight(look)))
            .put("sun", suns, each -> light(each, unit, widestLight(look)))
            .put("encoding", subject.source("exports/godot/encoding.gdshader"));
    fields.put("surroundings", surroundings(subject));
    List<ExportFile> files = new ArrayList<>(hasToneMap ? ToneTable.files(subject) : List.of());
    files.add(subject.file("demo.tscn", "godot/demo.tscn", fields));
    files.add(subject.file("demo.gd", "godot/demo.gd", fields));
    files.add(subject.file("sky.gdshader", "godot/sky.gdshader", fields));
    return files;
  }

  /**
   * Linked, with its uniforms left to the template. They get names of their own, since Godot lets
   * no argument hide one.
   */
  private static String surroundings(ExportSubject subject) {
    String glsl = PassShader.surroundings(subject);
    int own = glsl.indexOf("uniform ");
    String function =
        Identifiers.renamed(
            glsl.substring(own).replaceAll("uniform .*\n", ""),
            word ->
                List.of("toSun", "sunColor", "sunRadius").contains(word) ? "sky_" + word : word);
    Linker linker = new Linker(Gdshader.from(glsl.substring(0, own) + function), List.of());
    linker.client("hl_surroundings(");
    return linker.library();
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
        .put("range", light.range * unit)
        .put("coneCurve", coneCurve(light))
        .put("halfCone", values.get(Light.CONE) / 2)
        .put("castsShadow", light.castsShadow)
        .put("isLocal", light.isLocal)
        .put("isSpot", light.isSpot);
  }

  /** Godot's angle attenuation, such that its beam is half as bright where Halflight's is. */
  private static double coneCurve(Light light) {
    double rim = (1 - (light.coneInner + light.coneOuter) / 2) / (1 - light.coneOuter);
    // A hard edge would be 0, which Godot divides by.
    return light.isSpot ? Math.max(Math.log(rim) / Math.log(0.5), 0.01) : 1;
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
        m.m00(), m.m10(), m.m20(), m.m01(), m.m11(), m.m21(), m.m02(), m.m12(), m.m22(), m.m30(),
        m.m31(), m.m32());
  }
}
