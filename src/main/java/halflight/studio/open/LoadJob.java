package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.studio.files.FileWorker;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.animation.ClipFiles;
import halflight.studio.state.file.FileRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The reading of one drop or pick. Its steps run side by side, and {@link #whenReady} goes on after
 * all of them. The first failure ends it, and so do Cancel and opening anything else.
 */
final class LoadJob {
  final boolean hasModel;
  private final OpenServices services;
  private final BooleanSupplier isWanted;
  private final Runnable hide;
  private final List<WorkerJob> workers = new ArrayList<>();
  private final List<Preloaded> preloads = new ArrayList<>();
  private final List<Runnable> waitingModels = new ArrayList<>();
  private final List<Runnable> afterwards = new ArrayList<>();
  private Consumer<List<String>> onMissing = paths -> {};
  private Runnable onSuccess = () -> {};
  private @Nullable Runnable next;
  private String zipName = "";
  private int steps;
  private boolean isOver;

  LoadJob(OpenServices services, boolean hasModel) {
    this.services = services;
    this.hasModel = hasModel;
    isWanted = hasModel ? services.editor().beginOpening() : services.editor().untilNextOpening();
    hide = services.activity().begin("Loading", this::abort);
  }

  boolean isRunning() {
    return !isOver && isWanted.getAsBoolean();
  }

  /**
   * Runs the job's start, or what follows a step. The job ends when nothing is left to wait for.
   */
  void run(Runnable action) {
    if (!isRunning()) {
      abort();
      return;
    }
    try {
      action.run();
      while (steps == 0 && next != null && !isOver) {
        Runnable ready = next;
        next = null;
        handOverPreloads();
        ready.run();
      }
      if (steps == 0 && !isOver) {
        end();
        onSuccess.run();
      }
    } catch (BadInputException refusal) {
      fail(Failure.of(refusal));
    }
  }

  void whenReady(Runnable then) {
    next = then;
  }

  /** Runs once the job has succeeded or failed, but not if the user has given it up. */
  void afterwards(Runnable then) {
    afterwards.add(then);
  }

  void onSuccess(Runnable then) {
    onSuccess = then;
  }

  /** Hears which side files a model was refused for. */
  void onMissing(Consumer<List<String>> listener) {
    onMissing = listener;
  }

  /** From then on, failures name the zip too. */
  void unzip(GivenFile zip, Consumer<List<GivenFile>> then) {
    Consumer<List<File>> step =
        step(
            files -> {
              zipName = zip.name();
              then.accept(GivenFile.all(files));
            });
    workers.add(FileWorker.unzip(zip.file, step, this::fail));
  }

  /** The zip that the files came out of, or empty. */
  String zipName() {
    return zipName;
  }

  void read(GivenFile file, Consumer<byte[]> then) {
    Consumer<Int8Array> step = step(bytes -> then.accept(bytes.toJavaArray()));
    Promises.when(
        Download.read(file.file),
        step,
        failure -> fail(Failure.of(file.path + ": " + failure.getMessage())));
  }

  void hash(List<GivenFile> files) {
    List<GivenFile> fresh = files.stream().filter(file -> !file.isHashed()).toList();
    if (!fresh.isEmpty()) {
      Consumer<List<FileRef>> step =
          step(
              refs ->
                  IntStream.range(0, refs.size()).forEach(i -> fresh.get(i).hashedAs(refs.get(i))));
      workers.add(
          FileWorker.hash(fresh.stream().map(file -> file.file).toList(), step, this::fail));
    }
  }

  /** The model comes first among the files. */
  Preloaded preloadModel(List<GivenFile> files) {
    return preloadInTurn(files, /* mayFail= */ false);
  }

  /** The same, but if it cannot be read the job goes on, and the result has the problem. */
  Preloaded tryModel(List<GivenFile> files) {
    return preloadInTurn(files, /* mayFail= */ true);
  }

  /** Images and files of clips, each under its name in the Look. {@code all} are the drop's. */
  Map<String, Preloaded> preloadNamed(
      Look look, Map<String, GivenFile> named, List<GivenFile> all) {
    Map<String, GivenFile> images = new LinkedHashMap<>(named);
    images.keySet().removeAll(ClipFiles.names(look));
    Map<String, Preloaded> loads = preloadImages(images);
    named.forEach(
        (name, file) ->
            loads.computeIfAbsent(name, key -> preloadModel(GivenFile.group(file, all))));
    return loads;
  }

  /** Each under the key that it is given under. */
  <K> Map<K, Preloaded> preloadImages(Map<K, GivenFile> images) {
    Map<K, Preloaded> all = new LinkedHashMap<>();
    // A packed map is given for several keys.
    Map<GivenFile, Preloaded> once = new LinkedHashMap<>();
    images.forEach(
        (key, image) ->
            all.put(key, once.computeIfAbsent(image, file -> new Preloaded(List.of(file)))));
    for (Preloaded image : once.values()) {
      Promises.when(services.viewer().preloadMap(image.source), step(unused -> {}), this::fail);
    }
    preloads.addAll(once.values());
    hash(List.copyOf(once.keySet()));
    return all;
  }

  /** The element gives up one model's preload for the next, so they go one after another. */
  private Preloaded preloadInTurn(List<GivenFile> files, boolean mayFail) {
    Preloaded model = new Preloaded(files);
    Consumer<Runnable> step =
        step(
            outcome -> {
              outcome.run();
              waitingModels.remove(0);
              if (!waitingModels.isEmpty()) {
                waitingModels.get(0).run();
              }
            });
    waitingModels.add(
        () ->
            Promises.when(
                services.viewer().preloadModel(model.source),
                info -> step.accept(() -> model.info = ModelInfo.of(JsJson.toJava(info))),
                failure -> {
                  if (mayFail && !failure.isCancellation()) {
                    preloads.remove(model);
                    step.accept(() -> model.problem = failure.getMessage());
                  } else {
                    fail(failure);
                  }
                }));
    if (waitingModels.size() == 1) {
      waitingModels.get(0).run();
    }
    preloads.add(model);
    hash(files);
    return model;
  }

  private <T> Consumer<T> step(Consumer<T> then) {
    steps++;
    return value -> {
      steps--;
      run(() -> then.accept(value));
    };
  }

  private void handOverPreloads() {
    for (Preloaded loaded : preloads) {
      loaded.used().forEach(file -> services.library().files.add(file.ref(), file.file));
      services.session().usePreloaded(loaded.asset(), loaded.source);
    }
    preloads.clear();
  }

  private void fail(Failure failure) {
    if (!isRunning() || failure.isCancellation()) {
      abort();
      return;
    }
    String message = failure.getMessage();
    boolean namesZip = zipName.isEmpty() || message.startsWith(zipName + ":");
    services.notices().fail(namesZip ? message : zipName + ": " + message);
    List<String> missing = List.of(failure.getMissing());
    if (!missing.isEmpty()) {
      onMissing.accept(missing);
    }
    end();
  }

  private void abort() {
    if (!isOver) {
      afterwards.clear();
      end();
    }
  }

  private void end() {
    if (!isOver) {
      isOver = true;
      workers.forEach(WorkerJob::cancel);
      hide.run();
      afterwards.forEach(Runnable::run);
    }
  }
}
