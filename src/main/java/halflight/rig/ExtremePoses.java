package halflight.rig;

import halflight.scene.ChannelSampler;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.geometry.Vectors;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/**
 * A few poses that between them uncover what a rig's own pose hides. In each, every joint is at an
 * extreme of its own clips, and morphs that move different vertices are full on.
 */
public final class ExtremePoses {
  private static final int COUNT = 2;

  /** How many of a channel's keys are tried. */
  private static final int MOST_KEYS = 64;

  /** These uncover the most, though a cheek or an eyeball may move more vertices. */
  private static final List<String> LID_AND_JAW_WORDS = List.of("blink", "close", "open");

  private static final double LID_AND_JAW_FACTOR = 10;
  private static final double MOST_OVERLAP = 0.2;

  private final Rig rig;

  /** By node and property: the values that it has been given so far, its own first. */
  private final Map<Integer, List<double[]>> taken = new LinkedHashMap<>();

  /** The morphs that are yet to be used, the most revealing first. */
  private final List<Target> targets;

  /** The morphs of one name. */
  private static final class Target {
    final String name;
    final List<Integer> vertices = new ArrayList<>();
    double score;

    Target(String name) {
      this.name = name;
    }
  }

  private ExtremePoses(Rig rig, IntToDoubleFunction hiddenShare) {
    this.rig = rig;
    Map<String, Target> byName = new LinkedHashMap<>();
    RigVertices all = rig.vertices();
    int stride = 1 + all.morphs().length / 200_000;
    for (int vertex = 0; vertex < all.count(); vertex += stride) {
      for (int i = all.offsetStarts()[vertex]; i < all.offsetStarts()[vertex + 1]; i++) {
        Target target =
            byName.computeIfAbsent(rig.morphs().get(all.morphs()[i]).name(), Target::new);
        int at = RigVertices.OFFSET_STRIDE * i;
        target.vertices.add(vertex);
        target.score +=
            hiddenShare.applyAsDouble(vertex)
                * Math.sqrt(Vectors.dot(all.offsets(), at, all.offsets(), at));
      }
    }
    targets = new ArrayList<>(byName.values());
    for (Target target : targets) {
      for (String word : LID_AND_JAW_WORDS) {
        target.score *=
            target.name.toLowerCase(Locale.ROOT).contains(word) ? LID_AND_JAW_FACTOR : 1;
      }
    }
    targets.sort((a, b) -> Double.compare(b.score, a.score));
  }

  /** {@code hiddenShare} gives the share of the sky that a vertex cannot see in the own pose. */
  public static List<RigPose> of(Rig rig, IntToDoubleFunction hiddenShare) {
    ExtremePoses chooser = new ExtremePoses(rig, hiddenShare);
    List<RigPose> poses = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      // A single joint moves the whole mesh as one, which uncovers nothing.
      List<Clip.Channel> channels = rig.joints().size() > 1 ? chooser.nextKeys() : List.of();
      Map<String, Double> weights = chooser.nextWeights();
      if (!channels.isEmpty() || !weights.isEmpty()) {
        poses.add(new RigPose(rig, new Clip("", channels), weights, null));
      }
    }
    return poses;
  }

  /** For each translation and rotation, the key that lies farthest from those that it has had. */
  private List<Clip.Channel> nextKeys() {
    Map<Integer, Clip.Channel> farthest = new LinkedHashMap<>();
    Map<Integer, Double> distances = new LinkedHashMap<>();
    for (Rig.MeasuredClip measured : rig.clips()) {
      for (Clip.Channel channel : measured.clip().channels()) {
        boolean isRotation = channel.property() == Clip.Property.ROTATION;
        if (!isRotation && channel.property() != Clip.Property.TRANSLATION) {
          continue;
        }
        int id = 2 * channel.node() + (isRotation ? 1 : 0);
        List<double[]> earlier =
            taken.computeIfAbsent(
                id, unused -> new ArrayList<>(List.of(Keys.ownValue(rig, channel))));
        ChannelSampler sampler = new ChannelSampler(channel);
        double[] value = new double[sampler.width];
        for (int key = 0;
            key < channel.times().count;
            key += 1 + channel.times().count / MOST_KEYS) {
          sampler.sample(channel.times().get(key, 0), value);
          double distance = leastDistance(value, earlier, isRotation);
          if (distance > distances.getOrDefault(id, Keys.ROUNDING)) {
            distances.put(id, distance);
            farthest.put(id, held(channel, value));
          }
        }
      }
    }
    farthest.forEach(
        (id, channel) -> Objects.requireNonNull(taken.get(id)).add(Keys.firstValue(channel)));
    return new ArrayList<>(farthest.values());
  }

  private Map<String, Double> nextWeights() {
    boolean[] isMoved = new boolean[rig.vertices().count()];
    Map<String, Double> weights = new LinkedHashMap<>();
    for (Target target : new ArrayList<>(targets)) {
      int shared = 0;
      for (int vertex : target.vertices) {
        shared += isMoved[vertex] ? 1 : 0;
      }
      if (shared <= MOST_OVERLAP * target.vertices.size()) {
        target.vertices.forEach(vertex -> isMoved[vertex] = true);
        weights.put(target.name, 1.0);
        targets.remove(target);
      }
    }
    return weights;
  }

  private static double leastDistance(double[] value, List<double[]> others, boolean isRotation) {
    double least = Double.POSITIVE_INFINITY;
    for (double[] other : others) {
      // A quaternion and its negative are one rotation.
      for (int sign = isRotation ? -1 : 1; sign <= 1; sign += 2) {
        double sum = 0;
        for (int i = 0; i < other.length; i++) {
          sum += (value[i] - sign * other[i]) * (value[i] - sign * other[i]);
        }
        least = Math.min(least, Math.sqrt(sum));
      }
    }
    return least;
  }

  private static Clip.Channel held(Clip.Channel channel, double[] value) {
    float[] key = new float[value.length];
    for (int i = 0; i < key.length; i++) {
      key[i] = (float) value[i];
    }
    return new Clip.Channel(
        channel.node(),
        channel.property(),
        Clip.Interpolation.STEP,
        new FloatAttribute(new float[1], 1),
        new FloatAttribute(key, key.length));
  }
}
