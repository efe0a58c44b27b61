package halflight.export.engine.unreal;

import static halflight.shading.reference.EnvironmentGlsl.environmentDiffuse;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.PartParams;
import halflight.export.TextureInput;
import halflight.export.Uniform;
import halflight.export.mesh.MeshBinding;
import halflight.export.shader.Hlsl;
import halflight.export.shader.Linker;
import halflight.export.shader.MaterialBinding;
import halflight.export.shader.MaterialInputs;
import halflight.export.shader.PassShader;
import halflight.export.text.TemplateFields;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.technique.Pass;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
      addMaterial(subject, inSceneSpace(subject, material), files);
    }
    return files;
  }

  private static void addMaterial(
      ExportSubject subject, EngineMaterial material, List<ExportFile> files) {
    List<TextureInput> textures = TextureInput.of(material);
    List<MaterialBinding> slots =
        MaterialBinding.of(subject).stream()
            .filter(each -> each.surface().id().equals(material.id()))
            .toList();
    String include = "Shaders/Halflight/" + subject.id() + "/" + material.id() + ".ush";
    TemplateFields fields =
        inputs(subject.look(), material)
            .putInto(material.fields())
            .put("lookId", subject.id())
            .put("include", include.replace("Shaders/", "/Project/"))
            .put("slots", slots, MaterialBinding::fields)
            .put("uvSets", uvSets(material.mesh()), set -> new TemplateFields().put("set", set))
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

  /** Unreal's importer bakes each node's transform into its mesh. */
  private static EngineMaterial inSceneSpace(ExportSubject subject, EngineMaterial material) {
    double[] center = subject.center();
    Map<String, Double> place =
        Map.of(
            "meshUnit",
            subject.sceneUnit(),
            "centerX",
            center[0],
            "centerY",
            center[1],
            "centerZ",
            center[2],
            "turnX",
            0.0,
            "turnY",
            0.0,
            "turnZ",
            0.0,
            "turnW",
            1.0);
    List<Uniform> uniforms = new ArrayList<>();
    for (Uniform own : material.uniforms()) {
      Double value = own.group() == PartParams.PARAMS ? place.get(own.param().name()) : null;
      uniforms.add(
          value == null ? own : new Uniform(own.group(), own.param(), new double[] {value}));
    }
    return material.withUniforms(uniforms);
  }

  /** Only those that are read, since a skeletal mesh has just four. */
  private static List<Integer> uvSets(MeshBinding mesh) {
    return Stream.of(
            mesh.bakeUvSet(),
            mesh.layout(0).uvSet(),
            mesh.layout(1).uvSet(),
            mesh.layout(2).uvSet())
        .distinct()
        .toList();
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
