package halflight.studio.open;

import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.AssetParam;
import halflight.studio.element.Session;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.Work;
import halflight.studio.state.animation.ClipFiles;
import halflight.studio.state.animation.Clips;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.edit.ModelSetup;
import halflight.studio.state.edit.Trees;
import halflight.studio.state.file.Asset;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Notices;
import java.util.List;
import java.util.Map;

/** Opens a user's model, makes it look right at once, and says how that went. */
public final class ModelOpener {
  private final OpenServices services;
  private final Session session;
  private final ClipOpener clips;

  ModelOpener(OpenServices services, ClipOpener clips) {
    this.clips = clips;
    this.services = services;
    session = services.session();
  }

  /** From Y up to Z up, or back. */
  public void turn() {
    frame(ModelSetup.turned(session.look(), session.model().size()));
  }

  public void frame() {
    frame(session.look());
  }

  private void frame(Look look) {
    session.replace(session.model().framed(look, services.viewer().framing()));
  }

  Work workWith(Work work, Preloaded model) {
    return model.info.setUp(work, nameOf(model), model.asset(), services.viewer().framing());
  }

  static String opened(String name, ModelInfo info) {
    return "Opened "
        + name
        + ": "
        + Numbers.count(info.triangles())
        + (info.triangles() == 1 ? " triangle." : " triangles.");
  }

  /** {@code files} are all that came with the model. */
  void open(LoadJob job, Preloaded model, ModelSearch found, List<GivenFile> files) {
    if (isVersionOfOpenModel(model)) {
      openNewerExport(job, model, found, files);
    } else {
      commit(workWith(services.work(), model), model, found);
      Notices notices = services.notices();
      String text = opened(nameOf(model), model.info);
      if (model.info.hasWholeLook()) {
        notices.say(text + " Its Look came with it.");
      } else {
        notices.say(
            text + heightText(session.look(), model.info), notices.action("Z is up", this::turn));
      }
      if (!Clips.CLIP.read(session.look()).equals("")) {
        services.playhead().play();
      }
    }
  }

  /**
   * Once it is part of the work. Its warnings take the place of an earlier problem, such as a side
   * file that has now come.
   */
  void arrived(ModelInfo info, List<String> moreWarnings) {
    session.expectModel(info);
    services.notices().clearProblem();
    List<String> warnings = Trees.join(info.warnings(), moreWarnings);
    if (!warnings.isEmpty()) {
      services
          .notices()
          .warn("Not all of " + session.look().model() + " could be used.", List.copyOf(warnings));
    }
  }

  /** The content is asked first, since the open model may not be on screen yet. */
  private boolean isVersionOfOpenModel(Preloaded model) {
    String name = nameOf(model);
    Asset open = services.work().assets().get(name);
    boolean isSameFile = open != null && open.id().equals(model.asset().id());
    return name.equals(session.look().model())
        && !model.info.hasWholeLook()
        && (isSameFile || model.info.resembles(session.model()));
  }

  private void commit(Work work, Preloaded model, ModelSearch found) {
    services.commit(clips.withFitting(work, model.info, found.clipFiles, found.warnings));
    arrived(model.info, found.warnings);
  }

  /** It keeps the settings, and takes any newer versions of the maps that came with it. */
  private void openNewerExport(
      LoadJob job, Preloaded model, ModelSearch found, List<GivenFile> files) {
    List<String> names = FileSlots.names(session.look());
    names.remove(nameOf(model));
    names.removeAll(ClipFiles.names(session.look()));
    Map<String, Preloaded> loads = job.preloadImages(GivenFile.byName(names, files));
    loads.put(nameOf(model), model);
    job.whenReady(
        () -> {
          Look look = model.info.clips().replacing(session.model().clips(), session.look());
          commit(services.work().with(look, Preloaded.assets(loads)), model, found);
          services.notices().say(opened(nameOf(model), model.info) + " It keeps its settings.");
        });
  }

  private static String nameOf(Preloaded model) {
    return AssetParam.nameFor(model.used().get(0).path);
  }

  private static String heightText(Look look, ModelInfo info) {
    double mm = look.get(Look.PLACEMENT).get(Placement.HEIGHT_MM);
    String height =
        mm < 1000
            ? Numbers.format(mm) + "\u00a0mm"
            : Numbers.format(Numbers.round(mm / 1000, 2)) + "\u00a0m";
    return ModelSetup.realHeightMm(look, info.size()) > 0
        ? " It is " + height + " tall."
        : " It is taken to be " + height + " tall: set its real height under Scene.";
  }
}
