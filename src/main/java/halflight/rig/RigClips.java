package halflight.rig;

import halflight.scene.Bounds;
import halflight.scene.Clip;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** Adds clips to a rig: those that move it, each under a name of its own. */
public final class RigClips {
  private RigClips() {}

  /** The clips' channels count among the rig's nodes. */
  public static Rig add(Rig rig, List<Clip> clips, Consumer<String> warn) {
    boolean[] carriesMesh = carriesMesh(rig);
    List<Rig.MeasuredClip> all = new ArrayList<>(rig.clips());
    Set<String> names = new LinkedHashSet<>();
    all.forEach(known -> names.add(known.clip().name()));
    for (Clip clip : clips) {
      Clip felt = felt(clip, carriesMesh);
      String base = nameOf(clip, all.size());
      if (!isFinite(felt)) {
        warn.accept("The clip " + base + " is left out: a key is NaN or infinite");
      } else if (moves(felt, rig)) {
        all.add(measure(rig, renamed(felt, base, names)));
      }
    }
    return rig.withClips(all);
  }

  /**
   * All of a file's clips, with all their channels, and then the {@code added} ones. Those that
   * {@link #add} kept have the names that it gave them, and the rest have others.
   */
  public static List<Clip> named(Rig rig, List<Clip> own, List<Clip> added) {
    boolean[] carriesMesh = carriesMesh(rig);
    Set<String> names = new LinkedHashSet<>();
    rig.clips().forEach(known -> names.add(known.clip().name()));
    added.forEach(clip -> names.add(clip.name()));
    List<Clip> all = new ArrayList<>();
    int kept = 0;
    for (Clip clip : own) {
      Clip felt = felt(clip, carriesMesh);
      if (kept < rig.clips().size() && isFinite(felt) && moves(felt, rig)) {
        all.add(new Clip(rig.clips().get(kept++).clip().name(), clip.channels(), clip.duration()));
      } else if (isFinite(felt)) {
        all.add(renamed(clip, nameOf(clip, all.size()), names));
      }
    }
    all.addAll(added);
    return all;
  }

  /** With only the channels that a mesh follows. */
  private static Clip felt(Clip clip, boolean[] carriesMesh) {
    List<Clip.Channel> channels = new ArrayList<>(clip.channels());
    channels.removeIf(channel -> !carriesMesh[channel.node()]);
    return new Clip(clip.name(), channels, clip.duration());
  }

  private static boolean isFinite(Clip clip) {
    boolean isFinite = true;
    for (Clip.Channel channel : clip.channels()) {
      isFinite &= Keys.areFinite(channel.times()) && Keys.areFinite(channel.values());
    }
    return isFinite;
  }

  private static boolean moves(Clip clip, Rig rig) {
    boolean moves = false;
    for (Clip.Channel channel : clip.channels()) {
      moves = moves || Keys.differFrom(channel, Keys.ownValue(rig, channel));
    }
    return moves;
  }

  private static String nameOf(Clip clip, int earlier) {
    return clip.name().isBlank() ? "Clip " + (earlier + 1) : clip.name();
  }

  /** Whether each node is a joint, or lies above one, or has morph targets. */
  private static boolean[] carriesMesh(Rig rig) {
    boolean[] carries = new boolean[rig.nodes().size()];
    rig.joints().forEach(joint -> carries[joint.node()] = true);
    for (int node = carries.length - 1; node >= 0; node--) {
      int parent = rig.nodes().get(node).parent();
      if (carries[node] && parent != Node.NONE) {
        carries[parent] = true;
      }
    }
    rig.morphs().forEach(morph -> carries[morph.node()] = true);
    return carries;
  }

  private static Clip renamed(Clip clip, String base, Set<String> taken) {
    String name = base;
    for (int n = 2; !taken.add(name); n++) {
      name = base + " " + n;
    }
    return new Clip(name, clip.channels(), clip.duration());
  }

  private static Rig.MeasuredClip measure(Rig rig, Clip clip) {
    Vector3d up = new Vector3d(0, 1, 0);
    double travel = new RootMotion(rig, clip, up).travel;
    Bounds bounds = sweptBounds(new RigPose(rig, clip, Map.of(), null));
    Bounds inPlace = travel == 0 ? bounds : sweptBounds(new RigPose(rig, clip, Map.of(), up));
    return new Rig.MeasuredClip(clip, bounds, inPlace, travel);
  }

  private static Bounds sweptBounds(RigPose pose) {
    // The box's least corner, then its greatest.
    float[] corners = new float[6];
    Arrays.fill(corners, 0, 3, Float.MAX_VALUE);
    Arrays.fill(corners, 3, 6, -Float.MAX_VALUE);
    pose.sweep(
        points -> {
          for (int i = 0; i < points.length; i++) {
            corners[i % 3] = Math.min(corners[i % 3], points[i]);
            corners[3 + i % 3] = Math.max(corners[3 + i % 3], points[i]);
          }
        });
    return Bounds.of(corners);
  }
}
