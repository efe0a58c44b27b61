package halflight.export.worker;

import halflight.export.Catalogue;
import halflight.export.limit.EngineLimits;
import halflight.export.media.CaptureSource;
import halflight.export.media.VideoPlan;
import halflight.export.media.ViewCapture;
import halflight.look.Look;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.platform.Resolver;
import halflight.platform.WorkerJob;
import halflight.viewer.worker.ModelData;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.File;

/**
 * Starts every kind of export of what an element shows. A job's file is named by the ending that
 * goes after the title, such as {@code -godot.zip}.
 */
public final class ExportClient {
  /** The user's work. It is asked for once the element has loaded all of it. */
  public interface Work {
    /**
     * Gives the Look, and the files that it needs under the names that it knows them by.
     *
     * @throws halflight.json.BadInputException if one is missing
     */
    void gather(BiConsumer<Look, List<File>> then);
  }

  private static final String SCRIPT = "export.js";

  private final CaptureSource element;
  private final ViewCapture view;

  public ExportClient(JSObject element) {
    this.element = (CaptureSource) element;
    view = new ViewCapture(this.element);
  }

  /**
   * {@code item} is {@link ExportRequest#MODEL} or an engine's name. A generated world's maps are
   * {@code mapWidth} wide.
   */
  public WorkerJob withMesh(String item, String title, int mapWidth, Work work) {
    WorkerJob job = new WorkerJob(SCRIPT);
    job.await(
        element.modelData(),
        model ->
            gather(
                item,
                title,
                work,
                request -> {
                  request.setMapWidth(mapWidth);
                  sendWithModel(request, model, job);
                }));
    return job;
  }

  /** The engines' limits for a Look on the element's model, once that has loaded. */
  public JSPromise<EngineLimits> limits(Supplier<Look> look) {
    return new Download()
        .fetch(Resolver.url(Catalogue.FILE), (received, total) -> {})
        .then(bytes -> new Catalogue(JsJson.parse(bytes.toJavaArray())))
        .flatThen(
            catalogue ->
                element
                    .modelData()
                    .then(
                        model ->
                            new EngineLimits(
                                look.get(), ModelData.read(model), catalogue::source)));
  }

  public WorkerJob embed(String title, Work work) {
    WorkerJob job = new WorkerJob(SCRIPT);
    view.poster(
        job,
        poster ->
            gather(
                ExportRequest.EMBED,
                title,
                work,
                request -> {
                  request.setPoster(poster);
                  job.send(request, poster, () -> {});
                }));
    return job;
  }

  public WorkerJob ramp(Look look, String part) {
    WorkerJob job = new WorkerJob(SCRIPT);
    JSObject json = JsJson.toJs(look.json());
    job.send(ExportRequest.of(ExportRequest.RAMP, "", json, part, new JSArray<>()), null, () -> {});
    return job;
  }

  /** The maps that the Look's world and rings generate. */
  public WorkerJob maps(Look look, int width) {
    WorkerJob job = new WorkerJob(SCRIPT);
    JSObject json = JsJson.toJs(look.json());
    ExportRequest request = ExportRequest.of(ExportRequest.MAPS, "", json, "", new JSArray<>());
    request.setMapWidth(width);
    job.send(request, null, () -> {});
    return job;
  }

  public WorkerJob picture(int longerSide, boolean hidesBackdrop) {
    return view.picture(longerSide, hidesBackdrop);
  }

  /** Its file's name is only the extension. */
  public WorkerJob video(int longerSide, VideoPlan plan) {
    WorkerJob job = new WorkerJob(SCRIPT);
    view.video(job, longerSide, plan);
    return job;
  }

  private static void gather(String item, String title, Work work, Consumer<ExportRequest> then) {
    work.gather(
        (look, files) -> {
          JSArray<File> array = new JSArray<>();
          files.forEach(file -> array.push(file));
          then.accept(ExportRequest.of(item, title, JsJson.toJs(look.json()), "", array));
        });
  }

  private static void sendWithModel(ExportRequest request, JSArray<JSObject> model, WorkerJob job) {
    ChunkedTransfer.send(
        model,
        job,
        rest -> {
          request.setModel(rest);
          job.send(request, null, () -> {});
        });
  }
}
