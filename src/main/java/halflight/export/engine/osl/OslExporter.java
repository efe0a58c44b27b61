package halflight.export.engine.osl;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.TextureInput;
import halflight.export.shader.Linker;
import halflight.export.shader.MaterialInputs;
import halflight.export.shader.PassShader;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Light;
import halflight.look.param.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/** A shader for each material, for Blender 4's Cycles, and a script that sets up the scene. */
public final class OslExporter implements Exporter {
  /** Techniques that translate entirely to closures, so Blender's own lamps light them. */
  private static final Set<String> TRACED = Set.of("alien", "plain");

  @Override
  public String name() {
    return "OSL";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    List<EngineMaterial> materials = MaterialInputs.materials(subject);
    TemplateFields fields =
        subject
            .fields()
            .put("materials", materials, OslExporter::fields)
            .put("metres", subject.sceneUnit())
            .put("lamps", subject.look().lights(), OslExporter::lamp);
    List<ExportFile> files = subject.commonFiles(name(), "osl", fields);
    files.add(subject.file("scene.json", "osl/scene.json", fields));
    files.add(new ExportFile.Text("build.py", subject.source("exports/osl/build.py")));
    // Translating is slow, and most of a model's parts differ only in their values.
    Map<String, String> translations = new HashMap<>();
    for (EngineMaterial material : materials) {
      files.add(
          new ExportFile.Text(material.id() + ".osl", shader(subject, material, translations)));
    }
    return files;
  }

  private static String shader(
      ExportSubject subject, EngineMaterial material, Map<String, String> translations) {
    MaterialInputs inputs = new MaterialInputs(material, OslExporter::inBlender);
    if (!isTraced(material)) {
      // A planet gets no shadow rays: one from its ground would always hit its own clouds or
      // atmosphere.
      inputs.addLights(subject.look().lights(), !material.isDisplaced());
    }
    TemplateFields fields = inputs.putInto(fields(material));
    String glsl =
        subject.fill("osl/prototypes.glsl", fields)
            + MaterialInputs.glsl(subject, material, PassShader.MEMBERS)
            + subject.fill("osl/host.glsl", fields);
    Linker linker =
        new Linker(
            translations.computeIfAbsent(glsl, Translator::from)
                + subject.fill("osl/host.osl", fields),
            TextureInput.of(material).stream().map(TextureInput::name).toList());
    fields.put("shader", linker.client(subject.fill("osl/shader.osl", fields)));
    return subject.fill("osl/file.osl", fields.put("library", linker.library()));
  }

  private static TemplateFields fields(EngineMaterial material) {
    return material
        .fields()
        .put("isTraced", isTraced(material))
        .put("isAlien", material.passName().equals("window"))
        .put("textures", TextureInput.of(material), TextureInput::fields);
  }

  private static boolean isTraced(EngineMaterial material) {
    return TRACED.contains(material.shading().technique().params().name());
  }

  private static TemplateFields lamp(Values values) {
    Light light = new Light(values);
    Vector3f toward = inBlender(light.directionAt(0, new Vector3f()));
    Vector3f place = inBlender(light.positionAt(0, new Vector3f()));
    return new TemplateFields()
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
