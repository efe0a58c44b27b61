package halflight.e2e.render;

import halflight.build.generate.Spheres;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.GltfText;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A sphere drawn by the real renderer, against the CPU renderer's. It is seen close, so that its
 * outline crosses only the corners: there triangles are slivers, and about half the pixels cannot
 * agree with an exact sphere.
 */
final class SpheresIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 256;
  private static final double SECONDS = 1.5;

  /** One light of each type. Highlights are strong, or an error in one would go unseen. */
  private static final String BASE_LOOK =
      """
      {'model': 'sphere.gltf', 'camera': {'azimuth': 20, 'elevation': 10, 'distance': 2},
       'placement': {'rotation': [10, 20, 30], 'spin': 12},
       'lights': [
        {'azimuth': 50, 'elevation': 30, 'orbit': 10, 'color': '#fff2e0', 'shadow': false},
        {'type': 'point', 'azimuth': -150, 'elevation': 15, 'distance': 1.4, 'range': 4,
         'color': '#a0c0ff', 'intensity': 4, 'shadow': false},
        {'type': 'spot', 'azimuth': -10, 'elevation': -35, 'cone': 30, 'distance': 1.6,
         'color': '#ffd0a0', 'intensity': 1.5, 'shadow': false}],
       'plain': {'color': '#907060', 'specular': 3, 'roughness': 0.8},
       'translucent': {'color': '#607090', 'specular': 3, 'roughness': 0.4},
       'hair': {'color': '#805030', 'strands': 0}, 'eye': {'color': '#b0a090'},
       'backdrop': {'type': 'gradient'}, 'display': {'ambient': 0.5}}""";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    // The built-in sphere's facets would show in a mirror.
    tab.serve("sphere.gltf", GltfText.of(Spheres.uvSphere(192, 96).mesh(), "'doubleSided': false"));
    view = tab.openHidden(Looks.of(BASE_LOOK));
    view.eval("el.time = " + SECONDS);
  }

  @ParameterizedTest
  @MethodSource("halflight.look.technique.Techniques#names")
  void eachTechnique(String technique) {
    assertAgrees(technique, "{'technique': '" + technique + "'}");
  }

  @Test
  void theAliensWindowsAndFarSide() {
    assertAgrees(
        "windows",
        """
        {'technique': 'alien', 'backdrop': {'type': 'color', 'color': '#806040'},
         'alien': {'threshold': 0.55, 'windowSoftness': 0.1, 'translucency': 1}}""");
  }

  @Test
  void waxAgainstAHazySkyInAgx() {
    assertAgrees(
        "sky",
        """
        {'technique': 'translucent', 'camera': {'azimuth': -130, 'elevation': -22, 'distance': 3},
         'translucent': {'thinness': 'baked', 'depthMm': 300, 'wrap': 0.5, 'color': '#90b090'},
         'environment': {'type': 'sky', 'haze': 0.6, 'clouds': 1, 'rotation': 40,
                         'zenith': '#2040a0', 'horizon': '#f0d0b0', 'sunGlow': 0.1},
         'backdrop': {'type': 'environment'}, 'display': {'toneMap': 'agx', 'exposure': -0.5}}""");
  }

  @Test
  void thePlanetsSoftAirAgainstStars() {
    assertAgrees(
        "air",
        """
        {'technique': 'planet', 'camera': {'distance': 2.6}, 'backdrop': {'stars': 1},
         'planet': {'softness': 1, 'shellScale': 1.2, 'density': 0.3}}""");
  }

  @Test
  void oneLayerWithNoToneMap() {
    assertAgrees("layer", "{'technique': 'skin', 'display': {'layer': 'ramp', 'toneMap': 'none'}}");
  }

  private static void assertAgrees(String name, String changes) {
    Look look = Looks.of(BASE_LOOK, changes);
    Image expected = Looks.drawnByReference(look, SECONDS, SIDE);

    new Comparison("sphere " + name, expected, view.look(look).picture(SIDE)).assertAlike(2, 0.995);
  }
}
