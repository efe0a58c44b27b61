package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.shading.reference.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelSetupTest {
  private static final Vec3 BODY = new Vec3(0.5, 1.8, 0.3);

  @Test
  void anyShapeIsInFrameAndLitWhicheverPresetWasOpen() throws IOException {
    try (var files = Files.newDirectoryStream(Path.of("webapp/presets"), "*.look.json")) {
      for (Path file : files) {
        Look preset = Look.of(JvmJson.parse(Files.readAllBytes(file))).withModel("me.glb");
        for (Vec3 size : List.of(BODY, new Vec3(9, 0, 7), new Vec3(1, 2, 30))) {
          Look look =
              Framing.WHOLE_PICTURE.fit(
                  ModelSetup.forNewModel(preset, size), Extent.ofOwnPose(size));
          assertEquals(0.95, reach(look, size), 0.05, file.toString());
          assertTrue(ModelSetup.frontLight(look) >= 0.25, file.toString());
          assertNotEquals("planet", look.values().get(Look.TECHNIQUE));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.glb, skin, 0.25, 250",
    "a.glb, skin, 8, 392",
    "a.glb, translucent, 8, 8000",
    "a.glb, skin, 0.001, 392",
    "a.obj, skin, 1.8, 1800",
    "a.OBJ, skin, 180, 1800",
    "a.obj, translucent, 14, 140",
    "a.obj, skin, 320, 320",
    "a.ply, skin, 320, 320",
    "a.STL, skin, 24, 240",
    "a.fbx, skin, 1.8, 1800",
    "a.obj, skin, 5e6, 392"
  })
  void heightIsTheFilesWhereThatIsPlausible(String name, String technique, double y, double mm) {
    Look look = Look.DEFAULT.withModel(name).with("technique", technique);
    assertEquals(mm, height(ModelSetup.forNewModel(look, new Vec3(y, y, y))));
  }

  @Test
  void turningMeasuresAgainUnlessTheUserHasSetTheHeight() {
    Look look = ModelSetup.forNewModel(Look.DEFAULT.withModel("a.glb"), BODY);
    assertEquals(300, height(ModelSetup.turned(look, BODY)));
    assertEquals(1800, height(ModelSetup.turned(ModelSetup.turned(look, BODY), BODY)));
    assertEquals(99, height(ModelSetup.turned(look.with("placement.heightMm", 99.0), BODY)));
  }

  private static double height(Look look) {
    return look.get(Look.PLACEMENT).get(Placement.HEIGHT_MM);
  }

  /** How far toward the picture's edge the box's furthest corner is. */
  private static double reach(Look look, Vec3 size) {
    Camera camera = new Camera(look.get(Look.CAMERA));
    double reach = 0;
    for (int i = 0; i < 8; i++) {
      Vec3 signs = new Vec3(1 - 2 * (i & 1), 1 - (i & 2), 1 - (i & 4) / 2.0);
      Vec3 ray = size.times(signs).times(1 / length(size)).minus(Vec3.of(camera.eye));
      double aside =
          Math.max(
              Math.abs(dot(ray, Vec3.of(camera.right))), Math.abs(dot(ray, Vec3.of(camera.up))));
      reach = Math.max(reach, aside / (-dot(ray, Vec3.of(camera.back)) * camera.halfSide));
    }
    return reach;
  }
}
