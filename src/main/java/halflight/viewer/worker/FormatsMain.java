package halflight.viewer.worker;

import halflight.bake.Baker;
import halflight.bake.Cutout;
import halflight.bake.PosedBake;
import halflight.io.ModelFormats;
import halflight.io.ModelReader;
import halflight.io.file.Limits;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.io.format.SceneReader;
import halflight.json.BadInputException;
import halflight.mesh.Bake;
import halflight.mesh.ClipFile;
import halflight.mesh.Model;
import halflight.mesh.RigBuilder;
import halflight.platform.Download;
import halflight.platform.Promises;
import halflight.platform.Urls;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** Gathers a model's files, from the user's list or from beside its URL, and reads them. */
public final class FormatsMain {
  private final Source source;
  private final ModelWorker worker;
  private final BrowserPlatform browser;
  private final ModelFormats formats;
  private final List<NamedBytes> files = new ArrayList<>();
  private final Set<String> asked = new HashSet<>();
  private final Download download = new Download();
  private int awaited = 1;

  /** Of all the files: each counts by what its server promised, or has sent if that is more. */
  private double bytes;

  private FormatsMain(Source source, @Nullable SceneReader fbx) {
    this.source = source;
    worker = new ModelWorker(source);
    browser = new BrowserPlatform(worker::attempt, done -> worker.report("read", done));
    formats = new ModelFormats(fbx);
  }

  /** The viewer's own worker, when it hands over, adds the file that it has fetched. */
  @JSExport
  public static void work(Source source, Int8Array first) {
    start(source, first, null);
  }

  static void start(Source source, Int8Array first, @Nullable SceneReader fbx) {
    FormatsMain main = new FormatsMain(source, fbx);
    if (JSObjects.isUndefined(first)) {
      main.worker.await(main.first(), main::begin);
    } else {
      main.worker.attempt(() -> main.begin(first));
    }
  }

  private JSPromise<Int8Array> first() {
    Blob file = source.firstFile();
    return file.getSize() < BakeCopy.FREED_BYTES
        ? Download.read(file)
        : stream(file, (received, total) -> worker.report("load", received / total));
  }

  private void begin(Int8Array first) {
    NamedBytes file = new NamedBytes(source.name(), first.toJavaArray());
    bytes = first.getLength();
    if (source.getUrl().isEmpty()) {
      readOn(file);
    } else if (!handsOver(file, file)) {
      arrived(source.getUrl(), file);
    }
  }

  /** One after another, since the first model among them is the one that is read. */
  private void readOn(NamedBytes last) {
    files.add(last);
    worker.report("load", (double) files.size() / source.getFiles().getLength());
    if (files.size() == source.getFiles().getLength()) {
      read();
      return;
    }
    Source.Entry entry = source.getFiles().get(files.size());
    Promises.when(
        Download.read(entry.getFile()),
        next -> worker.attempt(() -> readOn(new NamedBytes(entry.getPath(), next.toJavaArray()))),
        failure -> worker.end(entry.getPath() + ": " + failure.getMessage()));
  }

  private void arrived(String url, NamedBytes file) {
    files.add(file);
    String folder = file.name().substring(0, file.name().lastIndexOf('/') + 1);
    for (String path : ModelReader.sideFiles(file, files.size() == 1, formats, browser)) {
      String beside = Urls.beside(url, path);
      if (!beside.isEmpty() && asked.add(beside)) {
        fetch(beside, folder + path);
      }
    }
    fetched();
  }

  /** The reader says what a missing side file means: a warning, or a refusal. */
  private void fetch(String url, String path) {
    awaited++;
    double[] counted = {0};
    JSPromise<Int8Array> fetched =
        download.fetch(
            url,
            (received, total) -> {
              bytes += Math.max(received, total) - counted[0];
              counted[0] = Math.max(received, total);
              Limits.checkBytes(bytes);
            });
    Promises.when(
        fetched,
        side -> worker.attempt(() -> arrived(url, new NamedBytes(path, side.toJavaArray()))),
        failure -> worker.attempt(this::fetched));
  }

  private void fetched() {
    try {
      Limits.checkBytes(bytes);
    } catch (BadInputException e) {
      throw e.in(source.name());
    }
    if (--awaited == 0) {
      read();
    }
  }

  private void read() {
    worker.report("read", 0);
    ModelReader reader = new ModelReader(files, formats, browser);
    if (!handsOver(reader.model(), files.get(0))) {
      browser.run(reader, scene -> deliver(scene, reader.files()));
    }
  }

  /**
   * An FBX that its name did not announce, as in a zip, starts again in the script that reads it.
   */
  private boolean handsOver(NamedBytes model, NamedBytes first) {
    boolean handsOver = formats.lacksReaderOf(model);
    if (handsOver) {
      worker.handOver(Source.FBX_SCRIPT, source, Int8Array.fromJavaArray(first.bytes()));
    }
    return handsOver;
  }

  private void deliver(Scene scene, ModelFiles used) {
    if (ClipFile.holdsOnlyClips(scene)) {
      worker.deliver(ClipFile.model(scene, used), () -> worker.deliver(Bake.NONE));
    } else {
      deliver(RigBuilder.merge(scene, used));
    }
  }

  private void deliver(Model model) {
    Model kept = BakeCopy.of(model, files);
    // First, since the images go to the page with the model.
    Cutouts cutouts = new Cutouts(model.parts());
    worker.deliver(model, () -> cutouts.await(ofParts -> bake(kept, ofParts)));
  }

  private void bake(Model model, List<Cutout> cutouts) {
    worker.attempt(
        () ->
            worker.deliver(
                PosedBake.of(
                    model,
                    (posed, progress) -> Baker.bake(posed, cutouts, Baker.Quality.QUICK, progress),
                    worker::reportBake)));
  }

  /** Into a buffer that can be freed: the browser keeps a hold on one that it has made. */
  @JSBody(
      params = {"file", "progress"},
      script =
          "var all = new Int8Array(file.size), filled = 0;"
              + " return file.stream().pipeTo(new WritableStream({write: function(piece) {"
              + " all.set(piece, filled); progress(filled += piece.length, file.size); }}))"
              + ".then(function() { return all; });")
  private static native JSPromise<Int8Array> stream(Blob file, Download.Progress progress);
}
