package halflight.studio.workspace;

import static java.util.Objects.requireNonNull;

import halflight.io.file.Limits;
import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.platform.PageCalls;
import halflight.platform.Promises;
import halflight.platform.Urls;
import halflight.platform.WorkerJob;
import halflight.studio.element.Activity;
import halflight.studio.element.Session;
import halflight.studio.files.FileWorker;
import halflight.studio.files.UserFiles;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.FileRef;
import halflight.studio.storage.FileCache;
import halflight.studio.storage.ProjectLayout;
import halflight.studio.text.Paths;
import halflight.studio.ui.Downloads;
import halflight.studio.ui.Notices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.file.File;

/** The Look together with its files, as they would lie in a folder. */
public final class Project {
  /** Each file is named by its path from the Look. */
  public record Contents(Look look, List<File> files) {}

  private static final String LOOK_FILE = "project.look.json";

  private final Session session;
  private final FileCache<File> cache;
  private final Activity activity;
  private final Notices notices;

  Project(Session session, FileCache<File> cache, Activity activity, Notices notices) {
    this.session = session;
    this.cache = cache;
    this.activity = activity;
    this.notices = notices;
  }

  public static File lookFile(Look look, String name) {
    return UserFiles.of(PageCalls.stringify(JsJson.toJs(look.json()), 2) + "\n", name);
  }

  /** Files that are not at hand are left out, and the Look goes on naming them. */
  public void gather(Consumer<Contents> then) {
    gather(
        session.look(), new LinkedHashMap<>(session.standIn().loadable()), new HashMap<>(), then);
  }

  /** Downloads it as one zip. */
  public void save(String name) {
    List<String> missing = session.standIn().missingFiles();
    gather(
        contents -> {
          List<File> files = new ArrayList<>(contents.files);
          files.add(0, lookFile(contents.look, LOOK_FILE));
          warnIfTooLarge(files);
          zip(files, name);
        });
    if (!missing.isEmpty()) {
      notices.fail(
          "The project is saved without "
              + FileNames.list(missing)
              + ", which this page does not have.");
    }
  }

  /** First fetches, one after another, the assets that a script gave as URLs. */
  private void gather(
      Look look, Map<String, Asset> assets, Map<String, File> fetched, Consumer<Contents> then) {
    for (Map.Entry<String, Asset> named : assets.entrySet()) {
      String name = named.getKey();
      String url = named.getValue().url();
      if (!url.isEmpty()) {
        Map<String, String> urls = urlsByPath(name, url);
        fetch(
            urls.entrySet().iterator(),
            fetched,
            () -> {
              List<FileRef> group = new ArrayList<>();
              // Its URL tells it from other files as well as a hash would.
              urls.forEach(
                  (path, at) ->
                      group.add(new FileRef(path, requireNonNull(fetched.get(at)).getSize(), at)));
              assets.put(name, Asset.of(group));
              gather(look, assets, fetched, then);
            });
        return;
      }
    }
    ProjectLayout layout = new ProjectLayout(look, assets);
    List<File> files = new ArrayList<>();
    for (FileRef file : layout.files) {
      File content = fetched.get(file.hash());
      files.add(UserFiles.at(content == null ? cache.content(file) : content, file.path()));
    }
    then.accept(new Contents(layout.look(), files));
  }

  /** The asset's own file, and then any side files that the model on screen has read. */
  private Map<String, String> urlsByPath(String name, String url) {
    Map<String, String> urls = new LinkedHashMap<>(Map.of(name, url));
    if (name.equals(session.look().model()) && session.isShowingWork()) {
      session.model().files().stream()
          .skip(1)
          .forEach(path -> urls.putIfAbsent(Paths.folder(name) + path, Urls.beside(url, path)));
    }
    return urls;
  }

  private void fetch(
      Iterator<Map.Entry<String, String>> urls, Map<String, File> fetched, Runnable then) {
    if (!urls.hasNext()) {
      then.run();
      return;
    }
    Map.Entry<String, String> next = urls.next();
    activity.read(
        next.getKey(),
        new Download().fetch(next.getValue(), (received, total) -> {}),
        bytes -> {
          fetched.put(next.getValue(), UserFiles.of(bytes, next.getKey()));
          fetch(urls, fetched, then);
        });
  }

  private void zip(List<File> files, String name) {
    WorkerJob worker = FileWorker.zip(files);
    Runnable end = activity.begin("Packing the project", worker::cancel);
    Promises.when(
        worker.file(),
        zip -> {
          end.run();
          Downloads.save(zip, name);
        },
        failure -> {
          end.run();
          activity.report(failure);
        });
  }

  private void warnIfTooLarge(List<File> files) {
    try {
      Limits.checkBytes(files.stream().mapToDouble(UserFiles::size).sum());
    } catch (BadInputException refusal) {
      notices.fail("To open this project, unzip it and drop its folder: " + refusal.getMessage());
    }
  }
}
