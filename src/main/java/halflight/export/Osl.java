package halflight.export;

import halflight.export.osl.Translator;
import halflight.look.Light;
import halflight.look.param.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/** A shader for each material, for Blender 4's Cycles, and a script that sets up the scene. */
final class Osl implements Exporter {
  /** These are wholly closures, which the scene's own lamps light. */
  private static final Set<String> TRACED = Set.of("alien", "plain");

  @Override
  public String name() {
    return "OSL";
  }

  @Override
  public List<ExportFile> files(Subject subject) {
    List<EngineMaterial> materials = Inputs.materials(subject);
    Fields fields =
        subject
            .fields()
            .put("materials", materials, Osl::fields)
            .put("metres", subject.metresPerUnit())
            .put("lamps", subject.look().lights(), Osl::lamp);
    List<ExportFile> files = subject.commonFiles(this, "osl", fields);
    files.add(new ExportFile.Text("scene.json", subject.fill("osl/scene.json", fields)));
    files.add(new ExportFile.Text("build.py", subject.source("exports/osl/build.py")));
    // To translate is slow, and most of a model's parts differ only in their values.
    Map<String, String> translations = new HashMap<>();
    for (EngineMaterial material : materials) {
      files.add(
          new ExportFile.Text(material.id() + ".osl", shader(subject, material, translations)));
    }
    return files;
  }

  private static String shader(
      Subject subject, EngineMaterial material, Map<String, String> translations) {
    Inputs inputs = new Inputs(material, Osl::inBlender);
    if (!isTraced(material)) {
      // A ray from a planet's ground would always meet its own clouds or air.
      inputs.addLights(subject.look().lights(), !material.isDisplaced());
    }
    Fields fields = inputs.putInto(fields(material));
    String glsl =
        subject.fill("osl/prototypes.glsl", fields)
            + Inputs.glsl(subject, material)
            + subject.fill("osl/host.glsl", fields);
    Linker linker =
        new Linker(
            translations.computeIfAbsent(glsl, Translator::from)
                + subject.fill("osl/host.osl", fields),
            TextureInput.of(material).stream().map(TextureInput::name).toList());
    fields.put("shader", linker.client(subject.fill("osl/shader.osl", fields)));
    return subject.fill("osl/file.osl", fields.put("library", linker.library()));
  }

  private static Fields fields(EngineMaterial material) {
    return material
        .fields()
        .put("isTraced", isTraced(material))
        .put("isAlien", material.glue().equals("window"))
        .put("textures", TextureInput.of(material), TextureInput::fields);
  }

  private static boolean isTraced(EngineMaterial material) {
    return TRACED.contains(material.finish().technique().params().name());
  }

  private static Fields lamp(Values values) {
    Light light = new Light(values);
    Vector3f toward = inBlender(light.directionAt(0, new Vector3f()));
    Vector3f place = inBlender(light.positionAt(0, new Vector3f()));
    return new Fields()
        .put("type", light.isSpot ? "SPOT" : light.isLocal ? "POINT" : "SUN")
        .put("color", Literals.numbers(values.get(Light.COLOR)))
        .put("intensity", values.get(Light.INTENSITY))
        .put("direction", Literals.numbers(toward.x, toward.y, toward.z))
        .put("position", Literals.numbers(place.x, place.y, place.z))
        .put("size", values.get(Light.SIZE))
        .put("cone", values.get(Light.CONE))
        .put("coneSoftness", values.get(Light.CONE_SOFTNESS));
  }

  private static Vector3f inBlender(Vector3f v) {
    return new Vector3f(v.x, -v.z, v.y);
  }
}
