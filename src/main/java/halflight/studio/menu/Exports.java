package halflight.studio.menu;

import halflight.export.embed.Embed;
import halflight.export.media.FrameSequence;
import halflight.export.media.Tiles;
import halflight.export.media.Turntable;
import halflight.export.text.SafeText;
import halflight.export.worker.ChunkedTransfer;
import halflight.export.worker.ExportRequest;
import halflight.look.Look;
import halflight.platform.Errand;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.PageCalls;
import halflight.studio.files.Files;
import halflight.studio.page.Preview;
import halflight.studio.page.Viewer;
import halflight.studio.page.Workspace;
import halflight.studio.text.Labels;
import halflight.studio.ui.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.File;

/** Starts each kind of export, of the Look on screen once all that it names has loaded. */
final class Exports {
  private static final String WORKER = "export.js";
  private static final double POSTER_SIDE = 1280;

  private final Workspace workspace;
  private final JSObject element;

  Exports(Workspace workspace) {
    this.workspace = workspace;
    element = workspace.viewer.tag.element();
  }

  String defaultTitle() {
    return Labels.of(workspace.look().values().get(Look.TECHNIQUE));
  }

  void withMesh(String item) {
    Errand errand = start(item, new Errand(WORKER)).errand;
    errand.await(
        workspace.viewer.modelData(),
        values -> gather(item, errand, order -> sendWithModel(order, values, errand)));
  }

  void ramp() {
    ExportRequest order = order(ExportRequest.RAMP, workspace.look(), List.of());
    start(ExportRequest.RAMP, new Errand(WORKER)).errand.send(order, null, () -> {});
  }

  void embed() {
    Job job = start(ExportRequest.EMBED, new Errand(WORKER));
    whenDrawn(
        job.errand,
        look -> {
          String tag = Embed.tag(title(), look);
          job.onDone = () -> offer(tag);
          gather(ExportRequest.EMBED, job.errand, order -> sendWithPoster(order, look, job.errand));
        });
  }

  void picture() {
    Errand errand = start("Picture", Tiles.errand()).errand;
    double side = setting("#export-picture-side");
    boolean isTransparent = Tag.find("#export-transparent").isChecked();
    double seconds = workspace.viewer.time();
    whenDrawn(
        errand,
        look -> {
          Map<String, Object> options = shot(look, seconds, side, 1);
          options.put("transparent", isTransparent);
          Tiles.of(element, errand, options).start();
        });
  }

  void turntable() {
    Errand errand = start("Turntable", new Errand(WORKER)).errand;
    lendView(errand);
    double side = setting("#export-video-side");
    int count = setting("#export-video-seconds") * Turntable.FRAMES_A_SECOND;
    double seconds = workspace.viewer.time();
    whenDrawn(
        errand,
        look -> {
          // A video keeps one colour for each 2×2 pixels.
          Map<String, Object> options = shot(look, seconds, side, 2);
          options.put("transparent", false);
          options.put("stay", true);
          new FrameSequence(
                  element,
                  errand,
                  count,
                  index -> {
                    options.put(
                        "look", Turntable.frame(look, seconds, (double) index / count).json());
                    return options;
                  })
              .start(this::redrawView);
        });
  }

  private Job start(String item, Errand errand) {
    workspace.show(Preview.NONE);
    return new Job(item, SafeText.name(title(), "Look"), errand, workspace.notices);
  }

  /** The view shows the video's frames as they are drawn, instead of drawing its own between. */
  private void lendView(Errand errand) {
    Viewer viewer = workspace.viewer;
    boolean wasPaused = viewer.isPaused();
    viewer.setPaused(true);
    Runnable giveBack =
        () -> {
          viewer.setPaused(wasPaused);
          redrawView();
        };
    errand.file().await(unused -> giveBack.run(), unused -> giveBack.run());
  }

  /** To set the time asks for a frame, and changes nothing. */
  private void redrawView() {
    workspace.viewer.setTime(workspace.viewer.time());
  }

  private void whenDrawn(Errand errand, Consumer<Look> then) {
    errand.await(workspace.viewer.ready(), unused -> then.accept(shown()));
  }

  /** Unlike a picture, these would be of no use with the stand-ins that show for missing files. */
  private void gather(String item, Errand errand, Consumer<ExportRequest> then) {
    List<String> missing = workspace.session.standIn().missingFiles();
    if (missing.isEmpty()) {
      workspace.project.gather(all -> then.accept(order(item, all.look(), all.files())));
    } else {
      errand.fail(Failure.of("open " + String.join(", ", missing) + " first"));
    }
  }

  private ExportRequest order(String item, Look look, List<File> files) {
    return ExportRequest.of(
        item, title(), JsJson.toJs(look.json()), workspace.part(), Files.array(files));
  }

  private static void sendWithModel(ExportRequest order, JSArray<JSObject> model, Errand errand) {
    ChunkedTransfer.send(
        model,
        errand,
        rest -> {
          order.setModel(rest);
          errand.send(order, null, () -> {});
        });
  }

  /** It is of the time that the embed starts from, so that the first frame does not jump. */
  private void sendWithPoster(ExportRequest order, Look look, Errand errand) {
    errand.await(
        FrameSequence.toBitmap(element, shot(look, 0, POSTER_SIDE, 1)),
        poster -> {
          order.setPoster(poster);
          errand.send(order, poster, () -> {});
        });
  }

  /** Of the view's shape. A longer side of 0 is the view's own. */
  private Map<String, Object> shot(Look look, double seconds, double longerSide, int multiple) {
    double width = workspace.viewer.pixels().get(0);
    double height = workspace.viewer.pixels().get(1);
    double scale = (longerSide > 0 ? longerSide / Math.max(width, height) : 1) / multiple;
    Map<String, Object> options = new LinkedHashMap<>();
    options.put("width", multiple * Math.max(Math.rint(scale * width), 1));
    options.put("height", multiple * Math.max(Math.rint(scale * height), 1));
    options.put("look", look.json());
    options.put("time", seconds);
    return options;
  }

  private void offer(String tag) {
    Runnable copy =
        () ->
            PageCalls.copy(tag)
                .await(
                    unused -> workspace.notices.say("The tag is copied."),
                    failure -> workspace.notices.fail("Copy it from the zip's README instead."));
    workspace.notices.say(
        "Unpack the zip beside your page, and paste its tag there.",
        workspace.notices.action("Copy the tag", copy));
  }

  private Look shown() {
    return workspace.session.standIn().shown();
  }

  private String title() {
    String typed = Tag.find("#export-name").value().trim();
    return typed.isEmpty() ? defaultTitle() : typed;
  }

  private static int setting(String selector) {
    return Integer.parseInt(Tag.find(selector).value());
  }
}
