package halflight.studio.page;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Placement;
import halflight.look.param.AssetParam;
import halflight.look.param.Param;
import halflight.platform.JsJson;
import halflight.studio.files.Files;
import halflight.studio.state.edit.Assets;
import halflight.studio.state.edit.Loaded;
import halflight.studio.state.edit.Staging;
import halflight.studio.state.edit.Work;
import halflight.studio.text.Numbers;
import halflight.studio.text.Paths;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.File;

/** Loads a user's model, makes it look right at once, and says how that went. */
public final class ModelIntake {
  private final Workspace workspace;
  private final Session session;
  private boolean warnsAtLoad;

  ModelIntake(Workspace workspace) {
    this.workspace = workspace;
    session = workspace.session;
    workspace.viewer.tag.on(
        "load",
        event -> {
          if (warnsAtLoad) {
            warn(session.loaded());
          }
          warnsAtLoad = false;
        });
  }

  /** From Y up to Z up, or back. */
  public void turn() {
    session.replace(Staging.turned(session.look(), session.loaded().size()));
  }

  public void frame() {
    session.replace(Staging.framed(session.look(), session.loaded().size()));
  }

  void load(List<File> files, Runnable then) {
    Loaded old = session.loaded();
    workspace.activity.follow(
        "Loading",
        workspace.viewer.loadModel(files),
        result -> {
          arrive(old, Loaded.of(JsJson.toJava(result)));
          then.run();
        });
    workspace.activity.allowCancel();
    if (Assets.find(session.look().model(), Files.paths(files)) < 0
        && AssetParam.isFile(session.look().model())) {
      workspace.library.branch();
    }
  }

  /** Loads the model again with these files too, if its warnings ask for any of them. */
  @SuppressWarnings("unchecked")
  boolean reloadWith(List<File> files) {
    JSObject source = session.files.source(session.work(), session.look().model());
    String warnings = session.loaded().warnings().toString().toLowerCase(Locale.ROOT);
    List<File> wanted =
        Files.those(
            files, path -> warnings.contains(Paths.fileName(path).toLowerCase(Locale.ROOT)));
    if (source == null || !JSArray.isArray(source) || wanted.isEmpty()) {
      return false;
    }
    List<String> paths = Files.paths(files);
    List<File> all = Files.those(Files.list((JSArray<File>) source), path -> !paths.contains(path));
    all.addAll(files);
    load(all, () -> {});
    return true;
  }

  /** For a model that the Look asks for by name. */
  void warnWhenLoaded() {
    warnsAtLoad = true;
  }

  private void arrive(Loaded old, Loaded loaded) {
    Work before = session.beforeScript();
    Look look = session.look();
    String opened =
        "Opened "
            + look.model()
            + ": "
            + Numbers.count(loaded.triangles())
            + (loaded.triangles() == 1 ? " triangle." : " triangles.");
    if (look.model().equals(before.look().model()) && loaded.resembles(old)) {
      for (Param kept : List.of(Maps.PARAMS, Look.PARTS)) {
        look = look.with(kept.name(), before.look().values().json(kept));
      }
      session.amend(before.with(look, session.work().files()));
      workspace.notices.say(opened + " It keeps its settings.");
    } else {
      look = Staging.forNewModel(look, loaded.size());
      session.amend(session.work().with(look).startingFrom(staged(session.work().start(), look)));
      workspace.notices.say(
          opened + heightText(look, loaded), workspace.notices.action("Z is up", this::turn));
    }
    warn(loaded);
  }

  /** A reset of the camera or the height must not bring back the old model's. */
  private static Look staged(Look start, Look look) {
    Look staged = start.withModel(look.model());
    for (Param section : List.of(Look.PLACEMENT, Look.CAMERA, Look.TECHNIQUE)) {
      staged = staged.with(section.name(), look.values().json(section));
    }
    return staged;
  }

  private static String heightText(Look look, Loaded loaded) {
    double mm = look.get(Look.PLACEMENT).get(Placement.HEIGHT_MM);
    String height =
        mm < 1000
            ? Numbers.format(mm) + "\u00a0mm"
            : Numbers.format(Numbers.round(mm / 1000, 2)) + "\u00a0m";
    return Staging.realHeightMm(look, loaded.size()) > 0
        ? " It is " + height + " tall."
        : " It is taken to be " + height + " tall: set its real height under Scene.";
  }

  private void warn(Loaded loaded) {
    if (!loaded.warnings().isEmpty()) {
      workspace.notices.warn(
          "Not all of " + session.look().model() + " could be used.", loaded.warnings());
    }
  }
}
