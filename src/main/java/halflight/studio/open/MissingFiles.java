package halflight.studio.open;

import halflight.studio.files.UserFiles;
import halflight.studio.state.Work;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileKind;
import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.FileRef;
import halflight.studio.storage.FileCache;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.File;

/**
 * Gives the open work the files that it lacks: by their content, and failing that by their names.
 */
final class MissingFiles {
  private final OpenServices services;
  private final ModelOpener models;

  MissingFiles(OpenServices services, ModelOpener models) {
    this.services = services;
    this.models = models;
  }

  /** Whether the work lacks a model of this file's name. */
  boolean isModel(GivenFile file) {
    String wanted = Paths.fileName(wantedPath(services.work().look().model()));
    return services.session().standIn().lacksModel() && Paths.isSame(wanted, file.name());
  }

  /** Runs {@code otherwise} if the work lacks none of them. */
  void supply(LoadJob job, List<GivenFile> files, Runnable otherwise) {
    if (services.session().standIn().missingFiles().isEmpty()) {
      supplyByName(job, files, otherwise);
      return;
    }
    List<GivenFile> useful =
        files.stream()
            .filter(file -> file.kind != FileKind.SOURCE && file.kind != FileKind.FOREIGN)
            .toList();
    job.hash(useful);
    job.whenReady(
        () -> {
          List<GivenFile> rest = supplyByContent(useful);
          boolean isAnyUsed = rest.size() < useful.size();
          boolean hasOtherModel =
              !GivenFile.models(rest).isEmpty()
                  && GivenFile.models(rest).equals(GivenFile.models(useful));
          supplyByName(job, rest, isAnyUsed && !hasOtherModel ? () -> {} : otherwise);
        });
  }

  /** Returns the files that the work does not name. */
  private List<GivenFile> supplyByContent(List<GivenFile> files) {
    FileCache<File> cache = services.library().files;
    Map<String, FileRef> lacking = new HashMap<>();
    services.work().files().stream()
        .filter(file -> !cache.has(file))
        .forEach(file -> lacking.put(file.hash(), file));
    List<GivenFile> rest = new ArrayList<>();
    for (GivenFile file : files) {
      FileRef wanted = lacking.get(file.ref().hash());
      if (wanted == null) {
        rest.add(file);
      } else {
        cache.add(wanted, file.file);
      }
    }
    if (rest.size() < files.size()) {
      services.filesArrived();
    }
    return rest;
  }

  private void supplyByName(LoadJob job, List<GivenFile> files, Runnable otherwise) {
    Work work = services.work();
    GivenFile givenModel =
        GivenFile.models(files).stream().filter(this::isModel).findFirst().orElse(null);
    List<String> names = FileSlots.names(work.look());
    names.remove(work.look().model());
    names.removeAll(services.session().standIn().loadable().keySet());
    Map<String, GivenFile> matches = new LinkedHashMap<>();
    Paths.match(names.stream().map(this::wantedPath).toList(), GivenFile.paths(files))
        .forEach((name, file) -> matches.put(names.get(name), files.get(file)));
    if (givenModel == null && !matches.values().containsAll(GivenFile.models(files))) {
      // Another model's files may well have the same names.
      otherwise.run();
      return;
    }
    List<GivenFile> group = modelGroup(givenModel, files);
    if (matches.isEmpty() && group.isEmpty()) {
      otherwise.run();
      return;
    }
    Map<String, Preloaded> loads = job.preloadNamed(work.look(), matches, files);
    if (!group.isEmpty()) {
      loads.put(work.look().model(), job.preloadModel(group));
    }
    job.whenReady(() -> commit(loads));
  }

  private void commit(Map<String, Preloaded> loads) {
    Work work = services.work();
    Map<String, Asset> assets = Preloaded.assets(loads);
    List<String> different = new ArrayList<>();
    assets.forEach(
        (name, asset) -> {
          if (!work.assets().getOrDefault(name, asset).id().equals(asset.id())) {
            different.add(Paths.fileName(name));
          }
        });
    Preloaded model = loads.get(work.look().model());
    if (model != null) {
      model.checkMesh();
    }
    services.commit(work.with(work.look(), assets));
    if (!different.isEmpty()) {
      services
          .notices()
          .say(
              "Using "
                  + FileNames.list(different)
                  + ", though this Look was made with another file of that name.");
    } else if (model != null) {
      services
          .notices()
          .say(ModelOpener.opened(work.look().model(), model.info) + " It keeps its settings.");
    }
    if (model != null) {
      models.arrived(model.info, List.of());
    }
  }

  /** The model with these side files and those at hand; empty if it has no use for any of them. */
  private List<GivenFile> modelGroup(@Nullable GivenFile givenModel, List<GivenFile> files) {
    FileCache<File> cache = services.library().files;
    Asset asset = services.work().assets().get(services.work().look().model());
    List<FileRef> known = asset == null ? List.of() : asset.files();
    List<String> wanted = new ArrayList<>(services.session().model().missing());
    String warnings = String.join("\n", services.session().model().warnings());
    known.stream()
        .skip(1)
        .filter(file -> !cache.has(file) || warnings.contains(file.name()))
        .forEach(file -> wanted.add(file.path()));
    boolean isAtHand = !known.isEmpty() && cache.has(known.get(0));
    if (givenModel == null
        && (!isAtHand || Paths.match(wanted, GivenFile.paths(files)).isEmpty())) {
      return List.of();
    }
    List<GivenFile> all = new ArrayList<>(files);
    Set<Integer> replaced =
        Paths.match(known.stream().map(FileRef::path).toList(), GivenFile.paths(files)).keySet();
    for (int i = 0; i < known.size(); i++) {
      FileRef ref = known.get(i);
      if (cache.has(ref) && !replaced.contains(i)) {
        all.add(new GivenFile(UserFiles.at(cache.content(ref), ref.path())).hashedAs(ref));
      }
    }
    return GivenFile.group(givenModel == null ? all.get(files.size()) : givenModel, all);
  }

  /** The path of the user's file, which a name in the Look may have had to differ from. */
  private String wantedPath(String name) {
    Asset asset = services.work().assets().get(name);
    return asset == null || asset.files().isEmpty() ? name : asset.files().get(0).path();
  }
}
