package halflight.studio.files;

import halflight.platform.Errand;
import halflight.platform.Later;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/** Slow work on files, done in a worker that {@link ChoresMain} runs. */
public final class Chores {
  private Chores() {}

  /** Each file's name is its path in the zip. */
  public static Errand pack(List<File> files) {
    return start("pack", Files.array(files));
  }

  public static Errand unpack(File zip) {
    return start("unpack", zip);
  }

  /** Makes a PNG of an image with black and white exchanged. */
  public static Errand invert(File image) {
    return start("invert", image);
  }

  /** The same for its green alone. */
  public static Errand invertGreen(File image) {
    return start("invertGreen", image);
  }

  @SuppressWarnings("unchecked")
  public static Later<JSArray<File>> unpacked(Errand errand) {
    return (Later<JSArray<File>>) (JSObject) errand.file();
  }

  private static Errand start(String chore, JSObject subject) {
    Errand errand = new Errand("chores.js");
    errand.send(JSArray.of(JSString.valueOf(chore), subject), null, () -> {});
    return errand;
  }
}
