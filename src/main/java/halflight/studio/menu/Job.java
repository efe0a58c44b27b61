package halflight.studio.menu;

import halflight.json.Json;
import halflight.platform.Errand;
import halflight.studio.ui.Downloads;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Tag;
import org.teavm.jso.JSBody;
import org.teavm.jso.file.Blob;

/** One export under way: its progress, its Cancel button, and at last its download. */
final class Job {
  final Errand errand;
  Runnable onDone = () -> {};

  /** {@code stem} is the start of the file's name; the worker gives the rest. */
  Job(String item, String stem, Errand errand, Notices notices) {
    this.errand = errand;
    Tag bar = Tag.of("progress").label(item + " export");
    Tag cancel = Tag.button("Cancel", errand::cancel).attr("class", "quiet");
    Tag pill = Tag.of("div", "pill activity").add(Tag.of("span").text("Exporting: " + item));
    Tag.find("#messages").add(pill.add(bar, cancel));
    errand.onProgress = fraction -> bar.attr("value", Json.numeral(fraction));
    errand
        .file()
        .await(
            file -> {
              pill.element().delete();
              Downloads.save(file, stem + ending(file));
              onDone.run();
            },
            failure -> {
              pill.element().delete();
              if (!failure.isCancellation()) {
                notices.fail("The " + item + " export failed: " + failure.getMessage());
              }
            });
  }

  @JSBody(params = "file", script = "return file.name || '.png';")
  private static native String ending(Blob file);
}
