package halflight.io;

import halflight.io.file.FilePaths;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.io.file.SideFiles;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.image.TextureConverter;
import halflight.json.BadInputException;
import halflight.scene.OriginalGltf;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the first model among a user's files, in a zip or not. */
public final class ModelReader {
  private final ModelFormats formats;
  private final ModelChoice choice;
  private final ReadContext context;

  /**
   * Unpacks any zips and finds the model; the other files serve as its side files.
   *
   * @throws BadInputException naming the file and the cause
   */
  public ModelReader(List<NamedBytes> files, ModelFormats formats, ReaderPlatform platform) {
    this(files, formats, platform, null);
  }

  /** For an export: a glTF's read also fills {@code originals}. */
  public ModelReader(
      List<NamedBytes> files,
      ModelFormats formats,
      ReaderPlatform platform,
      @Nullable OriginalGltf originals) {
    this.formats = formats;
    choice = new ModelChoice(files, formats);
    List<String> warnings = new ArrayList<>();
    choice.warnOfOthers(warnings);
    context =
        new ReadContext(
            new SideFiles(choice.files, choice.model.name(), platform),
            new TextureConverter(platform, warnings::add),
            warnings,
            platform,
            originals);
  }

  /**
   * The paths that a model or a side file refers to, relative to that file and not escaped. An
   * OBJ's textures are named by its MTL files, so ask again for each side file. A path of the
   * exporter's own machine is taken by its last name, and no other host is asked.
   */
  public static Set<String> sideFiles(
      NamedBytes file, boolean isModel, ModelFormats formats, ReaderPlatform platform) {
    List<String> references = new ArrayList<>();
    try {
      if (!isModel) {
        formats.all.forEach(format -> references.addAll(format.referencesOfSideFile(file)));
      } else if (!file.isZip()) {
        references.addAll(formats.of(file).references(file.bytes(), platform));
      }
    } catch (BadInputException e) {
      // Ignored here: reading the file later gives a more precise error.
      return Set.of();
    }
    Set<String> paths = new LinkedHashSet<>();
    references.forEach(reference -> paths.add(FilePaths.relative(reference)));
    paths.remove("");
    return paths;
  }

  /** The file that will be read. */
  public NamedBytes model() {
    return choice.model;
  }

  /**
   * Reads the model, once. A refusal is thrown from here or from one of the platform's callbacks,
   * and {@link #named} adds the file's name to it.
   */
  public void read(Consumer<Scene> then) {
    formats
        .of(choice.model)
        .read(
            choice.model,
            context,
            scene ->
                context.converter().convert(scene, () -> then.accept(BareMeshes.split(scene))));
  }

  /** What the read has used and missed. */
  public ModelFiles files() {
    Set<String> used = new LinkedHashSet<>();
    used.add(choice.origin(choice.model));
    context.files().used.forEach(file -> used.add(choice.origin(file)));
    return new ModelFiles(new ArrayList<>(used), new ArrayList<>(context.files().missing));
  }

  public BadInputException named(BadInputException refusal) {
    return choice.refusal(refusal, choice.model);
  }
}
