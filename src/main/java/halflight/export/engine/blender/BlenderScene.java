package halflight.export.engine.blender;

import static halflight.shading.reference.EnvironmentGlsl.environmentDiffuse;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.MapUniform;
import halflight.export.text.JsonText;
import halflight.export.text.Literals;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.shading.reference.Vec3;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * What the Blender and OSL exports share: the Look's camera and lamps at time 0, in Blender's axes
 * and model units, and the scripts that import the model and make a scene of those.
 */
public final class BlenderScene {
  /** The first directional light; a black one overhead if there is none. */
  record Sun(Vec3 toward, Vec3 color, double radius) {}

  private BlenderScene() {}

  public static List<ExportFile> files(ExportSubject subject) {
    Look look = subject.look();
    Camera camera = new Camera(look.get(Look.CAMERA));
    Values display = look.get(Look.DISPLAY);
    Quaternionf turn =
        new Placement(look.get(Look.PLACEMENT))
            .at(0, new Matrix4f())
            .getNormalizedRotation(new Quaternionf());
    Vec3 worldLight = worldLight(look);
    TemplateFields fields =
        subject
            .fields()
            .put("quotedClip", SafeText.quoted(subject.clipName()))
            .put("morphs", JsonText.of(look.values().json(Look.MORPHS)))
            .put("bakes", subject.surfaces(), BlenderScene::bake)
            .put("placement", Literals.numbers(turn.w, turn.x, -turn.z, turn.y))
            .put("eye", numbers(camera.eye))
            .put("back", numbers(camera.back))
            .put("up", numbers(camera.up))
            .put("fov", look.get(Look.CAMERA).get(Camera.FOV))
            .put("toneMap", Display.TONE_MAP.options().get(display.index(Display.TONE_MAP)))
            .put("exposure", display.get(Display.EXPOSURE))
            .put("worldLight", Literals.numbers(worldLight.x(), worldLight.y(), worldLight.z()))
            .put("lamps", look.lights(), BlenderScene::lamp);
    return List.of(
        subject.file("scene.json", "blender/scene.json", fields),
        script(subject, "halflight_blender/model"),
        script(subject, "halflight_blender/scene"));
  }

  public static Vector3f inBlender(Vector3f v) {
    return new Vector3f(v.x, -v.z, v.y);
  }

  static ExportFile script(ExportSubject subject, String name) {
    return new ExportFile.Text(name + ".py", subject.source("exports/blender/" + name + ".py"));
  }

  static Sun sun(Look look) {
    for (Values values : look.lights()) {
      Light light = new Light(values);
      if (!light.isLocal) {
        return new Sun(
            Vec3.of(light.directionAt(0, new Vector3f())), Vec3.of(light.color), light.radius);
      }
    }
    return new Sun(new Vec3(0, 1, 0), Vec3.ZERO, 0);
  }

  /** What white Lambert shows under the environment, as a mean over six directions. */
  private static Vec3 worldLight(Look look) {
    Sun sun = sun(look);
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < 6; i++) {
      Vec3 normal = Vec3.of(new Vector3f().setComponent(i % 3, i < 3 ? 1 : -1));
      sum = sum.plus(environmentDiffuse(normal, sun.toward, sun.color, look.get(Look.ENVIRONMENT)));
    }
    return sum.times(look.get(Look.DISPLAY).get(Display.AMBIENT) / 6);
  }

  private static TemplateFields bake(EngineMaterial surface) {
    MapUniform baked = surface.maps().stream().filter(MapUniform::isData).findFirst().orElseThrow();
    return surface.fields().put("path", baked.image().path());
  }

  private static TemplateFields lamp(Values values) {
    Light light = new Light(values);
    return new TemplateFields()
        .put("type", light.isSpot ? "SPOT" : light.isLocal ? "POINT" : "SUN")
        .put("color", Literals.numbers(values.get(Light.COLOR)))
        .put("intensity", values.get(Light.INTENSITY))
        .put("direction", numbers(light.directionAt(0, new Vector3f())))
        .put("position", numbers(light.positionAt(0, new Vector3f())))
        .put("size", values.get(Light.SIZE))
        .put("range", light.range)
        .put("cone", values.get(Light.CONE))
        .put("coneSoftness", values.get(Light.CONE_SOFTNESS))
        .put("castsShadow", light.castsShadow);
  }

  private static String numbers(Vector3f inGltf) {
    Vector3f v = inBlender(inGltf);
    return Literals.numbers(v.x, v.y, v.z);
  }
}
