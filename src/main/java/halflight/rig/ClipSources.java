package halflight.rig;

import halflight.json.BadInputException;
import halflight.look.Animation;
import halflight.scene.Clip;
import halflight.scene.Node;
import halflight.scene.retarget.JointMatch;
import halflight.scene.retarget.Retargeter;
import java.util.ArrayList;
import java.util.List;

/**
 * A model's rig, with the clips that other files have added to it.
 *
 * @param files for each clip, the Look's name for its file; empty for the model's own
 * @param warnings about the clips and joints that were left out
 */
public record ClipSources(Rig rig, List<String> files, List<String> warnings) {
  public static ClipSources own(Rig rig) {
    List<String> files = new ArrayList<>();
    rig.clips().forEach(clip -> files.add(""));
    return new ClipSources(rig, files, List.of());
  }

  /** With the clips of a file, under the name that the Look gives them. */
  public ClipSources with(Rig source, String file, String name) {
    List<String> told = new ArrayList<>(warnings);
    List<Clip> moved = new ArrayList<>();
    try {
      List<Clip> clips = clips(source);
      List<String> needed = animatedJoints(source);
      // A face's performance may move morph targets alone.
      boolean isOfMorphs = needed.isEmpty() && sharesMorphs(source);
      String lack = isOfMorphs ? "" : JointMatch.check(needed, joints(rig));
      if (!lack.isEmpty()) {
        told.add(file + ": " + lack);
      }
      Retargeter retargeter =
          isOfMorphs ? null : new Retargeter(source.nodes(), clips, rig.nodes());
      for (Clip clip : clips) {
        List<Clip.Channel> channels = MorphMatch.channels(clip, source, rig);
        channels.addAll(retargeter == null ? List.of() : retargeter.channels(clip));
        moved.add(
            new Clip(
                Animation.clipName(name, clip.name(), clips.size()), channels, clip.duration()));
      }
    } catch (BadInputException refusal) {
      told.add(refusal.in(file).getMessage());
    }
    Rig larger = RigClips.add(rig, moved, warning -> told.add(file + ": " + warning));
    List<String> sources = new ArrayList<>(files);
    while (sources.size() < larger.clips().size()) {
      sources.add(file);
    }
    return new ClipSources(larger, sources, told);
  }

  /** The names of the nodes that a clip could move. */
  public static List<String> joints(Rig rig) {
    List<String> names = new ArrayList<>();
    for (Node node : rig.nodes()) {
      names.add(node.name());
    }
    return names;
  }

  /** The names of those that its clips do move. */
  public static List<String> animatedJoints(Rig rig) {
    return JointMatch.needed(rig.nodes(), clips(rig));
  }

  private boolean sharesMorphs(Rig source) {
    List<String> names = source.morphNames();
    return names.removeAll(rig.morphNames());
  }

  private static List<Clip> clips(Rig rig) {
    List<Clip> clips = new ArrayList<>();
    rig.clips().forEach(measured -> clips.add(measured.clip()));
    return clips;
  }
}
