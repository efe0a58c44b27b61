package halflight.export.engine.unreal;

import static halflight.shading.reference.EnvironmentGlsl.environmentDiffuse;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.TextureInput;
import halflight.export.shader.Hlsl;
import halflight.export.shader.Linker;
import halflight.export.shader.MaterialInputs;
import halflight.export.shader.PassShader;
import halflight.export.text.TemplateFields;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.technique.Pass;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/**
 * For each material an include file, the bodies of two Custom nodes and their pins; and a script
 * that wires them up in Unreal 5's editor.
 */
public final class UnrealExporter implements Exporter {
  @Override
  public String name() {
    return "Unreal";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    List<EngineMaterial> materials = MaterialInputs.materials(subject);
    List<ExportFile> files =
        subject.commonFiles(
            name(), "unreal", subject.fields().put("materials", materials, EngineMaterial::fields));
    files.add(new ExportFile.Text("build.py", subject.source("exports/unreal/build.py")));
    for (EngineMaterial material : materials) {
      addMaterial(subject, material, files);
    }
    return files;
  }

  private static void addMaterial(
      ExportSubject subject, EngineMaterial material, List<ExportFile> files) {
    List<TextureInput> textures = TextureInput.of(material);
    String include = "Shaders/Halflight/" + subject.id() + "/" + material.id() + ".ush";
    TemplateFields fields =
        inputs(subject.look(), material)
            .putInto(material.fields())
            .put("lookId", subject.id())
            .put("include", include.replace("Shaders/", "/Project/"))
            .put("hasWindows", material.pass().mode() == Pass.Mode.NEAR_SIDE)
            .put("isMasked", isMasked(material))
            .put("textures", textures, TextureInput::fields);
    String library =
        MaterialInputs.glsl(subject, material, PassShader.GLOBALS)
            + subject.fill("unreal/host.hlsl", fields);
    Linker linker =
        new Linker(Hlsl.from(library), textures.stream().map(TextureInput::name).toList());
    List<ExportFile> nodes = new ArrayList<>();
    for (String node : List.of("color", "offset")) {
      String body = linker.client(Hlsl.from(subject.fill("unreal/" + node + ".hlsl", fields)));
      nodes.add(new ExportFile.Text("Nodes/" + material.id() + "." + node + ".hlsl", body));
    }
    fields.put("library", linker.library());
    files.add(subject.file(include, "unreal/include.ush", fields));
    files.addAll(nodes);
    files.add(subject.file("Nodes/" + material.id() + ".pins.json", "unreal/pins.json", fields));
  }

  /** Unreal does not sort the faces of a blended mesh, so windows are dithered, as cut-outs are. */
  private static boolean isMasked(EngineMaterial material) {
    return material.pass().mode() == Pass.Mode.NEAR_SIDE
        || (material.isSurface() && material.part().material().alphaCutoff() > 0);
  }

  private static MaterialInputs inputs(Look look, EngineMaterial material) {
    MaterialInputs inputs = new MaterialInputs(material, v -> new Vector3f(v.x, v.z, v.y));
    inputs.addLights(look.lights(), true);
    inputs.addColor("ambient", "sky", ambient(look, 1), "What white shows that faces up");
    inputs.addColor("ambient", "ground", ambient(look, -1), "What white shows that faces down");
    return inputs;
  }

  private static double[] ambient(Look look, double height) {
    Vec3 normal = new Vec3(0, height, 0);
    Vec3 light =
        environmentDiffuse(normal, normal, Vec3.ZERO, look.get(Look.ENVIRONMENT))
            .times(look.get(Look.DISPLAY).get(Display.AMBIENT));
    return new double[] {light.x(), light.y(), light.z()};
  }
}
