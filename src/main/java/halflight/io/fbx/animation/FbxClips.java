package halflight.io.fbx.animation;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.json.BadInputException;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Bakes a file's takes to clips, node by node as the scene is built. */
public final class FbxClips {
  private final FbxDocument file;
  private final Map<Take, List<Clip.Channel>> takes = new LinkedHashMap<>();

  /** A take whose curves are damaged is left out, with a warning. */
  public FbxClips(FbxDocument file, Consumer<String> warn) {
    this.file = file;
    Map<FbxObject, FbxCurve> curves = new HashMap<>();
    for (FbxObject stack : file.all("AnimationStack", "")) {
      try {
        Take take =
            new Take(
                stack,
                file,
                curve -> curves.computeIfAbsent(curve, it -> new FbxCurve(it.data, file)));
        if (take.hasCurves) {
          takes.put(take, new ArrayList<>());
        }
        if (take.changesVisibility) {
          warn.accept("Animated visibility is left out");
        }
      } catch (BadInputException e) {
        warn.accept("The take " + stack.name + " is left out: " + e.getMessage());
      }
    }
  }

  public boolean isEmpty() {
    return takes.isEmpty();
  }

  /**
   * Bakes a model's channels, and returns the transforms of the nodes that it needs, from {@code
   * node} on. It needs two only if it ever undoes a parent's scale that differs between axes.
   */
  public List<Transform> place(FbxNode model, int node) {
    double[] rest = model.sample(Take.NONE, 0);
    boolean needsTwo = !isUniform(rest);
    Map<Take, List<KeyBaker.Key>> baked = new LinkedHashMap<>();
    for (Take take : takes.keySet()) {
      List<Take.Input> inputs = model.inputs(take);
      file.arrays.reserve(8);
      if (!inputs.isEmpty()) {
        List<KeyBaker.Key> keys =
            new KeyBaker(take, time -> model.sample(take, time), FbxNode.ROTATION, file.arrays)
                .bake(inputs);
        baked.put(take, keys);
        for (KeyBaker.Key key : keys) {
          needsTwo |= !isUniform(key.values());
        }
      }
    }
    int inner = needsTwo ? node + 1 : node;
    UnaryOperator<double[]> translation = all -> part(all, FbxNode.TRANSLATION, 3);
    UnaryOperator<double[]> rotation = all -> part(all, FbxNode.ROTATION, 4);
    UnaryOperator<double[]> compensation = all -> part(all, FbxNode.COMPENSATION, 3);
    UnaryOperator<double[]> scale =
        needsTwo ? all -> part(all, FbxNode.SCALE, 3) : FbxClips::compensatedScale;
    for (Map.Entry<Take, List<KeyBaker.Key>> entry : baked.entrySet()) {
      Take take = entry.getKey();
      Track track = new Track(take, entry.getValue(), rest);
      track.add(
          node, Clip.Property.TRANSLATION, translation, isKeyed(take, model, Take.TRANSLATION));
      track.add(inner, Clip.Property.ROTATION, rotation, isKeyed(take, model, Take.ROTATION));
      track.add(inner, Clip.Property.SCALE, scale, isKeyed(take, model, Take.SCALING));
      if (needsTwo) {
        track.add(node, Clip.Property.SCALE, compensation, false);
      }
    }
    double[] none = {};
    return needsTwo
        ? List.of(
            new Transform(
                translation.apply(rest),
                Transform.IDENTITY.rotation(),
                compensation.apply(rest),
                none),
            new Transform(new double[3], rotation.apply(rest), scale.apply(rest), none))
        : List.of(
            new Transform(translation.apply(rest), rotation.apply(rest), scale.apply(rest), none));
  }

