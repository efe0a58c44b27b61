package halflight.export.shader;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.MapFiles;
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
import halflight.shading.ShaderText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * All of a material's shader that does not depend on the engine: its technique, and the pass that
 * {@code shaders/glue/host.glsl} describes. It keeps to the subset that {@link Hlsl} translates.
 */
public final class Glue {
  private Glue() {}

  /** It has no preprocessor lines and no prototypes: the engine's maps and ramps go before it. */
  public static String glsl(ExportSubject subject, EngineMaterial material) {
    Technique technique = material.shading().technique();
    String pass = "glue/" + material.glue() + ".glsl";
    String text = resolved(subject, "glue/generated", generated(subject, material), pass);
    String struct = Declarations.capitalized(technique.params().name());
    return Identifiers.renamed(text, word -> word.equals("Params") ? struct : word);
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
    return resolved(subject, template, own, template);
  }

  /** The shader at {@code root} with its includes, where one more file has {@code text}. */
  static String resolved(ExportSubject subject, String path, String text, String root) {
    ShaderText shader =
        new ShaderText(each -> each.equals(path) ? text : subject.source("shaders/" + each));
    return tidied(shader.include(root).text());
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

  private static String generated(ExportSubject subject, EngineMaterial material) {
    StringBuilder flags = new StringBuilder();
    for (Map.Entry<String, Boolean> flag : material.flags().entrySet()) {
      flags.append(Declarations.flag(flag.getKey(), flag.getValue()));
    }
    return subject.fill(
        "generated.glsl",
        layers(material.shading().technique())
            .put("scatterMm", scatterMm(material.shading()))
            .put("flags", flags.toString())
            .put("part", Declarations.struct(PartParams.PARAMS))
            .put(
                "slots",
                MapFiles.SLOTS,
                slot -> new TemplateFields().put("slot", slot.name().toUpperCase(Locale.ROOT))));
  }

  /** The parameter itself where the technique has one, so that it can be tuned. */
  static String scatterMm(PartShading shading) {
    return shading.values().json().containsKey(Skin.SCATTER_MM.name())
        ? "p." + Skin.SCATTER_MM.name()
        : Literals.number(shading.technique().scatterMm(shading.values()));
  }

  /** For a template: {@code technique}, and the lists {@code lit} and {@code ambient}. */
  private static TemplateFields layers(Technique technique) {
    return new TemplateFields()
        .put("technique", technique.params().name())
        .put("lit", summed(technique, true), Glue::fields)
        .put("ambient", summed(technique, false), Glue::fields);
  }

  private static List<Layer> summed(Technique technique, boolean isPerLight) {
    return technique.layers().stream()
        .filter(layer -> !layer.function().isEmpty() && layer.isPerLight() == isPerLight)
        .toList();
  }

  private static TemplateFields fields(Layer layer) {
    return new TemplateFields().put("function", layer.function());
  }
}
