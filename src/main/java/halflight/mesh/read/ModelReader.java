package halflight.mesh.read;

import halflight.io.file.NamedBytes;
import halflight.json.BadInputException;
import halflight.mesh.Model;
import halflight.mesh.ModelFiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads the model among a user's files: the first glTF, GLB or OBJ, in a zip or not. */
public final class ModelReader {
  private final Platform platform;
  private final ModelChoice choice;
  private final ModelBuilder builder = new ModelBuilder();
  private final Darkroom darkroom;

  /**
   * Unpacks any zips and finds the model; the other files serve as its side files.
   *
   * @throws BadInputException naming the file and the cause
   */
  public ModelReader(List<NamedBytes> files, Platform platform) {
    this.platform = platform;
    choice = new ModelChoice(files);
    darkroom = new Darkroom(platform, builder);
  }

  /**
   * The paths that a model or an MTL file refers to, relative to that file and not escaped. An
   * OBJ's textures are named by its MTL files, so ask again for each side file. A path of the
   * exporter's own machine is taken by its last name, and no other host is asked.
   */
  public static Set<String> sideFiles(NamedBytes file, boolean isModel, Platform platform) {
    Set<String> paths = new LinkedHashSet<>();
    try {
      for (String reference : references(file, isModel, platform)) {
        paths.add(Folder.relative(reference));
      }
    } catch (BadInputException e) {
      // Reading the file says what is wrong with it, and more to the point.
      paths.clear();
    }
    paths.remove("");
    return paths;
  }

  /** The given file that is the model, or holds it. */
  public String name() {
    return choice.origin(choice.model);
  }

  /**
   * Reads the model, once. A refusal is thrown from here or from one of the platform's callbacks,
   * and {@link #named} adds the file's name to it.
   */
  public void read(Consumer<Model> then) {
    choice.warnOfOthers(builder);
    Folder folder = new Folder(choice.files, choice.model.name(), platform::composed);
    if (ModelChoice.isGltf(choice.model)) {
      FullGltfFile file = new FullGltfFile(choice.model.bytes(), folder, platform);
      file.checkExtensions(builder);
      file.loadDecoders(
          () -> {
            GltfScene scene =
                new FullGltfScene(file, new FullGltfMaterials(file, darkroom, builder), builder);
            scene.walk();
            scene.read();
            finish(folder, model -> then.accept(model.withLook(file.root.ownExtras().members())));
          });
    } else {
      ObjFile file = new ObjFile(choice.model.bytes(), done -> platform.progress(0.2 + 0.6 * done));
      new ObjScene(file).read(new Mtl(folder, file.libraries, darkroom, builder), builder);
      finish(folder, then);
    }
  }

  public BadInputException named(BadInputException refusal) {
    return choice.refusal(refusal, choice.model);
  }

  private void finish(Folder folder, Consumer<Model> then) {
    Set<String> used = new LinkedHashSet<>();
    used.add(name());
    folder.used.forEach(file -> used.add(choice.origin(file)));
    Model model =
        builder
            .build()
            .withFiles(new ModelFiles(new ArrayList<>(used), new ArrayList<>(folder.missing)));
    darkroom.develop(model, () -> then.accept(model));
  }

  private static List<String> references(NamedBytes file, boolean isModel, Platform platform) {
    if (!isModel || file.isZip()) {
      return ModelChoice.hasExtension(file, " mtl ") ? Mtl.images(file.bytes()) : new ArrayList<>();
    }
    return ModelChoice.isGltf(file)
        ? new FullGltfFile(file.bytes(), new Folder(List.of(), "", path -> path), platform)
            .sideFiles()
        : Mtl.libraries(file.bytes());
  }
}
