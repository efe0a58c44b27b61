package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.scene.retarget.JointMatch;
import halflight.studio.element.Session;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.Work;
import halflight.studio.state.animation.ClipFiles;
import halflight.studio.state.animation.ClipInfo;
import halflight.studio.state.animation.Clips;
import halflight.studio.state.file.FileNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds the clips of other files to a model, and plays the first of them. */
final class ClipOpener {
  /** A clip that has been chosen before the element could measure it, and the one before it. */
  private record Choice(Object clip, Object before) {}

  private final OpenServices services;
  private final Session session;
  private @Nullable Choice unmeasured;

  ClipOpener(OpenServices services) {
    this.services = services;
    session = services.session();
    services.viewer().tag.on("load", event -> keepInView());
  }

  /** Takes the clips of each model among the files, even of one that has a mesh too. */
  void open(LoadJob job, List<GivenFile> files) {
    List<Preloaded> read = new ArrayList<>();
    for (GivenFile file : GivenFile.models(files)) {
      read.add(job.preloadModel(GivenFile.group(file, files)));
    }
    if (read.isEmpty()) {
      throw new BadInputException("clips come from an FBX, GLB or glTF file").in(files.get(0).path);
    }
    job.whenReady(() -> add(read));
  }

  /** To the open model: all of them or, if one does not fit, none. */
  void add(List<Preloaded> files) {
    List<String> names = files.stream().map(Preloaded::path).toList();
    if (session.model().joints().isEmpty()) {
      throw new BadInputException(
              "there is no rigged model to play its clips on. Open the character first, or drop"
                  + " them together.")
          .in(FileNames.list(names));
    }
    List<Object> warnings = new ArrayList<>();
    files.forEach(file -> warnings.addAll(check(file, session.model())));
    services.commit(with(services.work(), session.model(), files));
    services.playhead().play();
    services.notices().say("Added the clips of " + FileNames.list(names) + ".");
    if (!warnings.isEmpty()) {
      services.notices().warn("Not every joint moves.", warnings);
    }
    keepInView();
  }

  /** For a model that is being opened. A file that does not fit it is left out, with a warning. */
  Work withFitting(Work work, ModelInfo model, List<Preloaded> files, List<String> warnings) {
    List<Preloaded> fitting = new ArrayList<>();
    for (Preloaded file : files) {
      try {
        warnings.addAll(check(file, model));
        fitting.add(file);
      } catch (BadInputException refusal) {
        warnings.add(refusal.getMessage());
      }
    }
    return fitting.isEmpty() ? work : with(work, model, fitting);
  }

  private static List<String> check(Preloaded file, ModelInfo model) {
    try {
      String lack = JointMatch.check(file.info.animatedJoints(), model.joints());
      return lack.isEmpty() ? List.of() : List.of(file.path() + ": " + lack);
    } catch (BadInputException refusal) {
      throw refusal.in(file.path());
    }
  }

  private Work with(Work old, ModelInfo model, List<Preloaded> files) {
    Work work = old;
    List<Object> chosen = new ArrayList<>();
    for (Preloaded file : files) {
      String name = work.nameFor(file.asset());
      List<String> inFile = file.info.clips().all().stream().map(ClipInfo::name).toList();
      Look look = ClipFiles.with(work.look(), model.clips(), name, inFile);
      work = work.with(look, Map.of(name, file.asset()));
      chosen.add(Clips.CLIP.read(look));
    }
    unmeasured = new Choice(chosen.get(0), Clips.CLIP.read(old.look()));
    return work.with(Clips.CLIP.set(work.look(), chosen.get(0)));
  }

  /** How far a clip takes the model is known only once it is on the model's own skeleton. */
  private void keepInView() {
    Clips clips = session.model().clips();
    Choice choice = unmeasured;
    if (choice == null || !choice.clip.equals(Clips.CLIP.read(session.look()))) {
      unmeasured = null;
    } else if (clips.playing(session.look()) != null) {
      unmeasured = null;
      Look before = Clips.CLIP.set(session.look(), choice.before);
      Look after = clips.with(before, (String) choice.clip);
      Look framed = clips.keptInView(before, after, services.viewer().framing());
      services.editor().amend(services.work().with(framed));
    }
  }
}
