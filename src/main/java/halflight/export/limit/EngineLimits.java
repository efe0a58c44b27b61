package halflight.export.limit;

import halflight.export.text.TemplateFields;
import halflight.look.Look;
import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Chooses, from each engine's limits, those that touch one Look on its model. */
public final class EngineLimits {
  private final TemplateFields features;
  private final UnaryOperator<String> sources;

  /** {@code sources} gives the text of a file by its path from the project's root. */
  public EngineLimits(Look look, Model model, UnaryOperator<String> sources) {
    features = LookFeatures.of(look, model);
    this.sources = sources;
  }

  /**
   * The bullets of {@code exports/FOLDER/limits.md}, each as one line. That template has each
   * bullet in a section of {@link LookFeatures}. They are plain text, since the menu shows no
   * Markdown.
   */
  public List<String> of(String folder) {
    String text = features.fill(sources.apply("exports/" + folder + "/limits.md"));
    String bullets = text.replace("\n  ", " ");
    List<String> limits = new ArrayList<>();
    for (int start = 0, end; (end = bullets.indexOf('\n', start)) >= 0; start = end + 1) {
      if (bullets.startsWith("- ", start)) {
        limits.add(bullets.substring(start + 2, end));
      }
    }
    return limits;
  }
}
