package halflight.studio.files;

import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import halflight.io.zip.ZipWriter;
import halflight.json.BadInputException;
import halflight.platform.Failure;
import halflight.platform.Promises;
import halflight.platform.WorkerReply;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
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
        case "invertGreen" -> invert((File) message.get(1), "#0f0");
        default -> invert((File) message.get(1), "#fff");
      }
    } catch (RuntimeException e) {
      WorkerReply.fail(Failure.of(e));
    }
  }

  private static void pack(List<File> files) {
    List<NamedBytes> entries = new ArrayList<>();
    for (File file : files) {
      entries.add(read(file));
    }
    WorkerReply.done(Files.of(Int8Array.fromJavaArray(ZipWriter.write(entries)), ".zip"));
  }

  private static void unpack(File zip) {
    JSArray<File> files = new JSArray<>();
    for (NamedBytes entry : ZipReader.read(read(zip))) {
      files.push(Files.of(Int8Array.fromJavaArray(entry.bytes()), entry.name()));
    }
    post(files);
  }

  private static void invert(File image, String channels) {
    Promises.when(
        inverted(image, channels),
        WorkerReply::done,
        e -> WorkerReply.fail(Failure.of(image.getName() + ": " + e.getMessage())));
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
      params = {"image", "channels"},
      script =
          "return createImageBitmap(image, {colorSpaceConversion: 'none'}).then(function(bitmap) {"
              + " var canvas = new OffscreenCanvas(bitmap.width, bitmap.height);"
              + " var pen = canvas.getContext('2d', {willReadFrequently: true});"
              + " pen.drawImage(bitmap, 0, 0); pen.globalCompositeOperation = 'difference';"
              + " pen.fillStyle = channels; pen.fillRect(0, 0, canvas.width, canvas.height);"
              + " return canvas.convertToBlob(); });")
  private static native JSPromise<Blob> inverted(File image, String channels);

  @JSBody(params = "files", script = "postMessage(files);")
  private static native void post(JSArray<File> files);
}