  /** Bakes the weights of the morph targets of a node's mesh. */
  public void addMorphs(List<BlendChannel> channels, int node) {
    double[] rest = BlendChannel.weights(channels, Take.NONE, 0);
    for (Take take : takes.keySet()) {
      file.arrays.reserve(8.0 * channels.size());
      List<Take.Input> inputs = new ArrayList<>();
      channels.forEach(channel -> inputs.addAll(take.inputs(channel.object, Take.PERCENT)));
      if (!inputs.isEmpty() && rest.length > 0) {
        List<KeyBaker.Key> keys =
            new KeyBaker(take, time -> BlendChannel.weights(channels, take, time), -1, file.arrays)
                .bake(inputs);
        new Track(take, keys, rest).add(node, Clip.Property.MORPH_WEIGHTS, all -> all, true);
      }
    }
  }

  /** In the file's order, without those that drive nothing, and each with a name of its own. */
  public List<Clip> clips() {
    List<Clip> clips = new ArrayList<>();
    Set<String> names = new HashSet<>();
    takes.forEach(
        (take, channels) -> {
          if (!channels.isEmpty()) {
            String base = take.name.isEmpty() ? "Take" : take.name;
            String name = base;
            for (int n = clips.size() + 1; !names.add(name); n++) {
              name = base + " " + n;
            }
            clips.add(new Clip(name, channels));
          }
        });
    return clips;
  }

  private static boolean isKeyed(Take take, FbxNode model, String property) {
    return !take.inputs(model.object, property).isEmpty();
  }

  /** To within the noise that exporters leave in a scale of 1. */
  private static boolean isUniform(double[] sample) {
    double x = sample[FbxNode.COMPENSATION];
    double y = sample[FbxNode.COMPENSATION + 1];
    double z = sample[FbxNode.COMPENSATION + 2];
    return Math.abs(y - x) + Math.abs(z - x) <= 1e-4 * Math.abs(x);
  }

  private static double[] compensatedScale(double[] sample) {
    double[] scale = part(sample, FbxNode.SCALE, 3);
    for (int i = 0; i < 3; i++) {
      scale[i] *= sample[FbxNode.COMPENSATION + i];
    }
    return scale;
  }

  private static double[] part(double[] sample, int from, int length) {
    // In a script, a copy of a range first makes a view, which costs more than these few numbers.
    double[] part = new double[length];
    for (int i = 0; i < length; i++) {
      part[i] = sample[from + i];
    }
    return part;
  }

  /** The samples of one model or mesh in one take, to be split into channels. */
  private final class Track {
    private final List<Clip.Channel> channels;
    private final List<KeyBaker.Key> keys;
    private final double[] rest;

    Track(Take take, List<KeyBaker.Key> keys, double[] rest) {
      channels = takes.getOrDefault(take, List.of());
      this.keys = keys;
      this.rest = rest;
    }

    /**
     * A key with the same value as both its neighbours is dropped, and so is an unkeyed channel at
     * rest.
     */
    void add(int node, Clip.Property property, UnaryOperator<double[]> part, boolean isKeyed) {
      double[] atRest = part.apply(rest);
      int width = atRest.length;
      float[] times = new float[keys.size()];
      float[] values = new float[keys.size() * width];
      boolean isNeeded = isKeyed;
      int count = 0;
      for (KeyBaker.Key key : keys) {
        double[] value = part.apply(key.values());
        boolean isHeld = count >= 2;
        for (int i = 0; i < width; i++) {
          float next = (float) value[i];
          isNeeded |= Math.abs(value[i] - atRest[i]) > 1e-7 * (1 + Math.abs(atRest[i]));
          isHeld =
              isHeld
                  && next == values[(count - 1) * width + i]
                  && next == values[(count - 2) * width + i];
          values[count * width + i] = next;
        }
        count += isHeld ? 0 : 1;
        times[count - 1] = (float) key.time();
      }
      if (isNeeded) {
        channels.add(
            new Clip.Channel(
                node,
                property,
                Clip.Interpolation.LINEAR,
                new FloatAttribute(Arrays.copyOf(times, count), 1),
                new FloatAttribute(
                    Arrays.copyOf(values, count * width),
                    property == Clip.Property.MORPH_WEIGHTS ? 1 : width)));
      }
    }
  }
}
