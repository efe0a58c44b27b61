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
      List<Clip.Channel> channels = new ArrayList<>();
      boolean isFinite = true;
      boolean moves = false;
      for (Clip.Channel channel : clip.channels()) {
        if (carriesMesh[channel.node()]) {
          channels.add(channel);
          isFinite &= Keys.areFinite(channel.times()) && Keys.areFinite(channel.values());
          moves = moves || Keys.differFrom(channel, Keys.ownValue(rig, channel));
        }
      }
      String base = clip.name().isBlank() ? "Clip " + (all.size() + 1) : clip.name();
      if (!isFinite) {
        warn.accept("The clip " + base + " is left out: a key is NaN or infinite");
      } else if (moves) {
        all.add(measure(rig, new Clip(uniqueName(base, names), channels, clip.duration())));
      }
    }
    return rig.withClips(all);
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

  private static String uniqueName(String base, Set<String> taken) {
    String name = base;
    for (int n = 2; !taken.add(name); n++) {
      name = base + " " + n;
    }
    return name;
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
