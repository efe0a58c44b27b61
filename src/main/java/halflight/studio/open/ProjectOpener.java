package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.platform.JsJson;
import halflight.studio.files.UserFiles;
import halflight.studio.state.Work;
import halflight.studio.state.animation.ClipFiles;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.FileNames;
import halflight.studio.storage.LookFile;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens a Look with whichever of its files came with it. If one is bad, nothing changes. */
final class ProjectOpener {
  private final OpenServices services;
  private final ModelOpener models;

  ProjectOpener(OpenServices services, ModelOpener models) {
    this.services = services;
    this.models = models;
  }

  void open(LoadJob job, GivenFile lookFile, List<GivenFile> all) {
    if (UserFiles.size(lookFile.file) > Look.MAX_BYTES) {
      throw new BadInputException("larger than a Look's limit of 1 MB").in(lookFile.path);
    }
    String source = job.zipName().isEmpty() ? lookFile.name() : job.zipName();
    List<GivenFile> files = all.stream().filter(file -> !file.equals(lookFile)).toList();
    job.read(
        lookFile,
        bytes -> {
          Look look = LookFile.read(bytes, lookFile.path, JsJson::parse);
          if (files.isEmpty()) {
            openAlone(source, look);
          } else {
            openWith(job, source, look, files);
          }
        });
  }

  /** A bare Look cannot tell which files it means, so those that are open are offered to it. */
  private void openAlone(String source, Look look) {
    Work work = Work.of(source, look, services.work().assets());
    services.editor().open(work);
    if (!work.assets().isEmpty()) {
      String names = FileNames.list(List.copyOf(work.assets().keySet()));
      services
          .notices()
          .say("Opened " + source + " with " + names + " from the work that was open.");
    }
  }

  private void openWith(LoadJob job, String source, Look given, List<GivenFile> files) {
    List<GivenFile> candidates = new ArrayList<>(GivenFile.models(files));
    candidates.removeAll(GivenFile.byName(ClipFiles.names(given), files).values());
    boolean namesModel = AssetParam.isFile(given.model());
    // A model that comes with a Look is that Look's, even under a name that it does not know.
    boolean isRenamed =
        namesModel
            && !candidates.isEmpty()
            && Paths.find(given.model(), GivenFile.paths(files)) < 0;
    Look look =
        isRenamed ? given.withModelRenamed(AssetParam.nameFor(candidates.get(0).path)) : given;
    Map<String, GivenFile> named = GivenFile.byName(FileSlots.names(look), files);
    GivenFile main = isRenamed ? candidates.get(0) : named.get(look.model());
    named.remove(look.model());
    Map<String, Preloaded> loads = job.preloadNamed(look, named, files);
    if (main != null) {
      loads.put(look.model(), job.preloadModel(GivenFile.group(main, files)));
    }
    // Under a Look that is for a built-in, the model is set up as any new one is.
    Preloaded newModel =
        namesModel || candidates.isEmpty()
            ? null
            : job.preloadModel(GivenFile.group(candidates.get(0), files));
    job.whenReady(
        () -> {
          Preloaded model = newModel == null ? loads.get(look.model()) : newModel;
          if (model != null) {
            model.checkMesh();
          }
          Work work = Work.of(source, look, Preloaded.assets(loads));
          services.editor().open(newModel == null ? work : models.workWith(work, newModel));
          services.filesArrived();
          if (model != null) {
            models.arrived(model.info, List.of());
          }
        });
  }
}
