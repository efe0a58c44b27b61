package halflight.export.shader;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.MapUniform;
import halflight.export.PartParams;
import halflight.export.Uniform;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Look;
import halflight.look.PartShading;
import halflight.look.param.Group;
import halflight.look.technique.Layer;
import halflight.look.technique.Skin;
import halflight.look.technique.Technique;
import halflight.shading.Declarations;
import halflight.shading.MaterialModel;
import halflight.shading.ShaderText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * All of a material's shader that does not depend on the engine: its technique, its pass, and
 * {@code exports/host.glsl}, which serves that pass. It keeps to the subset that {@link Hlsl}
 * translates.
 */
public final class PassShader {
  /** A template that gives a pixel's position, UVs and time from globals. */
  public static final String GLOBALS = "pixel-globals.glsl";

  /** One that gives them from further members of {@code Fragment}. Not for a phone's GLSL. */
  public static final String MEMBERS = "pixel-members.glsl";

  private PassShader() {}

  /**
   * It has no preprocessor lines and no prototypes: the engine's maps and ramps go before it.
   * {@code pixel} is {@link #GLOBALS}, or another template that defines the same functions.
   */
  public static String glsl(ExportSubject subject, EngineMaterial material, String pixel) {
    Technique technique = material.shading().technique();
    MaterialModel model = material.model();
    String text =
        tidied(
            shaderText(subject)
                .define("technique", Declarations.technique(technique, Layer.FINAL))
                .define("material-model", model.glsl(Layer.FINAL))
                .define(
                    "more-tuning", MaterialModel.tuning(model.isMasked(), model.hasExtensions()))
                .define("host", host(subject, material, pixel.equals(MEMBERS)))
                .define("vertex", subject.fill("vertex.glsl", material.fields()))
                .define("pixel", subject.fill(pixel, material.fields()))
                .include("host")
                .text());
    String struct = Declarations.capitalized(technique.params().name());
    return Identifiers.renamed(withPlace(text), word -> word.equals("Params") ? struct : word);
  }

  /** The viewer's mesh is in model space, so its {@code Part} lacks these members. */
  private static String withPlace(String text) {
    int end = text.indexOf("};", text.indexOf("struct Part {"));
    StringBuilder members = new StringBuilder();
    PartParams.PLACE.forEach(param -> members.append("  float " + param.name() + ";\n"));
    return text.substring(0, end) + members + text.substring(end);
  }

  /** For a demo: the Look's environment and backdrop as one function, {@code surroundings}. */
  public static String surroundings(ExportSubject subject) {
    return withValues(subject, "surroundings.glsl", Look.ENVIRONMENT, Look.BACKDROP);
  }

  /** A template of GLSL, with the values of some sections of the Look written into it. */
  public static String withValues(ExportSubject subject, String template, Group... sections) {
    List<Uniform> values = new ArrayList<>();
    for (Group section : sections) {
      values.addAll(Uniform.of(section, subject.look().get(section)));
    }
    String own =
        subject.fill(template, new TemplateFields().put("uniforms", values, Uniform::fields));
    return resolved(subject, own);
  }

  /** A text with its includes. */
  public static String resolved(ExportSubject subject, String text) {
    return tidied(shaderText(subject).define("own", text).include("own").text());
  }

  private static ShaderText shaderText(ExportSubject subject) {
    return new ShaderText(path -> subject.source("shaders/" + path));
  }

  /** Included text without its line numbers, its ramps' prototypes and its runs of blank lines. */
  private static String tidied(String included) {
    StringBuilder text = new StringBuilder();
    boolean wasBlank = true;
    for (int start = 0, end; (end = included.indexOf('\n', start)) >= 0; start = end + 1) {
      String line = included.substring(start, end).stripTrailing();
      boolean isPrototype = line.startsWith("vec3 ") && line.endsWith("(float position);");
      boolean isBlank = line.isEmpty() || line.startsWith("#line");
      if (!isPrototype && !(isBlank && wasBlank)) {
        text.append(isBlank ? "" : line).append('\n');
        wasBlank = isBlank;
      }
    }
    return text.toString();
  }

  private static String host(
      ExportSubject subject, EngineMaterial material, boolean hasPixelMembers) {
    StringBuilder flags = new StringBuilder();
    for (Map.Entry<String, Boolean> flag : material.flags().entrySet()) {
      flags.append(Declarations.flag(flag.getKey(), flag.getValue()));
    }
    return subject.fill(
        "host.glsl",
        new TemplateFields()
            .put("vertex", material.pass().vertex())
            .put("fragment", material.pass().fragment())
            .put("hasPixelMembers", hasPixelMembers)
            .put("scatterMm", scatterMm(material.shading()))
            .put("maps", material.maps(), MapUniform::fields)
            .put("flags", flags.toString())
            .put(
                "slots",
                MapUniform.SLOTS,
                slot -> new TemplateFields().put("slot", slot.name().toUpperCase(Locale.ROOT))));
  }

  /** The parameter itself where the technique has one, so that it can be tuned. */
  static String scatterMm(PartShading shading) {
    return shading.values().json().containsKey(Skin.SCATTER_MM.name())
        ? "p." + Skin.SCATTER_MM.name()
        : Literals.number(shading.technique().scatterMm(shading.values()));
  }
}
