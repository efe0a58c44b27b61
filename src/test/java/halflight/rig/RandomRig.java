package halflight.rig;

import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.Material;
import halflight.scene.MorphTarget;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded scene with all that can move: nested nodes, instances, a skin, morphs and any keys. */
final class RandomRig {
  private static final int NODES = 10;
  private static final int VERTICES = 6;
  private static final int TARGETS = 3;
  private static final float[] TIMES = {0.2f, 0.5f, 1, 2};

  private final Random random;

  RandomRig(int seed) {
    random = new Random(seed);
  }

  static Scene scene(List<Node> nodes, List<SkinBinding> skins, List<Clip> clips) {
    Material white = new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0, false, Map.of());
    return new Scene(
        nodes, List.of(new NamedMaterial("White", white)), skins, clips, List.of(), Map.of());
  }

  Scene scene() {
    List<Node> nodes = new ArrayList<>();
    List<Clip.Channel> channels = new ArrayList<>();
    for (int node = 0; node < NODES; node++) {
      boolean isSkinned = node % 3 == 0;
      nodes.add(
          new Node(
              "node " + node,
              random.nextInt(node + 1) - 1,
              transform(),
              true,
              new Geometry("", List.of(primitive(isSkinned))),
              isSkinned ? 0 : Node.NONE,
              new double[] {random.nextDouble()},
              node % 4 == 1 ? List.of(transform(), transform()) : List.of(Transform.IDENTITY)));
      for (Clip.Property property : Clip.Property.values()) {
        if (random.nextBoolean()) {
          channels.add(channel(node, property));
        }
      }
    }
    List<Affine> binds = Stream.generate(() -> transform().toMatrix()).limit(NODES).toList();
    SkinBinding skin = new SkinBinding("", IntStream.range(0, NODES).toArray(), binds);
    return scene(nodes, List.of(skin), List.of(new Clip("All", channels)));
  }

  private Primitive primitive(boolean isSkinned) {
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    attributes.put(Primitive.POSITION, numbers(VERTICES, 3, -1, 1));
    if (random.nextBoolean()) {
      attributes.put(Primitive.NORMAL, numbers(VERTICES, 3, -1, 1));
    }
    for (int set = 0; isSkinned && set < 2; set++) {
      attributes.put(Primitive.JOINTS + set, numbers(VERTICES, 4, 0, NODES));
      attributes.put(Primitive.WEIGHTS + set, numbers(VERTICES, 4, -0.2, 1));
    }
    List<MorphTarget> targets = new ArrayList<>();
    for (int t = 0; t < TARGETS; t++) {
      targets.add(
          new MorphTarget("target " + t, Map.of(Primitive.POSITION, numbers(VERTICES, 3, -1, 1))));
    }
    // Each triangle reads the same when a mirror reverses it, and the first vertex is not used.
    return new Primitive(attributes, new int[] {5, 1, 1, 2, 3, 3, 4, 5, 5}, 0, targets);
  }

  private Clip.Channel channel(int node, Clip.Property property) {
    Clip.Interpolation interpolation = List.of(Clip.Interpolation.values()).get(random.nextInt(3));
    int count = TIMES.length * (interpolation == Clip.Interpolation.CUBIC ? 3 : 1);
    Attribute values =
        switch (property) {
          case TRANSLATION -> numbers(count, 3, -1, 1);
          case SCALE -> numbers(count, 3, 0.6, 1.4);
          case MORPH_WEIGHTS -> numbers(count * TARGETS, 1, -1, 1);
          case ROTATION -> rotations(count);
        };
    return new Clip.Channel(node, property, interpolation, new FloatAttribute(TIMES, 1), values);
  }

  private Transform transform() {
    return new Transform(
        random.doubles(3, -1, 1).toArray(),
        rotation(),
        random.doubles(3, 0.6, 1.4).toArray(),
        new double[0]);
  }

  private double[] rotation() {
    double[] q = random.doubles(4, -1, 1).toArray();
    double length = Math.sqrt(Arrays.stream(q).map(x -> x * x).sum());
    return Arrays.stream(q).map(x -> x / length).toArray();
  }

  private Attribute rotations(int count) {
    return attribute(
        Stream.generate(this::rotation).limit(count).flatMapToDouble(Arrays::stream).toArray(), 4);
  }

  private Attribute numbers(int count, int width, double least, double most) {
    return attribute(random.doubles((long) count * width, least, most).toArray(), width);
  }

  private static Attribute attribute(double[] values, int width) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return new FloatAttribute(floats, width);
  }
}
