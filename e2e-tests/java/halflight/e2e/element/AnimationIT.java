package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Clips and morphs on the GPU, against the same poses made in other ways. */
final class AnimationIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 128;
  private static final int JOINTS = 1000;
  private static final int TARGETS = 200;

  /** Each joint's twist about Y at the clip's end, as half an angle. */
  private static final double TWIST = 0.0012;

  private static final String WHITE =
      "{'name': 'Body', 'doubleSided': true, 'pbrMetallicRoughness': {'metallicFactor': 0}}";

  /** So dark that it bounces no light to speak of, since two poses are baked differently. */
  private static final String DARK =
      WHITE.replace("0}", "0, 'baseColorFactor': [0.02, 0.02, 0.02, 1]}");

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.serve("ribbon.glb", ribbon(false));
    tab.serve("twisted.glb", ribbon(true));
    tab.serve("bowl.glb", bowl());
    view = tab.openElement("");
  }

  @Test
  void aThousandJointsAndTwoHundredTargetsDrawAsTheMergeOfThatPoseDoes() {
    view.look(
        "{'model': 'twisted.glb', 'technique': 'plain', 'display': {'ambient': 0},"
            + " 'camera': {'azimuth': 40, 'distance': 2.5}, 'lights': [{'intensity': 16, 'shadow': false}]}");
    Image merged = view.picture(SIDE);
    assertEquals(
        "Twist 2 200 last",
        view.eval(
            "el.loadModel('ribbon.glb').then(({clips: [clip], morphs}) =>"
                + " [clip.name, clip.duration, morphs.length, morphs.at(-1)].join(' '))"));
    Image own = view.picture(SIDE);
    view.set("animation", "{'clip': 'Twist', 'speed': 2}").set("morphs.last", 0.5);
    view.eval("el.time = 1.5");
    new Comparison("posed", merged, view.picture(SIDE)).assertAlike(3, 0.995);
    new Comparison("moved", own, merged).assertUnlike(20, 0.02);
    // A pick leaves the mesh bound while its posed vertices are freed.
    view.eval("void el.pick(32, 32)");
    view.set("animation.clip", "''").set("morphs", "{}").eval("el.renderFrame()");
    new Comparison("own pose again", own, view.picture(SIDE)).assertSame();
  }

  /**
   * A clip that turns the model, with the Look turning it back, must leave every detail as it was.
   */
  @Test
  void poresShadowsAndBakedBounceTurnWithTheSkin() {
    view.look(
        "{'model': 'bowl.glb', 'placement': {'heightMm': 12}, 'camera': {'distance': 3},"
            + " 'lights': [{'azimuth': 65, 'elevation': 20}]}");
    Image own = view.picture(SIDE);
    view.set("animation.clip", "'Turn'").set("placement.rotation", "[0, -90, 0]");
    view.eval("el.time = 1");
    new Comparison("turned", own, view.picture(SIDE)).assertAlike(3, 0.995);
  }

  @Test
  void thePickTheFloorAndTheShadowFollowAWalkUnlessItIsInPlace() {
    view.look(
        "{'model': 'bowl.glb', 'technique': 'plain', 'backdrop': {'floor': 1},"
            + " 'camera': {'distance': 6, 'elevation': 30}, 'lights': [{'elevation': 60}]}");
    Image own = view.picture(SIDE);
    view.set("animation.clip", "'Walk'").eval("el.time = 1");
    assertEquals(null, view.ready().eval("el.pick(32, 32)"));
    // The bowl's half diagonal is 1.5, and the clip has carried it 9 along and 3 down.
    view.set("camera.target", "[6, -2, 0]");
    new Comparison("walked", own, view.picture(SIDE)).assertMeanWithin(0.3);
    assertEquals(6, view.number("(await el.pick(32, 32)).point[0]"), 0.05);
    view.set("animation.inPlace", true).set("camera.target", "[0, -2, 0]");
    new Comparison("in place", own, view.picture(SIDE)).assertMeanWithin(0.3);
  }

  /** A bowl that opens toward +Z, 2 wide and high and 1 deep. Both clips take 2 s. */
  private static byte[] bowl() {
    int side = 12;
    Glb file =
        grid(
            side,
            side,
            (u, v) ->
                new double[] {
                  2 * u - 1, 2 * v - 1, 2 * ((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5)) - 0.5
                });
    int times = file.accessor("SCALAR", 1, 0, 2);
    String clips =
        clip(
                "Turn",
                sampler(times, file.accessor("VEC4", 4, 0, 0, 0, 1, 0, 0.9999999f, 0, 0.0001f)),
                channel(0, 0, "rotation"))
            + ","
            + clip(
                "Walk",
                sampler(times, file.accessor("VEC3", 3, 0, -3, 0, 18, -3, 0)),
                channel(0, 0, "translation"));
    return file.edit(
            "'nodes': [{'mesh': 0}]", "'nodes': [{'mesh': 0}], 'animations': [" + clips + "]")
        .write(WHITE);
  }

  /**
   * A strip up a row of joints, eight to a vertex. If it {@code isTwisted}, its own pose is that of
   * the other's clip halfway through. A still node's specks give both the same box.
   */
  private static byte[] ribbon(boolean isTwisted) {
    int rows = 60;
    Glb file = grid(1, rows, (u, v) -> new double[] {u, 2 * v, 0});
    int vertices = 2 * (rows + 1);
    for (int set = 0; set < 2; set++) {
      int first = 4 * set;
      file.attribute(
          "JOINTS_" + set,
          4,
          floats(4 * vertices, i -> Math.min(i / 8 * 16 + 5 * (first + i % 4), JOINTS - 1)));
      file.attribute("WEIGHTS_" + set, 4, floats(4 * vertices, i -> (1 + first + i % 4) / 36.0));
    }
    int binds =
        file.accessor(
            "MAT4",
            16,
            floats(16 * JOINTS, i -> i % 16 == 13 ? -0.002 * (i >> 4) : i % 16 % 5 == 0 ? 1 : 0));
    String targets =
        join(
            TARGETS,
            t ->
                "{'POSITION': %d}"
                    .formatted(
                        file.accessor(
                            "VEC3",
                            3,
                            floats(
                                3 * vertices, i -> i % 3 == 2 && i / 6 == t % rows ? 0.04 : 0))));
    String names = join(TARGETS, t -> t == TARGETS - 1 ? "'last'" : "'t" + t + "'");
    String weights =
        join(TARGETS, t -> !isTwisted ? "0" : t == TARGETS - 1 ? "0.5" : "" + 0.25 * (t % 3));
    double half = isTwisted ? TWIST / 2 : 0;

    String joints =
        join(
            JOINTS,
            j ->
                "{'translation': [0, %s, 0], 'rotation': [0, %s, 0, %s]}"
                    .formatted(0.002 * j, Math.sin(half * j), Math.cos(half * j)));
    int times = file.accessor("SCALAR", 1, 0, 2);
    String samplers =
        join(
                JOINTS,
                j ->
                    sampler(
                        times,
                        file.accessor(
                            "VEC4",
                            4,
                            0,
                            0,
                            0,
                            1,
                            0,
                            (float) Math.sin(TWIST * j),
                            0,
                            (float) Math.cos(TWIST * j))))
            + ","
            + sampler(
                times,
                file.accessor(
                    "SCALAR",
                    1,
                    floats(2 * TARGETS, i -> i < TARGETS ? 0 : 0.5 * ((i - TARGETS) % 3))));
    String channels =
        join(JOINTS, j -> channel(j, j + 2, "rotation")) + "," + channel(JOINTS, 0, "weights");
    int specks = file.accessor("VEC3", 3, -1, -1, -1, -1, -1, -1, 2, 3, 1);
    return file.edit(
            "'scenes': [{'nodes': [0]}]",
            "'scenes': [{'nodes': [%s]}]".formatted(join(JOINTS + 2, n -> "" + n)))
        .edit(
            "'nodes': [{'mesh': 0}]",
            "'nodes': [{'mesh': 0, 'skin': 0}, {'mesh': 1}, %s], 'animations': [%s], 'skins': [{'joints': [%s], 'inverseBindMatrices': %d}]"
                .formatted(
                    joints,
                    clip("Twist", samplers, channels),
                    join(JOINTS, j -> "" + (j + 2)),
                    binds))
        .edit(
            "'material': 0}]}]",
            "'material': 0, 'targets': [%s]}], 'weights': [%s], 'extras': {'targetNames': [%s]}}, {'primitives': [{'attributes': {'POSITION': %d}, 'material': 0}]}]"
                .formatted(targets, weights, names, specks))
        .write(DARK);
  }

  private interface Patch {
    double[] at(double u, double v);
  }

  /** Every normal is +Z, whatever its shape. */
  private static Glb grid(int columns, int rows, Patch patch) {
    int across = columns + 1;
    int[] corners = {0, 1, across + 1, 0, across + 1, across};
    return new Glb()
        .attribute(
            "POSITION",
            3,
            floats(
                3 * across * (rows + 1),
                i ->
                    patch
                        .at(
                            (double) (i / 3 % across) / columns,
                            (double) Math.floorDiv(i / 3, across) / rows)[i % 3]))
        .attribute("NORMAL", 3, floats(3 * across * (rows + 1), i -> i % 3 == 2 ? 1 : 0))
        .indices(
            IntStream.range(0, 6 * columns * rows)
                .map(i -> i / 6 / columns * across + i / 6 % columns + corners[i % 6])
                .toArray());
  }

  private static float[] floats(int count, IntToDoubleFunction value) {
    float[] floats = new float[count];
    for (int i = 0; i < count; i++) {
      floats[i] = (float) value.applyAsDouble(i);
    }
    return floats;
  }

  private static String join(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
  }

  private static String clip(String name, String samplers, String channels) {
    return "{'name': '%s', 'samplers': [%s], 'channels': [%s]}".formatted(name, samplers, channels);
  }

  private static String sampler(int times, int values) {
    return "{'input': %d, 'output': %d}".formatted(times, values);
  }

  private static String channel(int sampler, int node, String path) {
    return "{'sampler': %d, 'target': {'node': %d, 'path': '%s'}}".formatted(sampler, node, path);
  }
}
