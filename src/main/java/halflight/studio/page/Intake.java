package halflight.studio.page;

import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.platform.Download;
import halflight.platform.PageEvent;
import halflight.platform.WorkerJob;
import halflight.studio.files.Chores;
import halflight.studio.files.Files;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Assets;
import halflight.studio.state.edit.FileKind;
import halflight.studio.state.edit.Work;
import halflight.studio.text.Paths;
import halflight.studio.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.teavm.jso.file.File;

/** Works out what the user's files are: a project, a Look, a model, maps, or what a Look lacks. */
public final class Intake {
  public final ModelIntake models;
  public final MapIntake maps;

  private final Workspace workspace;
  private final Session session;
  private final Picker picker = new Picker(this::open);
  private Runnable stopUnpacking = () -> {};

  Intake(Workspace workspace) {
    this.workspace = workspace;
    session = workspace.session;
    models = new ModelIntake(workspace);
    maps = new MapIntake(workspace);
  }

  public void pickAny() {
    picker.pickAny();
  }

  public void pickFolder() {
    picker.pickFolder();
  }

  /** {@code slot} is the address of one of a material's maps, or of the panorama. */
  public void pickMap(Address slot) {
    picker.pickOne(
        slot.equals(Assets.PANORAMA) ? ".hdr" : "image/*", file -> maps.load(slot, file));
  }

  public void pickThickness(Address slot) {
    picker.pickOne("image/*", file -> maps.loadInverted(slot, file, () -> {}));
  }

  public void drop(PageEvent event) {
    workspace.activity.follow("Loading", Files.dropped(event), files -> open(Files.list(files)));
  }

  private void open(List<File> given) {
    workspace.notices.clearProblem();
    stopUnpacking.run();
    List<File> files = Files.those(given, path -> !NamedBytes.isLitter(path));
    List<File> zips = ofKind(files, FileKind.ZIP);
    if (zips.isEmpty() || !ofKind(files, FileKind.MODEL).isEmpty() || !looks(files).isEmpty()) {
      sort(files, "The folder");
      return;
    }
    File zip = zips.get(0);
    WorkerJob errand = Chores.unpack(zip);
    stopUnpacking = errand::cancel;
    workspace.activity.follow(
        "Unpacking " + zip.getName(),
        errand,
        Chores.unpacked(errand),
        unpacked -> {
          List<File> all = Files.list(unpacked);
          all.addAll(Files.those(files, path -> !path.equals(zip.getName())));
          sort(all, zip.getName());
        });
  }

  private void sort(List<File> files, String container) {
    List<File> looks = looks(files);
    if (files.isEmpty()) {
      workspace.notices.fail(container + " holds no files.");
    } else if (!looks.isEmpty()) {
      File look = looks.get(0);
      openLook(look, Files.those(files, path -> !path.equals(look.getName())));
    } else if (!supplyMissing(files)) {
      openAssets(files);
    }
  }

  private void openAssets(List<File> files) {
    List<File> images = ofKind(files, FileKind.IMAGE, FileKind.OTHER_IMAGE, FileKind.PANORAMA);
    List<File> foreign = ofKind(files, FileKind.FOREIGN);
    if (hasModel(files)) {
      models.load(
          modelFiles(files),
          () -> {
            supply(Assets.files(workspace.look()), images);
            maps.place(Files.those(images, AssetParam::isPanorama));
          });
    } else if (!foreign.isEmpty()) {
      // The reader says how to convert it.
      models.load(List.of(foreign.get(0)), () -> {});
    } else if (!models.reloadWith(files) && !supply(Assets.files(workspace.look()), images)) {
      if (images.isEmpty()) {
        models.load(files, () -> {});
      } else {
        maps.place(images);
      }
    }
  }

  private void openLook(File file, List<File> others) {
    if (Files.size(file) > Look.MAX_BYTES) {
      workspace.notices.fail(file.getName() + ": larger than a Look's limit of 1 MB");
      return;
    }
    workspace.activity.read(
        file.getName(),
        Download.read(file),
        bytes -> openProject(LookText.read(bytes.toJavaArray(), file.getName()), others));
  }

