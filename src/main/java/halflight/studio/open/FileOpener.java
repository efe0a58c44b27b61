package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.platform.PageEvent;
import halflight.platform.Promises;
import halflight.studio.files.UserFiles;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.FileKind;
import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.MapNames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.File;

/**
 * Works out what the user's files are: a project, a Look, a model, clips, maps, or what the work
 * lacks.
 */
public final class FileOpener {
  public final ModelOpener models;
  private final OpenServices services;
  private final MapOpener maps;
  private final ClipOpener clips;
  private final ProjectOpener projects;
  private final MissingFiles missing;
  private final HeldFiles held;
  private final FilePicker picker = new FilePicker(this::open);

  /** The drops of models that are being read, or that gave way to the last of these. */
  private final List<List<GivenFile>> unfinished = new ArrayList<>();

  private List<GivenFile> lastDrop = List.of();
  private @Nullable LoadJob lastJob;

  public FileOpener(OpenServices services) {
    this.services = services;
    maps = new MapOpener(services);
    clips = new ClipOpener(services);
    models = new ModelOpener(services, clips);
    projects = new ProjectOpener(services, models);
    missing = new MissingFiles(services, models);
    held = new HeldFiles(services.editor());
  }

  public void pickAny() {
    picker.pickAny();
  }

  public void pickFolder() {
    picker.pickFolder();
  }

  /** {@code slot} is the address of one of a material's maps, or of the panorama. */
  public void pickMap(Address slot, boolean invert) {
    picker.pickOne(
        slot.equals(FileSlots.PANORAMA) ? ".hdr,.exr" : "image/*",
        file -> openMap(slot, file, invert));
  }

  public void pickClips() {
    picker.pickSome(
        ".fbx,.glb,.gltf,.vrm,.bin",
        files -> {
          services.notices().clearProblem();
          addInTurn(job -> clips.open(job, GivenFile.all(files)));
        });
  }

  public void openMap(Address slot, File file, boolean invert) {
    services.notices().clearProblem();
    addInTurn(job -> maps.load(job, slot, new GivenFile(file), invert));
  }

  public void drop(PageEvent event) {
    Promises.when(
        UserFiles.dropped(event),
        files -> open(UserFiles.list(files)),
        services.activity()::report);
  }

  private void open(List<File> files) {
    services.notices().clearProblem();
    List<GivenFile> given = GivenFile.all(files);
    if (lastJob == null || !lastJob.isRunning()) {
      unfinished.clear();
    }
    if (hasModel(given)) {
      unfinished.add(given);
    }
    inTurn(hasModel(given), () -> begin(given));
  }

  private void begin(List<GivenFile> given) {
    lastDrop = given;
    List<GivenFile> all = held.joinedWith(given);
    start(
        hasModel(all),
        job -> {
          // Those before it have given way to it for good.
          job.afterwards(() -> unfinished.subList(0, unfinished.indexOf(given) + 1).clear());
          unzipAndSort(job, all);
        });
  }

  private static boolean hasModel(List<GivenFile> files) {
    return !GivenFile.models(files).isEmpty();
  }

  private void addInTurn(Consumer<LoadJob> action) {
    inTurn(false, () -> start(false, action));
  }

  /**
   * Files are taken in the order that they were given, since the maps or the Look that follow a
   * model are meant for it. Only a model does not wait for another model, but takes its place.
   */
  private void inTurn(boolean hasModel, Runnable begin) {
    if (lastJob != null && lastJob.isRunning() && !(hasModel && lastJob.hasModel)) {
      lastJob.afterwards(() -> inTurn(hasModel, begin));
    } else {
      begin.run();
    }
  }

  private void start(boolean hasModel, Consumer<LoadJob> action) {
    LoadJob job = new LoadJob(services, hasModel);
    lastJob = job;
    job.run(() -> action.accept(job));
  }

