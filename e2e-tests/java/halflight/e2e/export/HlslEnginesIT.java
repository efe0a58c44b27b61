package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Slow;
import halflight.e2e.support.Tab;
import halflight.export.ReferenceBall;
import halflight.export.shader.HlslScene;
import halflight.look.Look;
import halflight.scene.Material;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The Unity and Unreal exports on the GPU, against the CPU reference. */
@Slow
final class HlslEnginesIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 96;

  @BeforeAll
  static void open() {
    tab.openPage("");
  }

  @ParameterizedTest
  @MethodSource("halflight.export.ReferenceBall#techniques")
  void bothDrawAsTheReferenceDoes(String technique) {
    Look look = ReferenceBall.look(technique);
    HlslScene scene = new HlslScene(ReferenceBall.in(look), 0, SIDE);
    Image expected = Looks.drawnByReference(look, 0, SIDE);

    assertTrue(expected.mean(Image.BLUE) > 30);
    for (HlslEngine engine : HlslEngine.values()) {
      String name = engine + " " + look.values().get(Look.TECHNIQUE);
      new Comparison(name, expected, engine.draw(tab, scene, "_ADDITIONAL_LIGHTS"))
          .assertAlike(2, 0.99);
    }
  }

  /** The alien's flecks and ripples lie in model space. */
  @Test
  void aPatternStaysOnASkinnedMeshAsItsJointTurns() {
    Look look =
        ReferenceBall.look(
            "{'technique': 'alien', 'alien': {'threshold': 1, 'mottle': 1, 'rippleSizeMm': 60}}");
    HlslScene scene = new HlslScene(ReferenceBall.rigged(look), 0, SIDE);
    Image expected = Looks.drawnByReference(look, 0, SIDE);

    new Comparison(
            "unturned",
            expected,
            Looks.drawnByReference(
                Looks.over(look, "{'placement': {'rotation': [0, 0, 0]}}"), 0, SIDE))
        .assertUnlike(4, 0.2);
    for (HlslEngine engine : HlslEngine.values()) {
      new Comparison(engine + " skinned", expected, engine.draw(tab, scene, "_ADDITIONAL_LIGHTS"))
          .assertAlike(2, 0.98);
    }
  }

  @Test
  void aNormalMapFollowsTheMeshsTangents() {
    for (HlslEngine engine : HlslEngine.values()) {
      ThreeIT.assertFollowsTangents(
          engine.name(),
          sign -> engine.draw(tab, new HlslScene(ReferenceBall.bumped(sign), 0, SIDE)));
    }
  }

  @Test
  void aBlendedPartShowsItsShareOfItsEmission() {
    Look look =
        ReferenceBall.look("{'technique': 'plain', 'lights': [], 'display': {'ambient': 0}}");
    Material.Extras glowing = new Material.Extras(new float[] {0.4f, 0, 0}, 1, true, false);
    Material glass =
        new Material(new float[] {1, 1, 1, 0.25f}, 0, 1, 1, 0.5f, false, Map.of(), glowing);
    HlslScene scene = new HlslScene(ReferenceBall.in(look, glass), 0, 8);

    for (HlslEngine engine : HlslEngine.values()) {
      // A linear 0.1.
      assertEquals(89, engine.draw(tab, scene).at(4, 4, Image.RED), 1, engine.name());
    }
  }

  @Test
  void unityTakesForwardPlusLightsAndTheirShadows() {
    Look look = ReferenceBall.look("{'technique': 'plain', 'camera': {'elevation': 0}}");
    HlslScene scene = new HlslScene(ReferenceBall.in(look), 0, SIDE);

    Image actual =
        HlslEngine.UNITY.draw(
            tab, scene, "_CLUSTER_LIGHT_LOOP", "_MAIN_LIGHT_SHADOWS", "_ADDITIONAL_LIGHT_SHADOWS");

    // The stand-ins' shadows cover the lower half.
    Image lit = Looks.drawnByReference(look, 0, SIDE);
    Image unlit = Looks.drawnByReference(look.with("lights", List.of()), 0, SIDE);
    Image expected = Image.paint(SIDE, SIDE, (x, y) -> (y < SIDE / 2 ? lit : unlit).at(x, y));
    new Comparison("Unity Forward+", expected, actual).assertAlike(2, 0.99);
  }
}
