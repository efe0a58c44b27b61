package halflight.export;

import halflight.look.Finish;
import halflight.look.Look;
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
final class Glue {
  private Glue() {}

  /** It has no preprocessor lines and no prototypes: the engine's maps and ramps go before it. */
  static String glsl(Subject subject, EngineMaterial material) {
    Technique technique = material.finish().technique();
    String pass = "glue/" + material.glue() + ".glsl";
    String text = resolved(subject, "glue/generated", generated(subject, material), pass);
    String struct = Declarations.capitalized(technique.params().name());
    return Words.renamed(text, word -> word.equals("Params") ? struct : word);
  }

  /** For a demo: the Look's environment and backdrop as one function, {@code surroundings}. */
  static String surroundings(Subject subject) {
    return withValues(subject, "surroundings.glsl", Look.ENVIRONMENT, Look.BACKDROP);
  }

  /** A template of GLSL, with the values of some sections of the Look written into it. */
  static String withValues(Subject subject, String template, Group... sections) {
    List<Uniform> values = new ArrayList<>();
    for (Group section : sections) {
      values.addAll(Uniform.of(section, subject.look().get(section)));
    }
    String own = subject.fill(template, new Fields().put("uniforms", values, Uniform::fields));
    return resolved(subject, template, own, template);
  }

  /** The shader at {@code root} with its includes, where one more file has {@code text}. */
  static String resolved(Subject subject, String path, String text, String root) {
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

  private static String generated(Subject subject, EngineMaterial material) {
    StringBuilder flags = new StringBuilder();
    for (Map.Entry<String, Boolean> flag : material.flags().entrySet()) {
      flags.append(Declarations.flag(flag.getKey(), flag.getValue()));
    }
    return subject.fill(
        "generated.glsl",
        layers(material.finish().technique())
            .put("scatterMm", scatterMm(material.finish()))
            .put("flags", flags.toString())
            .put("part", Declarations.struct(PartParams.PARAMS))
            .put(
                "slots",
                Images.SLOTS,
                slot -> new Fields().put("slot", slot.name().toUpperCase(Locale.ROOT))));
  }

  /** The parameter itself where the technique has one, so that it can be tuned. */
  static String scatterMm(Finish finish) {
    return finish.values().json().containsKey(Skin.SCATTER_MM.name())
        ? "p." + Skin.SCATTER_MM.name()
        : Literals.number(finish.technique().scatterMm(finish.values()));
  }

  /** For a template: {@code technique}, and the lists {@code lit} and {@code ambient}. */
  private static Fields layers(Technique technique) {
    return new Fields()
        .put("technique", technique.params().name())
        .put("lit", summed(technique, true), Glue::fields)
        .put("ambient", summed(technique, false), Glue::fields);
  }

  private static List<Layer> summed(Technique technique, boolean isPerLight) {
    return technique.layers().stream()
        .filter(layer -> !layer.function().isEmpty() && layer.isPerLight() == isPerLight)
        .toList();
  }

  private static Fields fields(Layer layer) {
    return new Fields().put("function", layer.function());
  }
}
