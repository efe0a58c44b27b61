package halflight.export.engine.glsl;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.shader.PassShader;
import halflight.export.text.TemplateFields;
import java.util.List;

/** Each material as GLSL that knows no engine, with its values, and a program to start from. */
public final class GlslExporter implements Exporter {
  @Override
  public String name() {
    return "GLSL";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    List<ExportFile> files = subject.commonFiles(name(), "glsl", subject.fields());
    for (EngineMaterial material : subject.materials()) {
      TemplateFields fields = material.fields().put("code", withUniforms(subject, material));
      files.add(subject.file(material.id() + ".glsl", "glsl/part.glsl", fields));
    }
    for (String file : List.of("example.vert", "example.frag", "values.json")) {
      files.add(subject.file(file, "glsl/" + file, subject.fields()));
    }
    return files;
  }

  /** A material's pass with its uniforms and samplers, and {@code tuning()}, which gathers them. */
  public static String withUniforms(ExportSubject subject, EngineMaterial material) {
    return subject.fill(
        "material.glsl",
        material
            .fields()
            .put("passShader", PassShader.glsl(subject, material, PassShader.GLOBALS)));
  }
}
