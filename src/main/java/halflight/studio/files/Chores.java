package halflight.studio.files;

import halflight.platform.WorkerJob;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/** Slow work on files, done in a worker that {@link ChoresMain} runs. */
public final class Chores {
  private Chores() {}

  /** Each file's name is its path in the zip. */
  public static WorkerJob pack(List<File> files) {
    return start("pack", Files.array(files));
  }

  public static WorkerJob unpack(File zip) {
    return start("unpack", zip);
  }

  /** Makes a PNG of an image with black and white exchanged. */
  public static WorkerJob invert(File image) {
    return start("invert", image);
  }

  /** The same for its green alone. */
  public static WorkerJob invertGreen(File image) {
    return start("invertGreen", image);
  }

  @SuppressWarnings("unchecked")
  public static JSPromise<JSArray<File>> unpacked(WorkerJob errand) {
    return (JSPromise<JSArray<File>>) (JSObject) errand.file();
  }

  private static WorkerJob start(String chore, JSObject subject) {
    WorkerJob errand = new WorkerJob("chores.js");
    errand.send(JSArray.of(JSString.valueOf(chore), subject), null, () -> {});
    return errand;
  }
}
