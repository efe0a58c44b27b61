package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Slow;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import halflight.mesh.Mesh;
import halflight.shading.reference.PathTracer;
import halflight.shading.reference.PathTracer.Lighting;
import halflight.shading.reference.PlacedLight;
import halflight.shading.reference.Prisms;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A solid of 36 triangles against the reference's random walk. One bake serves every check. */
@Slow
class ScatteringIT {
  private static final int SIDE = 40;
  private static final double MM_PER_UNIT = 60 / 9.0 * Math.sqrt(206) / 2;
  private static final Mesh BRACKET = Prisms.bracket();
  private static final Look LOOK =
      Looks.of(
          """
          {'model': 'bracket.glb', 'technique': 'translucent', 'placement': {'heightMm': 60},
           'translucent': {'color': '#d8b070', 'volume': 1, 'freePathMm': [5, 3.5, 2], 'scale': 0,
                           'pointGlow': 0, 'ambientGlow': 0, 'specular': 0},
           'camera': {'azimuth': 30, 'elevation': 15, 'distance': 3.4}, 'display': {'toneMap': 'none'},
           'environment': {'zenith': '#fff', 'horizon': '#fff', 'ground': '#fff', 'softbox': 0, 'strips': 0},
           'backdrop': {'type': 'transparent', 'floor': 0}}""");

  /** Suns in front, at the side and behind, and a lamp in the hollow. */
  private static final List<String> LIGHTS =
      List.of(
          "{'azimuth': 60, 'elevation': 40}",
          "{'azimuth': -75, 'elevation': 20}",
          "{'azimuth': -160, 'elevation': 25}",
          "{'type': 'point', 'distance': 0, 'center': [0.3, 0.15, -0.1]}");

  @RegisterExtension final Tab tab = new Tab();

  @Test
  void followsTheRandomWalkInAnyLightAndPose() {
    tab.serve("bracket.glb", turningBracket());
    HalfLight view = tab.openElement("style='width: 40px; height: 40px'").ready();
    view.eval("void el.addEventListener('progress', event => window.baked = event.detail)");
    view.look(LOOK);

    List<Lighting> lightings = new ArrayList<>();
    List<Image> ours = new ArrayList<>();
    for (String light : LIGHTS) {
      Look lit = Looks.of("{'lights': [" + light + "]}");
      lightings.add(new Lighting(List.of(PlacedLight.of(lit.lights().get(0), 0)), 0));
      ours.add(view.set("lights", "[" + light + "]").picture(SIDE));
    }
    assertEquals(1, view.number("baked.fraction"));
    lightings.add(new Lighting(List.of(), 0.8));
    ours.add(view.set("lights", "[]").set("display.ambient", 0.8).picture(SIDE));
    view.set("display.ambient", 0);

    TracedSolid solid = new TracedSolid(BRACKET, LOOK, SIDE);
    List<Image> truths = solid.pictures(lightings, MM_PER_UNIT, 120);
    List<Image> lamberts = solid.pictures(lightings, Double.POSITIVE_INFINITY, 12);
    for (int i = 0; i < truths.size(); i++) {
      double error = BlurredError.of(truths.get(i), ours.get(i), 0.15);
      double lambert = BlurredError.of(truths.get(i), lamberts.get(i), 0.15);
      System.out.printf("lighting %d: error %.1f, Lambert's %.1f%n", i, error, lambert);
      // Under the sky, Lambert with its bounces is close already.
      assertTrue(
          error <= (i < LIGHTS.size() ? lambert / 4 : lambert / 2), "lighting " + i + ": " + error);
    }
    assertTurnsWithItsClip(view, ours.get(2));
    assertLampShinesFromInside(view);
    assertNewMediumShowsBeforeItsBake(view);
  }

  /** With the camera and the light turned as far as the model, nothing has changed. */
  private static void assertTurnsWithItsClip(HalfLight view, Image still) {
    view.set("animation.clip", "'turn'").set("camera.azimuth", 120);
    view.set("lights", "[{'azimuth': -70, 'elevation': 25}]");
    double error = BlurredError.of(still, view.picture("{width: 40, height: 40, time: 1}"), 0.15);
    assertTrue(error < 2, "posed: " + error);
    view.set("animation.clip", "''");
  }

  /** The formula is that of a ball, and so is held only to a fifth of what the walk lets out. */
  private static void assertLampShinesFromInside(HalfLight view) {
    view.set("camera", "{'target': [-0.4, -0.35, 0]}");
    Image lit =
        view.set("lights", "[{'type': 'point', 'distance': 0, 'center': [-0.4, -0.35, 0.05]}]")
            .picture(SIDE);
    double escaping =
        new PathTracer(BRACKET, new Vec3(0.687, 0, 0), Vec3.ONE.times(5 / MM_PER_UNIT))
            .escaping(new Vec3(-0.4, -0.35, 0.05), 0, 2000);
    // The lamp is 0.3 from each of the nearest faces, where its falloff is 0.92.
    assertEquals(
        0.92 * escaping,
        Srgb.decode(lit.at(SIDE / 2, SIDE / 2, Image.RED) / 255.0),
        0.2 * escaping);
    assertTrue(lit.at(SIDE / 2, SIDE / 2, Image.BLUE) < lit.at(SIDE / 2, SIDE / 2, Image.RED) / 4);
  }

  private static void assertNewMediumShowsBeforeItsBake(HalfLight view) {
    view.set("lights", "[" + LIGHTS.get(0) + "]").ready();
    Image changed =
        view.png(
            "(el.set('translucent.color', '#4080f0'), el.renderFrame(), new Promise(done => el.canvas.toBlob(done)))");
    assertTrue(changed.mean(Image.BLUE) > 1.5 * changed.mean(Image.RED));
  }

  /** Its clip turns it a quarter round in the first of two seconds. */
  private static byte[] turningBracket() {
    Glb glb =
        new Glb()
            .attribute("POSITION", 3, BRACKET.positions())
            .attribute("NORMAL", 3, BRACKET.normals());
    float half = (float) Math.sqrt(0.5);
    int times = glb.accessor("SCALAR", 1, 0, 1, 2);
    int turns = glb.accessor("VEC4", 4, 0, 0, 0, 1, 0, half, 0, half, 0, 0, 0, 1);
    String clip =
        """
        'animations': [{'name': 'turn', 'samplers': [{'input': %d, 'output': %d}],
          'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}]}], 'scenes'"""
            .formatted(times, turns);
    return glb.edit("'scenes'", clip).write("{}");
  }
}
