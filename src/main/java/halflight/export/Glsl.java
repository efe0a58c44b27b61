package halflight.export;

import java.util.List;

/** Each material as GLSL that knows no engine, with its values, and a program to start from. */
public final class Glsl implements Exporter {
  @Override
  public String name() {
    return "GLSL";
  }

  @Override
  public List<ExportFile> files(Subject subject) {
    List<ExportFile> files = subject.commonFiles(this, "glsl", subject.fields());
    for (EngineMaterial material : subject.materials()) {
      Fields fields = material.fields().put("code", withUniforms(subject, material));
      files.add(
          new ExportFile.Text(material.id() + ".glsl", subject.fill("glsl/part.glsl", fields)));
    }
    for (String file : List.of("example.vert", "example.frag", "values.json")) {
      files.add(new ExportFile.Text(file, subject.fill("glsl/" + file, subject.fields())));
    }
    return files;
  }

  /** A material's glue with its uniforms and samplers, and {@code tuning()}, which gathers them. */
  static String withUniforms(Subject subject, EngineMaterial material) {
    return subject.fill(
        "material.glsl", material.fields().put("glue", Glue.glsl(subject, material)));
  }
}