  private void unzipAndSort(LoadJob job, List<GivenFile> files) {
    List<GivenFile> models = GivenFile.models(files);
    if (models.isEmpty()
        || !GivenFile.looks(files).isEmpty()
        || models.get(0).kind != FileKind.ZIP
        || missing.isModel(models.get(0))) {
      sort(job, files);
      return;
    }
    GivenFile zip = models.get(0);
    job.unzip(
        zip,
        inside -> {
          boolean isNested =
              GivenFile.looks(inside).isEmpty()
                  && GivenFile.models(inside).stream().anyMatch(file -> file.kind == FileKind.ZIP);
          // The reader unpacks zips within zips, and knows how deep it may go.
          List<GivenFile> others = files.stream().filter(file -> !file.equals(zip)).toList();
          sort(job, isNested ? files : Stream.concat(inside.stream(), others.stream()).toList());
        });
  }

  private void sort(LoadJob job, List<GivenFile> files) {
    job.onMissing(paths -> held.hold(files, paths));
    held.clear();
    if (files.isEmpty()) {
      throw new BadInputException(
          job.zipName().isEmpty() ? "The folder holds no files." : "it holds no files");
    }
    if (!GivenFile.looks(files).isEmpty()) {
      projects.open(job, GivenFile.looks(files).get(0), files);
    } else {
      missing.supply(job, files, () -> openAsNew(job, files));
    }
  }

  private void openModel(LoadJob job, List<GivenFile> candidates, List<GivenFile> files) {

    ModelSearch search = new ModelSearch(job, candidates, files);
    search.run(
        () -> {
          if (search.model != null) {
            Preloaded model = search.model;
            models.open(job, model, search, files);
            job.onSuccess(() -> placeLoose(model, files));
          } else if (unfinished.indexOf(lastDrop) > 0) {
            // These clips took the place of the model that they are meant for.
            List<List<GivenFile>> drops = List.copyOf(unfinished);
            job.onSuccess(() -> repeatInOrder(drops));
          } else {
            clips.add(search.clipFiles);
            job.onSuccess(() -> placeLoose(null, files));
          }
        });
  }

  private void repeatInOrder(List<List<GivenFile>> drops) {
    unfinished.clear();
    unfinished.addAll(drops);
    drops.forEach(drop -> inTurn(false, () -> begin(drop)));
  }

  /** The panoramas that came with a model; and if it has no maps yet, the images named as maps. */
  private void placeLoose(@Nullable Preloaded model, List<GivenFile> files) {
    List<GivenFile> loose = new ArrayList<>(GivenFile.panoramas(files));
    if (model != null && !model.info.hasMaps()) {
      List<String> inUse = FileSlots.names(services.work().look());
      GivenFile.ofKind(files, FileKind.IMAGE).stream()
          .filter(
              file ->
                  !MapNames.feeds(file.path).isEmpty()
                      && !inUse.contains(file.name())
                      && !model.used().contains(file))
          .forEach(loose::add);
    }
    if (!loose.isEmpty()) {
      addInTurn(job -> maps.place(job, loose));
    }
  }

  private void openAsNew(LoadJob job, List<GivenFile> files) {
    List<GivenFile> images =
        GivenFile.ofKind(files, FileKind.IMAGE, FileKind.OTHER_IMAGE, FileKind.PANORAMA);
    List<GivenFile> foreign = GivenFile.ofKind(files, FileKind.FOREIGN);
    if (!GivenFile.models(files).isEmpty()) {
      openModel(job, GivenFile.models(files), files);
    } else if (!foreign.isEmpty()) {
      // The reader says how to convert it.
      openModel(job, List.of(foreign.get(0)), List.of());
    } else if (!GivenFile.ofKind(files, FileKind.SIDE_FILE).isEmpty()
        || (!images.isEmpty() && services.session().standIn().lacksModel())) {
      held.hold(files, List.of());
      services
          .notices()
          .say("Holding " + FileNames.list(GivenFile.paths(files)) + ". Open the model too.");
    } else if (!images.isEmpty()) {
      maps.place(job, images);
    } else if (files.size() == 1 && job.zipName().isEmpty()) {
      // A download may have lost its extension.
      openModel(job, files, files);
    } else {
      String found =
          "there is no model, Look or image among " + FileNames.list(GivenFile.paths(files));
      throw new BadInputException(job.zipName().isEmpty() ? "Nothing was opened: " + found : found);
    }
  }
}
