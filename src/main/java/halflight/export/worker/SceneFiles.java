package halflight.export.worker;

import halflight.export.mesh.BuiltInScene;
import halflight.export.mesh.SourceModel;
import halflight.io.ModelFormats;
import halflight.io.ModelReader;
import halflight.io.fbx.FbxReader;
import halflight.io.file.NamedBytes;
import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.look.param.Values;
import halflight.mesh.Model;
import halflight.mesh.RigBuilder;
import halflight.platform.Failure;
import halflight.scene.OriginalGltf;
import halflight.scene.Scene;
import halflight.viewer.worker.BrowserPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.teavm.jso.core.JSPromise;

/** Reads the model's file and its clip files again, since the page keeps only the merged mesh. */
final class SceneFiles {
  private final Look look;
  private final ExportInputs own;
  private final List<SourceModel.ClipSource> clipFiles = new ArrayList<>();

  /** {@code own} has all the user's files. */
  SceneFiles(Look look, ExportInputs own) {
    this.look = look;
    this.own = own;
  }

  JSPromise<SourceModel> read(Model model) {
    JSPromise<Object> done = JSPromise.resolve(this);
    for (Values entry : look.get(Look.ANIMATION).items(Animation.FILES)) {
      String file = entry.get(Animation.FILE);
      if (AssetParam.isFile(file) && model.rig().length > 0) {
        done =
            done.flatThen(unused -> read(file, side -> true))
                .then(
                    read ->
                        clipFiles.addAll(
                            SourceModel.ClipSource.of(
                                read.scene, file, entry.get(Animation.NAME))));
      }
    }
    if (!AssetParam.isFile(look.model())) {
      return done.then(unused -> BuiltInScene.of(look.model(), model, clipFiles));
    }
    // One of the Look's own maps may have the name of a side file that the model on screen lacks.
    List<String> used = model.files().used().stream().map(SceneFiles::lastName).toList();
    return done.flatThen(unused -> read(look.model(), side -> used.contains(lastName(side))))
        .then(read -> SourceModel.of(model, read.scene, read.originals, clipFiles));
  }

  /** The user's model and clip files, as the viewer loads them but with no bake. */
  JSPromise<List<Model>> models() {
    List<String> names = new ArrayList<>(List.of(look.model()));
    look.get(Look.ANIMATION)
        .items(Animation.FILES)
        .forEach(entry -> names.add(entry.get(Animation.FILE)));
    List<Model> models = new ArrayList<>();
    JSPromise<Object> done = JSPromise.resolve(this);
    for (String name : names) {
      if (AssetParam.isFile(name)) {
        done =
            done.flatThen(unused -> read(name, side -> true))
                .then(read -> models.add(RigBuilder.modelOrClips(read.scene)));
      }
    }
    return done.then(unused -> models);
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private record Read(Scene scene, OriginalGltf originals) {}

  /**
   * The named file comes first, so it is the one that is read, and the rest serve as side files.
   */
  private JSPromise<Read> read(String name, Predicate<String> isSideFile) {
    List<NamedBytes> files = new ArrayList<>(List.of(new NamedBytes(name, own.get(name))));
    own.files.forEach(
        (other, bytes) -> {
          NamedBytes side = new NamedBytes(other, bytes);
          if (!other.equals(name) && !side.isZip() && isSideFile.test(other)) {
            files.add(side);
          }
        });
    return new JSPromise<>(
        (resolve, reject) -> {
          BrowserPlatform browser =
              new BrowserPlatform(
                  step -> {
                    try {
                      step.run();
                    } catch (RuntimeException e) {
                      reject.accept(Failure.of(e));
                    }
                  },
                  fraction -> {});
          OriginalGltf originals = OriginalGltf.empty();
          ModelReader reader =
              new ModelReader(files, new ModelFormats(new FbxReader()), browser, originals);
          browser.run(reader, scene -> resolve.accept(new Read(scene, originals)));
        });
  }
}
