package halflight.rig;

import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the morph keys of one rig's clips drive another's morph targets of the same names. */
final class MorphMatch {
  private MorphMatch() {}

  /** Each of the model's meshes follows the channel that has most of its targets. */
  static List<Clip.Channel> channels(Clip clip, Rig source, Rig model) {
    Map<Integer, List<String>> keyed = namesByNode(source);
    List<Clip.Channel> channels = new ArrayList<>();
    for (Map.Entry<Integer, List<String>> mesh : namesByNode(model).entrySet()) {
      Clip.Channel best = null;
      int most = 0;
      for (Clip.Channel channel : clip.channels()) {
        int shared = 0;
        for (String name : keyed.getOrDefault(channel.node(), List.of())) {
          shared += mesh.getValue().contains(name) ? 1 : 0;
        }
        if (channel.property() == Clip.Property.MORPH_WEIGHTS && shared > most) {
          best = channel;
          most = shared;
        }
      }
      if (best != null) {
        int node = mesh.getKey();
        double[] own = model.nodes().get(node).morphWeights();
        channels.add(
            mapped(best, keyed.getOrDefault(best.node(), List.of()), node, mesh.getValue(), own));
      }
    }
    return channels;
  }

  /** A target that the channel lacks keeps its {@code own} weight. */
  private static Clip.Channel mapped(
      Clip.Channel channel, List<String> from, int node, List<String> to, double[] own) {
    boolean isCubic = channel.interpolation() == Clip.Interpolation.CUBIC;
    int elements = channel.times().count * (isCubic ? 3 : 1);
    int run = channel.values().count / elements;
    float[] values = new float[elements * to.size()];
    for (int target = 0; target < to.size(); target++) {
      int place = from.indexOf(to.get(target));
      for (int i = 0; i < elements; i++) {
        boolean isTangent = isCubic && i % 3 != 1;
        double kept = isTangent || target >= own.length ? 0 : own[target];
        values[i * to.size() + target] =
            (float) (place >= 0 && place < run ? channel.values().get(i * run + place, 0) : kept);
      }
    }
    return new Clip.Channel(
        node,
        channel.property(),
        channel.interpolation(),
        channel.times(),
        new FloatAttribute(values, 1));
  }

  /** In the order of each node's targets. */
  private static Map<Integer, List<String>> namesByNode(Rig rig) {
    Map<Integer, List<String>> names = new LinkedHashMap<>();
    for (Rig.Morph morph : rig.morphs()) {
      names.computeIfAbsent(morph.node(), unused -> new ArrayList<>()).add(morph.name());
    }
    return names;
  }
}
