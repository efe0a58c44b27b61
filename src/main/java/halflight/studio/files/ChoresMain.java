package halflight.studio.files;

import halflight.browser.Answer;
import halflight.browser.Failure;
import halflight.browser.Later;
import halflight.file.Limits;
import halflight.file.NamedBytes;
import halflight.json.BadInputException;
import halflight.zip.ZipReader;
import halflight.zip.ZipWriter;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/** The worker behind {@link Chores}. Its message is a chore's name and its subject. */
public final class ChoresMain {
  private ChoresMain() {}

  @JSExport
  @SuppressWarnings("unchecked")
  public static void work(JSArray<JSObject> message) {
    try {
      switch (((JSString) message.get(0)).stringValue()) {
        case "pack" -> pack(Files.list((JSArray<File>) message.get(1)));
        case "unpack" -> unpack((File) message.get(1));
        default -> invert((File) message.get(1));
      }
    } catch (RuntimeException e) {
      Answer.fail(Failure.of(e));
    }
  }

  private static void pack(List<File> files) {
    List<NamedBytes> entries = new ArrayList<>();
    for (File file : files) {
      entries.add(read(file));
    }
    Answer.done(Files.of(Int8Array.fromJavaArray(ZipWriter.write(entries)), ".zip"));
  }

  private static void unpack(File zip) {
    JSArray<File> files = new JSArray<>();
    for (NamedBytes entry : ZipReader.read(read(zip))) {
      files.push(Files.of(Int8Array.fromJavaArray(entry.bytes()), entry.name()));
    }
    post(files);
  }

  private static void invert(File image) {
    inverted(image)
        .await(Answer::done, e -> Answer.fail(Failure.of(image.getName() + ": " + e.getMessage())));
  }

  private static NamedBytes read(File file) {
    try {
      Limits.checkBytes(Files.size(file));
      return new NamedBytes(file.getName(), bytes(file).toJavaArray());
    } catch (BadInputException e) {
      throw e.in(file.getName());
    } catch (RuntimeException e) {
      throw new BadInputException("it has changed or gone since it was opened; open it again")
          .in(file.getName());
    }
  }

  @JSBody(
      params = "file",
      script = "return new Int8Array(new FileReaderSync().readAsArrayBuffer(file));")
  private static native Int8Array bytes(File file);

  /** A canvas that is to be read stays off the GPU, where it would hold up the picture. */
  @JSBody(
      params = "image",
      script =
          "return createImageBitmap(image, {colorSpaceConversion: 'none'}).then(function(b) {"
              + " var c = new OffscreenCanvas(b.width, b.height).getContext('2d', {willReadFrequently: true});"
              + " c.drawImage(b, 0, 0); c.globalCompositeOperation = 'difference';"
              + " c.fillStyle = '#fff'; c.fillRect(0, 0, b.width, b.height);"
              + " return c.canvas.convertToBlob(); });")
  private static native Later<Blob> inverted(File image);

  @JSBody(params = "files", script = "postMessage(files);")
  private static native void post(JSArray<File> files);
}
