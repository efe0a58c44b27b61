package halflight.studio.state.animation;

import halflight.json.Json;
import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Trees;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The Look's {@code animation.files}: other files, whose clips the model plays. */
public final class ClipFiles {
  private static final Address LIST = Clips.SECTION.child(Animation.FILES);

  /** What exporters call a clip that its author did not name. */
  private static final List<String> NO_NAMES =
      List.of("mixamo.com", "take 0", "unreal take", "default take", "armatureaction", "|action");

  private static final List<String> WHOLE_NO_NAMES =
      List.of("take", "animation", "action", "scene");

  private ClipFiles() {}

  /** As the Look names them. */
  public static List<String> names(Look look) {
    return entries(look).stream().map(entry -> entry.get(Animation.FILE)).toList();
  }

  /**
   * With one more file, unless it has that one, and with that file's first clip chosen.
   *
   * @param inFile the file's own names for its clips
   */
  public static Look with(Look look, Clips known, String file, List<String> inFile) {
    int index = names(look).indexOf(file);
    String name =
        index < 0
            ? freeName(look, known, file, inFile)
            : entries(look).get(index).get(Animation.NAME);
    Look added = look;
    if (index < 0) {
      Object entry = Map.of(Animation.FILE.name(), file, Animation.NAME.name(), name);
      added = LIST.child("" + entries(look).size()).set(look, entry);
    }
    return Clips.CLIP.set(added, Animation.clipName(name, inFile.get(0), inFile.size()));
  }

  /** If one of its clips was playing, the first that is left plays. */
  public static Look without(Look look, Clips known, String file) {
    List<Object> kept = new ArrayList<>(Json.list(LIST.read(look), ""));
    kept.removeIf(entry -> Trees.get(entry, List.of(Animation.FILE.name())).equals(file));
    Look removed = LIST.set(look, kept);
    ClipInfo playing = known.playing(look);
    if (playing != null && !playing.file().equals(file)) {
      return removed;
    }
    List<ClipInfo> left = known.all().stream().filter(clip -> !clip.file().equals(file)).toList();
    return Clips.CLIP.read(look).equals("")
        ? removed
        : known.with(removed, left.isEmpty() ? "" : left.get(0).name());
  }

  /** The name of its one clip, if that says anything; else the file's. */
  private static String freeName(Look look, Clips known, String file, List<String> inFile) {
    String own = Paths.fileName(file);
    String base =
        inFile.size() == 1 && isNamed(inFile.get(0))
            ? inFile.get(0)
            : own.substring(0, Math.max(own.lastIndexOf('.'), 1));
    List<String> taken = new ArrayList<>();
    known.all().forEach(clip -> taken.add(clip.name()));
    entries(look).forEach(entry -> taken.add(entry.get(Animation.NAME)));
    String name = base;
    for (int number = 2; taken.contains(name); number++) {
      name = base + " " + number;
    }
    return name;
  }

  private static boolean isNamed(String clip) {
    String name = clip.toLowerCase(Locale.ROOT);
    return !name.isBlank()
        && !WHOLE_NO_NAMES.contains(name)
        && NO_NAMES.stream().noneMatch(name::contains);
  }

  private static List<Values> entries(Look look) {
    return look.get(Look.ANIMATION).items(Animation.FILES);
  }
}
