package halflight.studio.files;

import halflight.platform.Failure;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.studio.state.file.FileRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/** Slow work on files, done in a worker that {@link FileWorkerMain} runs. */
public final class FileWorker {
  private FileWorker() {}

  /** Each file's name is its path in the zip. */
  public static WorkerJob zip(List<File> files) {
    return start("zip", UserFiles.array(files));
  }

  @SuppressWarnings("unchecked")
  public static WorkerJob unzip(File zip, Consumer<List<File>> then, Consumer<Failure> onFailure) {
    WorkerJob worker = start("unzip", zip);
    Promises.when(
        worker.file(),
        files -> then.accept(UserFiles.list((JSArray<File>) (JSObject) files)),
        onFailure);
    return worker;
  }

  /** {@code then} gets what identifies each file, in their order. */
  @SuppressWarnings("unchecked")
  public static WorkerJob hash(
      List<File> files, Consumer<List<FileRef>> then, Consumer<Failure> onFailure) {
    WorkerJob worker = start("hash", UserFiles.array(files));
    Promises.when(
        worker.file(),
        result -> {
          JSArray<JSString> hashes = (JSArray<JSString>) (JSObject) result;
          List<FileRef> refs = new ArrayList<>();
          for (File file : files) {
            refs.add(
                new FileRef(file.getName(), file.getSize(), hashes.get(refs.size()).stringValue()));
          }
          then.accept(refs);
        },
        onFailure);
    return worker;
  }

  private static WorkerJob start(String task, JSObject subject) {
    WorkerJob worker = new WorkerJob("files.js");
    worker.send(JSArray.of(JSString.valueOf(task), subject), null, () -> {});
    return worker;
  }
}
