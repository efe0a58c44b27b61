package halflight.export.engine.blender;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.MapUniform;
import halflight.export.RampUniform;
import halflight.export.shader.MaterialInputs;
import halflight.export.shader.SharedShaders;
import halflight.export.text.JsonText;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Maps;
import halflight.look.technique.Pass;
import halflight.look.technique.Translucent;
import halflight.scene.Texture;
import java.util.List;

/** Node groups for each material as JSON, and the scripts that build them in Blender. */
public final class BlenderExporter implements Exporter {
  private static final List<String> SCRIPTS =
      List.of(
          "build",
          "demo",
          "relight",
          "halflight_blender/nodes",
          "halflight_blender/images",
          "halflight_blender/lamps",
          "halflight_blender/shader",
          "halflight_blender/world",
          "halflight_blender/materials");

  @Override
  public String name() {
    return "Blender";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    List<EngineMaterial> materials = MaterialInputs.materials(subject);
    SharedShaders shaders =
        new SharedShaders(
            materials,
            ".json",
            material -> JsonText.of(BlenderGraphs.material(subject, material, fields(material))));
    TemplateFields fields =
        subject
            .fields()
            .put(
                "materials",
                materials,
                each -> fields(each).put("shader", shaders.of(each).path()));
    List<ExportFile> files = subject.commonFiles(name(), "blender", fields);
    files.removeIf(file -> file instanceof ExportFile.Ramp);
    files.add(subject.file("materials.json", "blender/materials.json", fields));
    files.addAll(shaders.files());
    files.add(new ExportFile.Text("groups.json", JsonText.of(BlenderGraphs.shared(subject))));
    files.addAll(subject.bodyMaps());
    files.addAll(NoiseTables.files());
    files.addAll(BlenderScene.files(subject));
    SCRIPTS.forEach(name -> files.add(BlenderScene.script(subject, name)));
    return files;
  }

  private static TemplateFields fields(EngineMaterial material) {
    String pass = material.passName();
    boolean isCornea = pass.equals("eye") && material.part().material().extras().isBlended();
    return material
        .fields()
        .put("isTranslucent", material.shading().technique() instanceof Translucent)
        .put("isCulled", material.pass().mode() == Pass.Mode.SOLID && !material.isTwoSided())
        .put("isSheet", pass.equals("rings"))
        .put("isSorted", !material.isSurface() || isCornea)
        .put(
            "normalUvSet",
            material.maps().stream()
                .filter(map -> map.slot() == Maps.NORMAL)
                .mapToInt(map -> map.layout().uvSet())
                .sum())
        .put(
            "images",
            material.maps().stream().filter(map -> !map.isData()).toList(),
            BlenderExporter::image)
        .put("colorRamps", material.ramps(), BlenderExporter::ramp);
  }

  private static TemplateFields image(MapUniform map) {
    boolean isAlike = map.wrapU() == map.wrapV();
    int wrap = isAlike ? map.wrapU() : Texture.REPEAT;
    return map.fields()
        .put(
            "wrap", wrap == Texture.CLAMP ? "EXTEND" : wrap == Texture.MIRROR ? "MIRROR" : "REPEAT")
        .put("nodeWrapsU", map.wrapU() == wrap)
        .put("nodeWrapsV", map.wrapV() == wrap)
        .put("mirrorsU", map.wrapU() == Texture.MIRROR)
        .put("mirrorsV", map.wrapV() == Texture.MIRROR);
  }

  private static TemplateFields ramp(RampUniform ramp) {
    return new TemplateFields()
        .put("name", ramp.group().name() + "_" + ramp.param().name())
        .put("isStepped", ramp.isStepped())
        .put(
            "stops",
            ColorRampStops.of(ramp.strip(), ramp.isStepped()),
            stop -> new TemplateFields().put("stop", Literals.numbers(stop)));
  }
}