  /** A model that comes with a Look is that Look's, even under a name that it does not know. */
  private void openProject(Look given, List<File> files) {
    Look look = given;
    boolean isFile = AssetParam.isFile(look.model());
    if (isFile && hasModel(files) && Assets.find(look.model(), Files.paths(files)) < 0) {
      look =
          look.withModelRenamed(
              Paths.fileName(modelFiles(files).get(0).getName()).replace(':', '-'));
    }
    Map<String, String> ids = new HashMap<>(session.files.known());
    ids.putAll(take(look, Assets.files(look), files));
    workspace.library.open(Work.of(look, ids));
    if (!isFile && hasModel(files)) {
      models.load(modelFiles(files), () -> {});
    } else if (isFile && hasModel(files)) {
      models.warnWhenLoaded();
    }
  }

  /** Not if the files are another model's, which may well have a texture of the same name. */
  private boolean supplyMissing(List<File> files) {
    List<String> missing = session.standIn().missingFiles();
    boolean hasOwnModel =
        session.standIn().lacksModel()
            && Assets.find(workspace.look().model(), Files.paths(files)) >= 0;
    if (hasOwnModel) {
      models.warnWhenLoaded();
    }
    return (hasOwnModel || !hasModel(files)) && supply(missing, files);
  }

  /** Makes these names in the Look stand for the files that have them. False if none does. */
  private boolean supply(List<String> names, List<File> files) {
    Map<String, String> ids = take(session.look(), names, files);
    if (!ids.isEmpty()) {
      session.seal();
      session.replace(session.work().with(session.look(), ids));
      session.seal();
    }
    return !ids.isEmpty();
  }

  /** The ids of the files that these names mean. */
  private Map<String, String> take(Look look, List<String> names, List<File> files) {
    List<File> rest = new ArrayList<>(files);
    Map<String, String> ids = new HashMap<>();
    for (int i = names.size() - 1; i >= 0; i--) {
      String name = names.get(i);
      int found = Assets.find(name, Files.paths(files));
      if (found >= 0) {
        List<File> group = new ArrayList<>(List.of(files.get(found)));
        String main = group.get(0).getName();
        if (name.equals(look.model())) {
          group.addAll(Files.those(modelFiles(rest), path -> !path.equals(main)));
        } else if (Paths.extension(look.model()).equals("glb")) {
          // Any other kind of model may use the same image.
          rest = Files.those(rest, path -> !path.equals(main));
        }
        ids.put(name, session.files.takeOnTrial(Files.array(group), session.work()));
      }
    }
    return ids;
  }

  /** Download sites put the upload's own zip in theirs. */
  private static boolean hasModel(List<File> files) {
    return !ofKind(files, FileKind.MODEL).isEmpty() || !ofKind(files, FileKind.ZIP).isEmpty();
  }

  /** The models first, without what would only be read and stored in vain. */
  private static List<File> modelFiles(List<File> files) {
    List<File> kept = ofKind(files, FileKind.MODEL);
    // A zip beside a model is most often the one that it was unpacked from.
    kept.addAll(kept.isEmpty() ? ofKind(files, FileKind.ZIP) : List.of());
    kept.addAll(ofKind(files, FileKind.IMAGE, FileKind.OTHER_IMAGE, FileKind.OTHER));
    return kept;
  }

  /** Among a model's files there may be JSON of other kinds. */
  private static List<File> looks(List<File> files) {
    return Files.those(
        ofKind(files, FileKind.JSON),
        path ->
            files.size() == 1
                || Tokens.of(Paths.fileName(path).toLowerCase(Locale.ROOT), ". ").contains("look"));
  }

  private static List<File> ofKind(List<File> files, FileKind... kinds) {
    return Files.those(files, path -> List.of(kinds).contains(FileKind.of(path)));
  }
}
