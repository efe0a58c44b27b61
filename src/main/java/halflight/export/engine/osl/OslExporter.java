package halflight.export.engine.osl;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.TextureInput;
import halflight.export.engine.blender.BlenderScene;
import halflight.export.shader.Linker;
import halflight.export.shader.MaterialInputs;
import halflight.export.shader.PassShader;
import halflight.export.text.TemplateFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A shader for each material, for Blender's Cycles, and a script that makes a scene of them. */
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
    TemplateFields fields = subject.fields().put("materials", materials, OslExporter::fields);
    List<ExportFile> files = subject.commonFiles(name(), "osl", fields);
    files.add(subject.file("materials.json", "osl/materials.json", fields));
    files.addAll(BlenderScene.files(subject));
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
    MaterialInputs inputs = new MaterialInputs(material, BlenderScene::inBlender);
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
            Stream.concat(
                    Stream.of("ImagesStartAtBottom"),
                    TextureInput.of(material).stream().map(TextureInput::name))
                .toList());
    fields.put("shader", linker.client(subject.fill("osl/shader.osl", fields)));
    return subject.fill("osl/file.osl", fields.put("library", linker.library()));
  }

  private static TemplateFields fields(EngineMaterial material) {
    return material
        .fields()
        .put("isTraced", isTraced(material))
        .put(
            "uvSets",
            IntStream.range(0, 3)
                .mapToObj(set -> material.mesh().layout(set).uvSet())
                .distinct()
                .toList(),
            set -> new TemplateFields().put("set", set.intValue()))
        .put("isSheet", material.passName().equals("rings"))
        .put("isAlien", material.passName().equals("window"))
        .put("textures", TextureInput.of(material), TextureInput::fields);
  }

  private static boolean isTraced(EngineMaterial material) {
    return TRACED.contains(material.shading().technique().params().name());
  }
}
