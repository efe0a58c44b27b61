package halflight.io.file;

import java.util.List;

/**
 * The files that a model was read from, and those that it lacks.
 *
 * @param used paths as they were given, the model's own first; a zip stands for all that it holds
 * @param missing side files that were looked for and not found, relative to the model's folder
 */
public record ModelFiles(List<String> used, List<String> missing) {
  /** Of a built-in model. */
  public static final ModelFiles NONE = new ModelFiles(List.of(), List.of());
}
