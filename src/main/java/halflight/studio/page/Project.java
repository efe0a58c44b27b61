package halflight.studio.page;

import halflight.io.file.Limits;
import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.Download;
import halflight.platform.WorkerJob;
import halflight.studio.files.Chores;
import halflight.studio.files.Files;
import halflight.studio.keep.ProjectLayout;
import halflight.studio.state.edit.Work;
import halflight.studio.ui.Downloads;
import halflight.studio.ui.Notices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/** The Look together with its files, as they would lie in a folder. */
public final class Project {
  /** Each file is named by its path from the Look. */
  public record Contents(Look look, List<File> files) {}

  private static final String LOOK_FILE = "project.look.json";

  private final Session session;
  private final Activity activity;
  private final Notices notices;

  Project(Session session, Activity activity, Notices notices) {
    this.session = session;
    this.activity = activity;
    this.notices = notices;
  }

  /** Files that are not at hand are left out, and the Look goes on naming them. */
  public void gather(Consumer<Contents> then) {
    new Gathering(session.work(), then).next();
  }

  /** Downloads it as one zip. */
  public void save(String name) {
    List<String> missing = session.standIn().missingFiles();
    gather(
        contents -> {
          List<File> files = new ArrayList<>(contents.files);
          files.add(0, Files.of(LookText.indented(contents.look), LOOK_FILE));
          warnIfTooLarge(files);
          WorkerJob errand = Chores.pack(files);
          activity.follow(
              "Packing the project", errand, errand.file(), zip -> Downloads.save(zip, name));
        });
    if (!missing.isEmpty()) {
      notices.fail(
          "The project is saved without "
              + String.join(", ", missing)
              + ", which this page does not have.");
    }
  }

  private void warnIfTooLarge(List<File> files) {
    double bytes = 0;
    for (File file : files) {
      bytes += Files.size(file);
    }
    try {
      Limits.checkBytes(bytes);
    } catch (BadInputException refusal) {
      notices.fail("To open this project, unzip it and drop its folder: " + refusal.getMessage());
    }
  }

  /** Takes the names one after another, since one that a script gave as a URL must be fetched. */
  private final class Gathering {
    private final Work work;
    private final Consumer<Contents> then;
    private final List<String> names;
    private final Map<String, File> byIdentity = new HashMap<>();
    private final ProjectLayout<String> layout;

    Gathering(Work work, Consumer<Contents> then) {
      this.work = work;
      this.then = then;
      names = new ArrayList<>(work.files().keySet());
      layout = new ProjectLayout<>(work.look(), identity -> file(identity).getName());
    }

    @SuppressWarnings("unchecked")
    void next() {
      if (names.isEmpty()) {
        finish();
        return;
      }
      String name = names.remove(0);
      JSObject source = session.files.source(work, name);
      if (source == null) {
        next();
      } else if (JSArray.isArray(source)) {
        add(name, Files.list((JSArray<File>) source));
      } else {
        String url = ((JSString) source).stringValue();
        activity.read(
            name,
            new Download().fetch(url, (received, total) -> {}),
            bytes -> add(name, List.of(Files.of(bytes, name))));
      }
    }

    private void add(String name, List<File> group) {
      List<String> identities = new ArrayList<>();
      for (File file : group) {
        String identity = Files.identity(file);
        identities.add(identity);
        byIdentity.put(identity, file);
      }
      layout.add(name, identities);
      next();
    }

    private File file(String identity) {
      return Objects.requireNonNull(byIdentity.get(identity));
    }

    private void finish() {
      List<File> files = new ArrayList<>();
      layout.files.forEach((path, identity) -> files.add(Files.at(file(identity), path)));
      then.accept(new Contents(layout.look(), files));
    }
  }
}
