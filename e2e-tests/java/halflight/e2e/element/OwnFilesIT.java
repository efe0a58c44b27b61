package halflight.e2e.element;

import static halflight.e2e.support.Image.BLUE;
import static halflight.e2e.support.Image.GREEN;
import static halflight.e2e.support.Image.RED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.io.hdr.Radiance;
import halflight.look.Look;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A user's panorama, and the uses of a model's vertex colours. */
class OwnFilesIT {
  private static final int SIDE = 64;
  private static final int MIDDLE = SIDE / 2;

  /** Linear 0.25 and 0.5, in sRGB. */
  private static final int QUARTER = 137;

  private static final int HALF = 188;

  @RegisterExtension static final Tab tab = new Tab();

  @Test
  void panoramaThatALookNamesLightsMirrorsAndStandsBehind() {
    // Red to the left of the middle, green to its right, and blue over the upper half.
    tab.serve(
        "looks/Room.HDR",
        Radiance.file(
            64,
            32,
            true,
            (x, y) -> new double[] {x < 32 ? .5 : 0, x < 32 ? 0 : .5, y < 16 ? .5 : 0}));
    tab.serve(
        "looks/a.look.json",
        """
        {"model": "sphere", "technique": "plain", "plain": {"specular": 0}, "lights": [],
         "camera": {"distance": 2, "fov": 60}, "environment": {"map": "Room.HDR"},
         "backdrop": {"type": "environment"}, "display": {"ambient": 1, "toneMap": "none"}}""");
    HalfLight view = tab.openElement("hidden look=looks/a.look.json");
    view.set("maps.color", "'none'");
    Image lit = view.picture(SIDE);
    assertColor(lit, 2, 2, HALF, 0, HALF);
    assertColor(lit, SIDE - 3, SIDE - 3, 0, HALF, 0);
    double albedo = view.number("el.pick(0.5, 0.5).color[0]");
    view.set("display.ambient", 1 / albedo);
    assertColor(view.picture(SIDE), MIDDLE, MIDDLE, QUARTER, QUARTER, QUARTER);

    view.set("plain", "{color: '#000000', roughness: 0, specular: 4}");
    Image mirror = view.set("environment.rotation", 180).picture(SIDE);
    assertColor(mirror, 2, SIDE - 3, 0, HALF, 0);
    assertTrue(mirror.at(MIDDLE + 6, MIDDLE + 6, RED) > 60);
    assertEquals(0, mirror.at(MIDDLE + 6, MIDDLE + 6, GREEN), 2);

    Object look = view.look();
    assertEquals(
        "bad.hdr: the file is cut short",
        view.eval(
            "el.loadMap('environment', new File(['#?RGBE\\n'], 'bad.hdr')).catch(e => e.message)"));
    assertEquals(look, view.look());
  }

  @Test
  void vertexColorIsATintAWindWeightOcclusionOrIgnored() {
    HalfLight view = tab.openHidden(Look.DEFAULT.withModel("sphere").with("technique", "plain"));
    // Black on the left and red on the right.
    String card = "v -1 -1 0 0 0 0\\nv 1 -1 0 1 0 0\\nv 1 1 0 1 0 0\\nv -1 1 0 0 0 0\\nf 1 2 3 4";
    view.eval("el.provide('card.obj', new File(['" + card + "'], 'card.obj'))");
    view.look(
        """
        {model: 'card.obj', technique: 'plain', plain: {specular: 0}, lights: [],
         camera: {distance: 3}, wind: {azimuth: 90}, display: {ambient: 1, toneMap: 'none'},
         environment: {zenith: '#fff', horizon: '#fff', ground: '#fff', softbox: 0, strips: 0}}""");
    assertEquals(0, view.picture(SIDE).at(MIDDLE, MIDDLE, GREEN), 1);
    Image ignored = view.set("vertexColor", "'ignored'").picture(SIDE);
    int white = ignored.at(MIDDLE, MIDDLE, GREEN);
    assertTrue(white > 200);
    assertColor(ignored, 8, MIDDLE, white, white, white);

    Image occluded = view.set("vertexColor", "'occlusion'").picture(SIDE);
    assertTrue(occluded.at(8, MIDDLE, GREEN) < occluded.at(SIDE - 8, MIDDLE, GREEN) - 40);

    Image blown = view.set("vertexColor", "'wind'").set("wind.strength", 3).picture(SIDE);
    assertEquals(0, changed(ignored, blown, 0, MIDDLE));
    assertTrue(changed(ignored, blown, MIDDLE, SIDE) > 1);
  }

  /** How many pixels of the middle row differ, between two columns. */
  private static int changed(Image one, Image other, int from, int to) {
    int count = 0;
    for (int x = from; x < to; x++) {
      count += Math.abs(one.at(x, MIDDLE, GREEN) - other.at(x, MIDDLE, GREEN)) > 8 ? 1 : 0;
    }
    return count;
  }

  /** The middle of an even picture is half a pixel off, which tips a normal by 1.5°. */
  private static void assertColor(Image picture, int x, int y, int red, int green, int blue) {
    assertEquals(red, picture.at(x, y, RED), 3);
    assertEquals(green, picture.at(x, y, GREEN), 3);
    assertEquals(blue, picture.at(x, y, BLUE), 3);
  }
}
