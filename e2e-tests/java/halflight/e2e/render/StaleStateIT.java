package halflight.e2e.render;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Render targets, shadow maps and GL state outlast a frame, but must not affect the next: an
 * element that returns to its first Look draws the same picture as at first.
 */
final class StaleStateIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 96;

  /** A square two units wide, whose material has its name. */
  private record Square(String name, String alphaMode, String translation) {}

  private static final List<Square> SQUARES =
      List.of(
          new Square("leaves", "MASK", "[0, 0, 0]"),
          new Square("alien leaves", "MASK", "[0, 2, 1]"),
          new Square("planet", "OPAQUE", "[2, 2, 0]"),
          new Square("hair", "BLEND", "[2, 0, 0]"),
          new Square("window", "OPAQUE", "[2, 0, 0.2]"));

  private static final Look FIRST =
      Looks.of(
          """
          {'model': 'squares.glb', 'technique': 'plain', 'backdrop': {'type': 'transparent'},
           'camera': {'distance': 5}, 'lights': [{'azimuth': -20, 'elevation': 30}],
           'display': {'ambient': 0}, 'wind': {'strength': 1},
           'parts': {
             'alien leaves': {'technique': 'alien'},
             'window': {'technique': 'alien',
                        'alien': {'threshold': 0, 'transparency': 1, 'specular': 0}},
             'planet': {'technique': 'planet',
                        'planet': {'shellScale': 1.5, 'rimPower': 0.2, 'unshadowed': 1}}}}""");

  private static HalfLight view;
  private static Image fresh;

  @BeforeAll
  static void open() {
    tab.serve("squares.glb", squares());
    view = tab.openHidden(FIRST);
    fresh = view.picture(SIDE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'camera': {'distance': 1}}",
        "{'camera': {'azimuth': 70, 'target': [0.5, 0.5, 0]}}",
        "{'lights': [{'azimuth': 70, 'elevation': -40}]}",
        "{'placement': {'rotation': [0, 20, 45]}}",
        "{'wind': {'strength': 0}, 'scenery': ['plinth']}",
        "{'model': 'sphere', 'camera': {'elevation': 40}, 'backdrop': {'floor': 1}}"
      })
  void nothingIsLeftOf(String change) {
    Image between = view.look(Looks.over(FIRST, change)).picture(SIDE);

    new Comparison("between", fresh, between).assertUnlike(8, 0.02);
    new Comparison("after " + change, fresh, view.look(FIRST).picture(SIDE)).assertSame();
  }

  @Test
  void nothingIsLeftOfAFrameWhoseShaderFailed() {
    String context = "el.canvas.getContext('webgl2')";
    view.eval(
        """
        (gl => gl.shaderSource = (shader, text) => WebGL2RenderingContext.prototype.shaderSource
          .call(gl, shader, text + (text.includes('ADD(0)') ? '?' : '')))(%s), 0"""
            .formatted(context));
    view.look(Looks.over(FIRST, "{'technique': 'skin', 'camera': {'distance': 1}}"));
    String reason = (String) view.eval("el.toBlob({width: 96, height: 96}).catch(String)");
    view.eval("delete " + context + ".shaderSource");

    assertTrue(reason.contains("did not compile"), reason);
    new Comparison("after a failure", fresh, view.look(FIRST).picture(SIDE)).assertSame();
  }

  @Test
  void whatIsOpaqueInABlendedPartShowsThroughAWindow() {
    Image window = fresh.crop(52, 52, 20, 20);

    assertTrue(window.levels(Image.ALPHA).min().orElseThrow() < 30);
    assertEquals(255, window.levels(Image.ALPHA).max().orElseThrow());
  }

  /** Each has bars whose edges fade. */
  private static byte[] squares() {
    int[] alphas = {0, 90, 255, 255, 160, 0, 0, 0};
    return Glb.square()
        .image(Image.paint(32, 4, (x, y) -> (alphas[x / 2 % 8] << Image.ALPHA) | 0xffffff).png())
        .edit("'nodes': [0]", "'nodes': [" + each(Integer::toString) + "]")
        .edit(
            "{'mesh': 0}",
            each(i -> "{'mesh': %d, 'translation': %s}".formatted(i, SQUARES.get(i).translation)))
        .edit(
            "{'primitives': [{'attributes': {'POSITION': 0,'TEXCOORD_0': 1}, 'material': 0}]}",
            each(
                i ->
                    "{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': %d}]}"
                        .formatted(i)))
        .write(
            each(
                i ->
                    """
                    {'name': '%s', 'alphaMode': '%s', 'pbrMetallicRoughness':
                      {'metallicFactor': 0, 'baseColorTexture': {'index': 0}}}"""
                        .formatted(SQUARES.get(i).name, SQUARES.get(i).alphaMode)));
  }

  private static String each(IntFunction<String> json) {
    return IntStream.range(0, SQUARES.size()).mapToObj(json).collect(joining(", "));
  }
}
