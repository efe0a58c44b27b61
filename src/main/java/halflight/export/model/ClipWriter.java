package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.scene.Attribute;
import halflight.scene.Clip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Clips as glTF's animations, with what other formats allow and glTF does not put right. */
final class ClipWriter {
  /** One of the file's nodes that a channel drives, and how many numbers it takes for a key. */
  private record Target(int node, int width, Clip.Channel channel) {}

  /** Equal to another of the same times, so that channels share an accessor. */
  private static final class Times {
    final float[] seconds;

    Times(float[] seconds) {
      this.seconds = seconds;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Times times && Arrays.equals(seconds, times.seconds);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(seconds);
    }
  }

  private final GltfBuilder file;
  private final Accessors accessors;
  private final Map<Integer, List<NodeWriter.Morphed>> morphed;
  private final Map<Times, Integer> inputs = new HashMap<>();

  ClipWriter(
      GltfBuilder file, Accessors accessors, Map<Integer, List<NodeWriter.Morphed>> morphed) {
    this.file = file;
    this.accessors = accessors;
    this.morphed = morphed;
  }

  void add(Clip clip) {
    List<Object> channels = new ArrayList<>();
    List<Object> samplers = new ArrayList<>();
    List<Target> targets = targets(clip);
    boolean endsEarly =
        targets.stream().allMatch(each -> end(each.channel) < clip.duration() - 1e-6);
    for (Target target : targets) {
      Clip.Property property = target.channel.property();
      String path =
          property == Clip.Property.MORPH_WEIGHTS
              ? "weights"
              : property.name().toLowerCase(Locale.ROOT);
      channels.add(
          object("sampler", samplers.size(), "target", object("node", target.node, "path", path)));
      // glTF's clips end at their last key, so one channel holds its value until this one's end.
      samplers.add(sampler(target, endsEarly && samplers.isEmpty() ? clip.duration() : 0));
    }
    if (!channels.isEmpty()) {
      file.add(
          "animations", object("name", clip.name(), "channels", channels, "samplers", samplers));
    }
  }

  /** Of two channels on one property the later wins, as in the viewer. */
  private List<Target> targets(Clip clip) {
    Map<String, Target> targets = new LinkedHashMap<>();
    for (Clip.Channel channel : clip.channels()) {
      if (channel.property() == Clip.Property.MORPH_WEIGHTS) {
        for (NodeWriter.Morphed mesh : morphed.getOrDefault(channel.node(), List.of())) {
          targets.put(
              "weights" + mesh.node(), new Target(mesh.node(), mesh.targetCount(), channel));
        }
      } else {
        int width = channel.property() == Clip.Property.ROTATION ? 4 : 3;
        targets.put(
            channel.property().name() + channel.node(), new Target(channel.node(), width, channel));
      }
    }
    return new ArrayList<>(targets.values());
  }

  private Map<String, Object> sampler(Target target, double heldUntil) {
    Clip.Channel channel = target.channel;
    int given = channel.times().count;
    int keys = heldUntil > 0 ? given + 1 : given;
    // A spline needs two keys.
    boolean isCubic = channel.interpolation() == Clip.Interpolation.CUBIC && given > 1;
    float[] times = new float[keys];
    int elements = isCubic ? 3 : 1;
    float[] values = new float[keys * elements * target.width];
    for (int key = 0; key < keys; key++) {
      float time = (float) (key < given ? channel.times().get(key, 0) : heldUntil);
      // Times must rise. Two keys at one time, as in a cut, are a float's step apart.
      float least = key == 0 ? 0 : Math.max(Math.nextUp(times[key - 1]), Float.MIN_NORMAL);
      times[key] = time > least && time < Float.MAX_VALUE ? time : least;
      for (int element = 0; element < elements; element++) {
        boolean isValue = !isCubic || element == 1;
        boolean isHeld = heldUntil > 0 && (key == given || (key == given - 1 && element == 2));
        if (isValue || !isHeld) {
          double[] own = element(target, Math.min(key, given - 1), isCubic ? element : 1);
          if (isValue && channel.property() == Clip.Property.ROTATION) {
            own = NodeWriter.unitQuaternion(own);
          }
          for (int c = 0; c < own.length; c++) {
            values[(key * elements + element) * own.length + c] = (float) own[c];
          }
        }
      }
    }
    boolean isMorph = channel.property() == Clip.Property.MORPH_WEIGHTS;
    return object(
        "input",
        inputs.computeIfAbsent(new Times(times), unused -> accessors.times(times)),
        "output",
        accessors.data(values, isMorph ? 1 : target.width),
        "interpolation",
        isCubic
            ? "CUBICSPLINE"
            : channel.interpolation() == Clip.Interpolation.STEP ? "STEP" : "LINEAR");
  }

  /** A key's tangent in, value or tangent out: 0, 1 or 2. A target with no weight has 0. */
  private static double[] element(Target target, int key, int which) {
    Clip.Channel channel = target.channel;
    Attribute values = channel.values();
    int elements = channel.interpolation() == Clip.Interpolation.CUBIC ? 3 : 1;
    int element = elements == 3 ? 3 * key + which : key;
    int run = values.count / (elements * channel.times().count);
    double[] own = new double[target.width];
    for (int c = 0; c < own.length; c++) {
      double value =
          channel.property() != Clip.Property.MORPH_WEIGHTS
              ? values.get(element, c)
              : c < run ? values.get(element * run + c, 0) : 0;
      own[c] = Math.abs(value) < Float.MAX_VALUE ? value : 0;
    }
    return own;
  }

  private static double end(Clip.Channel channel) {
    return channel.times().get(channel.times().count - 1, 0);
  }
}
