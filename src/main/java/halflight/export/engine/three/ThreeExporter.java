package halflight.export.engine.three;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.engine.glsl.GlslExporter;
import halflight.export.mesh.MeshBinding;
import halflight.export.shader.Identifiers;
import halflight.export.shader.PassShader;
import halflight.export.shader.SharedShaders;
import halflight.export.text.JsonText;
import halflight.export.text.TemplateFields;
import halflight.look.Look;
import halflight.look.param.Param;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Materials for three.js's WebGLRenderer, and a page that shows them as the Look does. */
public final class ThreeExporter implements Exporter {
  private static final List<String> FILES =
      List.of(
          "materials.js",
          "HalflightMaterial.js",
          "stages.js",
          "lights.js",
          "toneMap.js",
          "index.html",
          "demo.js",
          "scene.js");
  private static final List<Param> SHOWN_BY_DEMO =
      List.of(Look.PLACEMENT, Look.CAMERA, Look.LIGHTS, Look.BACKDROP, Look.DISPLAY);

  @Override
  public String name() {
    return "three.js";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    SharedShaders shaders =
        new SharedShaders(subject.materials(), ".js", material -> module(subject, material));
    TemplateFields fields =
        subject
            .fields()
            .put("shaders", shaders.files(), file -> new TemplateFields().put("path", file.path()))
            .put("parts", subject.surfaces(), surface -> part(subject, surface, shaders))
            .put("firstPart", subject.partIds().get(0))
            .put("look", JsonText.of(shownByDemo(subject.look())))
            .put("unit", subject.sceneUnit())
            .put("surroundings", embedded(PassShader.surroundings(subject), "hl_"))
            .put(
                "toneMap",
                embedded(
                    PassShader.withValues(subject, "three/toneMap.glsl", Look.DISPLAY), "tone_"));
    List<ExportFile> files = subject.commonFiles(name(), "three", fields);
    files.addAll(shaders.files());
    for (String file : FILES) {
      files.add(subject.file(file, "three/" + file, fields));
    }
    return files;
  }

  private static String module(ExportSubject subject, EngineMaterial material) {
    MeshBinding mesh = material.mesh();
    String code =
        attribute("BAKE_UV", mesh.bakeUvSet())
            + attribute("FIRST_UV", mesh.layout(0).uvSet())
            + attribute("SECOND_UV", mesh.layout(1).uvSet())
            + attribute("THIRD_UV", mesh.layout(2).uvSet())
            + embedded(GlslExporter.withUniforms(subject, material), "hl_");
    return subject.fill("three/shared.js", new TemplateFields().put("code", code));
  }

  /** As {@code GLTFLoader} names a UV set. */
  private static String attribute(String macro, int set) {
    return "#define "
        + macro
        + (set == 0 ? " uv" : set < 4 ? " uv" + set : " texcoord_" + set)
        + "\n";
  }

  private static TemplateFields part(
      ExportSubject subject, EngineMaterial surface, SharedShaders shaders) {
    return surface
        .fields()
        .put(
            "passes",
            subject.passesOf(surface),
            pass -> pass.fields().put("shader", shaders.of(pass).index()));
  }

  private static Map<String, Object> shownByDemo(Look look) {
    Map<String, Object> sections = new LinkedHashMap<>();
    for (Param section : SHOWN_BY_DEMO) {
      sections.put(section.name(), look.values().json(section));
    }
    return sections;
  }

  /**
   * For a template literal, with a prefix on what it declares, so that nothing clashes with
   * three.js's own names.
   */
  private static String embedded(String glsl, String prefix) {
    Set<String> declared = Identifiers.declared(glsl);
    return Identifiers.renamed(glsl, word -> declared.contains(word) ? prefix + word : word)
        .replace('`', '\'');
  }
}
