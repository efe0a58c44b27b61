package halflight.studio.files;

import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import halflight.io.zip.ZipWriter;
import halflight.json.BadInputException;
import halflight.platform.Failure;
import halflight.platform.Promises;
import halflight.platform.Resolver;
import halflight.platform.WorkerReply;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** The worker behind {@link FileWorker}. Its message is a task's name and its subject. */
public final class FileWorkerMain {
  /** A file is hashed in pieces of this size, so that it is never all in memory. */
  private static final int PIECE_BYTES = 8 << 20;

  /** js-sha256. The browser's own digest takes no pieces, and is missing on plain http. */
  private interface Sha256 extends JSObject {
    @JSBody(script = "return this.sha256.create();")
    Digest create();
  }

  private interface Digest extends JSObject {
    void update(ArrayBuffer bytes);

    JSString hex();
  }

  private FileWorkerMain() {}

  @JSExport
  @SuppressWarnings("unchecked")
  public static void work(JSArray<JSObject> message) {
    JSObject subject = message.get(1);
    try {
      switch (((JSString) message.get(0)).stringValue()) {
        case "zip" -> zip(UserFiles.list((JSArray<File>) subject));
        case "unzip" -> unzip((File) subject);
        default ->
            Promises.when(
                Resolver.<Sha256>module("vendor/sha256.js"),
                library -> hash(UserFiles.list((JSArray<File>) subject), library),
                WorkerReply::fail);
      }
    } catch (RuntimeException e) {
      WorkerReply.fail(Failure.of(e));
    }
  }

  private static void zip(List<File> files) {
    List<NamedBytes> entries = new ArrayList<>();
    for (File file : files) {
      entries.add(read(file));
    }
    WorkerReply.done(UserFiles.of(Int8Array.fromJavaArray(ZipWriter.write(entries)), ".zip"));
  }

  private static void unzip(File zip) {
    JSArray<File> files = new JSArray<>();
    for (NamedBytes entry : ZipReader.read(read(zip))) {
      files.push(UserFiles.of(Int8Array.fromJavaArray(entry.bytes()), entry.name()));
    }
    post(files);
  }

  private static void hash(List<File> files, Sha256 library) {
    JSArray<JSString> hashes = new JSArray<>();
    for (File file : files) {
      int size = checkedSize(file);
      Digest digest = library.create();
      for (int start = 0; start < size; start += PIECE_BYTES) {
        digest.update(read(file, start, start + PIECE_BYTES));
      }
      hashes.push(digest.hex());
    }
    post(hashes);
  }

  private static NamedBytes read(File file) {
    return new NamedBytes(
        file.getName(), new Int8Array(read(file, 0, checkedSize(file))).toJavaArray());
  }

  private static ArrayBuffer read(File file, int start, int end) {
    try {
      return readSync(file, start, end);
    } catch (RuntimeException e) {
      throw new BadInputException("it has changed or gone since it was opened; open it again")
          .in(file.getName());
    }
  }

  private static int checkedSize(File file) {
    try {
      Limits.checkBytes(UserFiles.size(file));
      return file.getSize();
    } catch (BadInputException e) {
      throw e.in(file.getName());
    }
  }

  @JSBody(
      params = {"file", "start", "end"},
      script = "return new FileReaderSync().readAsArrayBuffer(file.slice(start, end));")
  private static native ArrayBuffer readSync(File file, int start, int end);

  @JSBody(params = "result", script = "postMessage(result);")
  private static native void post(JSObject result);
}
