package halflight.export.engine.three;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.engine.glsl.GlslExporter;
import halflight.export.shader.Identifiers;
import halflight.export.shader.PassShader;
import halflight.export.shader.SharedShaders;
import halflight.export.text.JsonText;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Look;
import halflight.look.param.Param;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Materials for both of three.js's renderers, and a page that shows them as the Look does. */
public final class ThreeExporter implements Exporter {
  private static final List<String> FILES =
      List.of(
          "materials.js",
          "settings.js",
          "scene.js",
          "dress.js",
          "dressScene.js",
          "bake.js",
          "host.js",
          "toneMap.js",
          "webgl/HalflightMaterial.js",
          "webgl/stages.js",
          "webgl/lights.js",
          "webgl/canvas.js",
          "webgpu/HalflightNodeMaterial.js",
          "webgpu/HalflightLightingModel.js",
          "webgpu/GlslLibrary.js",
          "webgpu/wgsl.js",
          "index.html",
          "demo.js",
          "surroundings.js",
          "sky.js");
  private static final List<Param> IN_SCENE =
      List.of(
          Look.PLACEMENT,
          Look.CAMERA,
          Look.LIGHTS,
          Look.BACKDROP,
          Look.DISPLAY,
          Look.ANIMATION,
          Look.MORPHS);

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
            .put("look", JsonText.of(sceneOf(subject.look())))
            .put("hiddenMaterials", JsonText.of(subject.hiddenMaterials()))
            .put("quotedClipName", SafeText.quoted(subject.clipName()))
            .put("unit", subject.metresPerUnit())
            .put("surroundings", embedded(PassShader.surroundings(subject), "sky_"))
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
    String code = embedded(GlslExporter.withUniforms(subject, material), "hl_");
    return subject.fill("three/shared.js", new TemplateFields().put("code", code));
  }

  private static TemplateFields part(
      ExportSubject subject, EngineMaterial surface, SharedShaders shaders) {
    return surface
        .fields()
        .put(
            "needsTangents",
            surface.mesh().isPosed() || surface.flags().getOrDefault("has_tangents", false))
        .put(
            "passes",
            subject.passesOf(surface),
            pass -> pass.fields().put("shader", shaders.of(pass).index()));
  }

  private static Map<String, Object> sceneOf(Look look) {
    Map<String, Object> sections = new LinkedHashMap<>();
    for (Param section : IN_SCENE) {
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
