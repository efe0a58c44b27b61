package halflight.export.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Look;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Two vertices, one above the other, against the table in {@code exports/layout.md}. */
final class VertexLayoutTest {
  private static final byte[] NONE = {};
  private static final byte[] BLACK_AND_HALF_RED = {0, 0, 0, -1, (byte) 188, 0, 0, -1};

  @Test
  void everyNumberIsWhereTheTableSays() {
    short[] bake = new short[2 * Bake.STRIDE];
    for (int i = 0; i < Bake.STRIDE; i++) {
      bake[Bake.STRIDE + i] = (short) (Bake.ONE * (i + 1) / 100);
    }
    byte[] sway = {0, 0, 0, 0, 51, 102, -1, (byte) 200};
    float[] expected = {
      0, 0, .1f, .11f, .01f, .02f, .03f, .04f, .05f, .06f, .07f, .08f, .09f, .2f, .4f, 200.5f
    };

    assertArrayEquals(expected, top(Look.DEFAULT, model(NONE, sway, new Bake(bake))), 1e-4f);
  }

  @Test
  void aPartWithMapsOnMoreUvsHasThemInPlaceOfTheFinerBounce() {
    short[] bake = new short[2 * Bake.STRIDE];
    for (int i = 0; i < Bake.STRIDE; i++) {
      bake[Bake.STRIDE + i] = (short) (Bake.ONE * (i + 1) / 100);
    }
    float[] positions = {0, -1, 0, 0, 1, 0};
    float[] moreUvs = {0, 0, 0, 0, 5, 6, 7, 8};
    Mesh mesh =
        new Mesh(
            positions,
            positions,
            new float[4],
            NONE,
            new byte[8],
            new int[] {0, 1, 1},
            moreUvs,
            new float[0]);
    Map<String, Texture> maps = Map.of("normal", Texture.builtIn("bark-normal").withUvSet(2));
    Part part = new Part("Part", 0, 3, new Material(new float[4], 0, 1, 1, 0, false, maps));
    Model model =
        new Model(mesh, List.of(part), new Bake(bake), new double[] {0, 2, 0}, 1, List.of());

    float[] moved = {0, 0, .1f, .11f, 5, 6, 7, 8, .01f, .02f, .03f, .04f, .09f, 0, 0, 0};
    assertArrayEquals(moved, top(Look.DEFAULT, model), 1e-4f);
    assertArrayEquals(moved, top(Look.DEFAULT.with("maps.normal", "mine.png"), model), 1e-4f);
    assertEquals(.01f, top(Look.DEFAULT.with("maps.normal", "none"), model)[4], 1e-4f);
  }

  @Test
  void withoutABakeOrWeightsItIsThickAndOpenAndBendsByHeight() {
    float[] expected = {0, 0, .5f, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0};
    Model bare = model(NONE, NONE, Bake.NONE);
    assertArrayEquals(expected, top(Look.DEFAULT, bare));

    expected[13] = 0;
    assertArrayEquals(expected, top(Look.DEFAULT.with("placement.rotation.0", 180.0), bare));
  }

  @Test
  void vertexColorsMayBeWindOrOcclusion() {
    Model painted = model(BLACK_AND_HALF_RED, NONE, Bake.NONE);
    float[] wind = top(Look.DEFAULT.with("vertexColor", "wind"), painted);
    float[] occlusion = top(Look.DEFAULT.with("vertexColor", "occlusion"), painted);

    assertArrayEquals(
        new float[] {1, .5f, .5f, 1},
        new float[] {wind[3], wind[13], occlusion[3], occlusion[13]},
        0.01f);
  }

  private static float[] top(Look look, Model model) {
    float[] values = new float[2 * VertexLayout.UV_SETS];
    for (int set = 0; set < VertexLayout.UV_SETS; set++) {
      System.arraycopy(new VertexLayout(look, model).uvSet(set), 2, values, 2 * set, 2);
    }
    return values;
  }

  private static Model model(byte[] colors, byte[] sway, Bake bake) {
    float[] positions = {0, -1, 0, 0, 1, 0};
    Mesh mesh = new Mesh(positions, positions, new float[0], colors, sway, new int[0]);
    return new Model(mesh, List.of(), bake, new double[] {0, 2, 0}, 0, List.of());
  }
}
