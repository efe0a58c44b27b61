package halflight.studio.menu;

import halflight.export.embed.Embed;
import halflight.export.limit.EngineLimits;
import halflight.export.media.VideoPlan;
import halflight.export.text.SafeText;
import halflight.export.worker.ExportClient;
import halflight.export.worker.ExportRequest;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.platform.PageCalls;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.studio.state.animation.Timeline;
import halflight.studio.state.edit.Rigs;
import halflight.studio.state.file.FileNames;
import halflight.studio.text.Labels;
import halflight.studio.ui.Downloads;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;

/** Starts an export with the menu's settings, shows its progress, and downloads its file. */
final class ExportActions {
  /** The video length that stands for one loop of the clip. */
  private static final int ONE_LOOP = 0;

  private final Workspace workspace;
  private final ExportClient client;

  ExportActions(Workspace workspace) {
    this.workspace = workspace;
    client = new ExportClient(workspace.viewer.tag.element());
  }

  String defaultTitle() {
    return Labels.of(workspace.look().values().get(Look.TECHNIQUE));
  }

  void withMesh(String item) {
    run(
        item,
        () -> client.withMesh(item, title(), setting("#export-map-width"), this::gatherForEngine));
  }

  /** It gives nothing if the model or the templates fail to load: an export then says why. */
  void findLimits(Consumer<EngineLimits> then) {
    Promises.when(client.limits(workspace::look), then, failure -> {});
  }

  /** Whether the Look generates any map: those of a planet's world, or of its rings. */
  boolean hasGeneratedMaps() {
    return workspace.look().hasGeneratedMaps();
  }

  void maps() {
    if (!hasGeneratedMaps()) {
      workspace.notices.fail("There are no generated maps: choose a planet, and press New world.");
      return;
    }
    run(ExportRequest.MAPS, () -> client.maps(workspace.look(), setting("#export-map-width")));
  }

  void ramp() {
    run(ExportRequest.RAMP, () -> client.ramp(workspace.look(), workspace.part()));
  }

  void embed() {
    String tag = Embed.tag(title(), workspace.look());
    Promises.when(
        run(ExportRequest.EMBED, () -> client.embed(title(), this::gather)).file(),
        file -> offer(tag),
        failure -> {});
  }

  void picture() {
    boolean isTransparent = Tag.find("#export-transparent").isChecked();
    run("Picture", () -> client.picture(setting("#export-picture-side"), isTransparent));
  }

  /** A clip that is playing plays in the video too, and a paused one holds its pose. */
  void turntable() {
    Timeline clip = workspace.playhead.timeline();
    int seconds = setting("#export-video-seconds");
    VideoPlan plan = VideoPlan.turn(seconds);
    if (seconds == ONE_LOOP) {
      plan = VideoPlan.loop(clip.duration(), clip.speed(), /* turns= */ true);
    } else if (clip.moves() && !workspace.viewer.isPaused()) {
      plan = VideoPlan.turnWithClip(seconds, clip.duration(), clip.speed());
    }
    video("Turntable", plan);
  }

  void loop() {
    Timeline clip = workspace.playhead.timeline();
    video("Loop", VideoPlan.loop(clip.duration(), clip.speed(), /* turns= */ false));
  }

  private void video(String item, VideoPlan plan) {
    String suffix = "-" + item.toLowerCase(Locale.ROOT);
    run(item, suffix, () -> client.video(setting("#export-video-side"), plan));
  }

  private WorkerJob run(String item, Supplier<WorkerJob> start) {
    return run(item, "", start);
  }

  private WorkerJob run(String item, String suffix, Supplier<WorkerJob> start) {
    workspace.show(Preview.NONE);
    workspace.notices.clearProblem();
    String stem = SafeText.fileName(title(), "Look") + suffix;
    WorkerJob job = start.get();
    Tag bar = Tag.of("progress").label(item + " export");
    Tag cancel = Tag.button("Cancel", job::cancel).attr("class", "quiet");
    Tag pill = Tag.of("div", "pill activity").add(Tag.of("span").text("Exporting: " + item));
    Tag.find("#messages").add(pill.add(bar, cancel));
    job.onProgress = fraction -> bar.attr("value", Json.numeral(fraction));
    Promises.when(
        job.file(),
        file -> {
          pill.element().delete();
          Downloads.save(file, stem + ending(file));
        },
        failure -> {
          pill.element().delete();
          if (!failure.isCancellation()) {
            workspace.notices.fail("The " + item + " export failed: " + failure.getMessage());
          }
        });
    return job;
  }

  /** Unlike a picture, a model or an embed is of no use with stand-ins for missing files. */
  private void gather(BiConsumer<Look, List<File>> then) {
    List<String> missing = workspace.session.standIn().missingFiles();
    if (!missing.isEmpty()) {
      throw new BadInputException("open " + FileNames.list(missing) + " first");
    }
    workspace.project.gather(all -> then.accept(all.look(), all.files()));
  }

  private void gatherForEngine(BiConsumer<Look, List<File>> then) {
    gather(
        (look, files) -> then.accept(Rigs.withFixedSun(look, workspace.session.sun.json()), files));
  }

  private void offer(String tag) {
    Runnable copy =
        () ->
            Promises.when(
                PageCalls.copy(tag),
                unused -> workspace.notices.say("The tag is copied."),
                failure -> workspace.notices.fail("Copy it from the zip's README instead."));
    workspace.notices.say(
        "Unpack the zip beside your page, and paste its tag there.",
        workspace.notices.action("Copy the tag", copy));
  }

  private String title() {
    String typed = Tag.find("#export-name").value().trim();
    return typed.isEmpty() ? defaultTitle() : typed;
  }

  private static int setting(String selector) {
    return Integer.parseInt(Tag.find(selector).value());
  }

  /** A picture comes as a Blob, which has no name. */
  @JSBody(params = "file", script = "return file.name || '.png';")
  private static native String ending(Blob file);
}
