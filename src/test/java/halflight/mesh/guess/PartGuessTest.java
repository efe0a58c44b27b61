package halflight.mesh.guess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.GeneratedMaterials;
import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.ColorParam;
import halflight.look.technique.Eye;
import halflight.look.technique.Hair;
import halflight.look.technique.Plain;
import halflight.look.technique.Skin;
import halflight.look.technique.Translucent;
import halflight.scene.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PartGuessTest {
  private static final IntBinaryOperator SKIN = even(0xd8a088);
  private static final IntBinaryOperator GREY = even(0x909090);
  private static final IntBinaryOperator EYE = PartGuessTest::eye;
  private static final double[] HEAD = {0, 0.75, 0.1};
  private static final double[] BODY = {0, 0, 0.3};
  private static final double[] EYES = {-0.035, 0.76, 0.013, 0.035, 0.76, 0.013};

  @ParameterizedTest
  @CsvSource({
    "Hair/Head, hair",
    "Material.002/EyeLeft/EyeRight, eye",
    "Material/Hair/Eyelashes, hair",
    "Material/Eyes/Teeth, plain",
    "Material/Eyes/Cube, skin",
    "Material/Shirt/Body, skin"
  })
  void theMaterialsNameDecidesAndElseAllItsObjectsMustAgree(String labels, String technique) {
    Dummy model = new Dummy().part("Skin", GREY, HEAD).part(labels, GREY, BODY);
    assertEquals(technique, techniques(model, "flesh", labels));
  }

  @Test
  void aFigureWithNoNamesIsToldByItsMeshAndMaps() {
    Dummy model =
        new Dummy()
            .part("a", SKIN, HEAD)
            .part("b", EYE, EYES)
            .part("c", cards(0x503018), 0, 0.78, 0.12)
            .part("d", cards(0x101010), -0.035, 0.79, 0.01, 0.035, 0.79, 0.01)
            .part("e", even(0x203880), BODY)
            .part("f", even(0xf0f0f0), -0.03, 0.3, 0.01, 0.03, 0.3, 0.01)
            .part("g", flat(0.1f), -0.035, 0.76, 0.014, 0.035, 0.76, 0.014);
    for (String group : new String[] {"flesh", "other"}) {
      assertEquals(
          "skin eye hair hair plain plain eye",
          techniques(model, group, "a", "b", "c", "d", "e", "f", "g"));
    }
    assertEquals("figure", model.guess().get("subject"));
    Look look = look(model, "flesh");
    assertTrue(
        look.shading("d").values().get(Hair.SHINE) < look.shading("c").values().get(Hair.SHINE));
  }

  @Test
  void aPartOfTheSkinsColourIsSkinWhateverThatColourAndTheObjectsName() {
    IntBinaryOperator green = even(0x50a040);
    Dummy model =
        new Dummy()
            .part("Head", green, HEAD)
            .part("a/Body", green, BODY)
            .part("b/Body", SKIN, BODY);
    assertEquals("skin plain", techniques(model, "flesh", "a/Body", "b/Body"));
  }

  @Test
  void solidHairIsToldByItsPlaceAndColour() {
    IntBinaryOperator black = even(0x181818);
    Dummy model =
        new Dummy()
            .part("a", SKIN, HEAD)
            .part("b", EYE, EYES)
            .part("c", black, 0, 0.78, 0.12)
            .part("d", black, BODY);
    assertEquals("hair plain", techniques(model, "flesh", "c", "d"));
  }

  @Test
  void aPlantsOpaquePartsAreBark() {
    Dummy model = new Dummy().part("a", cards(0x408020), HEAD).part("b", SKIN, BODY);
    assertEquals("skin plain", techniques(model, "other", "a", "b"));
    assertEquals("plant", model.guess().get("subject"));
  }

  @Test
  void aStatuesColoursAndAlphaMeanNothingUnlessItIsShownAsFlesh() {
    Dummy model =
        new Dummy().part("a", SKIN, HEAD).part("b", GREY, BODY).part("c", flat(0.3f), BODY);
    assertEquals("skin skin skin", techniques(model, "other", "a", "b", "c"));
    assertEquals("skin plain plain", techniques(model, "flesh", "a", "b", "c"));
    assertEquals("", model.guess().get("subject"));
  }

  @Test
  void plainIsNotGivenToAllThatIsLeft() {
    Dummy model = new Dummy().part("Armor", GREY, BODY).part("Eyes", EYE, EYES);
    assertEquals("skin eye", techniques(model, "flesh", "Armor", "Eyes"));
  }

  /**
   * The map goes once round the ball, so near the equator an iris of 0.9 radii is 0.9 / 2π of it.
   */
  @Test
  void anIrisIsMeasuredInItsMapWhateverTheEyesSize() {
    for (double radius : new double[] {0.01, 0.1}) {
      Dummy model = new Dummy().part("Skin", SKIN, HEAD).part("Eye", EYE, 0, 0, radius);
      double size = look(model, "flesh").shading("Eye").values().get(Eye.IRIS_SIZE);
      assertTrue(size > 0.9 / (2 * Math.PI) && size < 0.25, () -> "" + size);
    }
  }

  @Test
  void anOpaqueCorneaIsHiddenAndCardsForIrisesMeanACartoon() {
    Dummy model =
        new Dummy()
            .part("Skin", SKIN, HEAD)
            .part("Iris", cards(0x203040), EYES)
            .part("Cornea", flat(1), EYES);
    assertFalse(look(model, "flesh").shading("Cornea").isVisible());
    assertEquals(0, look(model, "flesh").shading("Skin").values().get(Skin.PORES));
  }

  @Test
  void aCartoonsBodyGleamsOnlyIfItsFaceIsAPartOfItsOwn() {
    Dummy whole = new Dummy().part("Body", SKIN, BODY).part("Iris", cards(0x203040), EYES);
    double even = look(whole, "flesh").shading("Body").values().get(Skin.FLAT_STRENGTH);
    Look parted = look(whole.part("Face", SKIN, HEAD), "flesh");
    assertEquals(even, parted.shading("Face").values().get(Skin.FLAT_STRENGTH));
    assertTrue(parted.shading("Body").values().get(Skin.FLAT_STRENGTH) > even);
  }

  @Test
  void skinInClothesIsAFigureThoughItHasNoHairOrEyes() {
    Dummy model = new Dummy().part("Head", SKIN, HEAD).part("Jacket", GREY, BODY);
    assertEquals("figure", model.guess().get("subject"));
    assertTrue(look(model, "flesh").shading("Jacket").values().get(Plain.FUZZ) > 0);
  }

  @Test
  void brownHairShinesWarmAndGreyHairWhite() {
    for (int rgb : new int[] {0x784828, 0x404040}) {
      Dummy model = new Dummy().part("Skin", SKIN, BODY).part("Hair", even(rgb), HEAD);
      Object shine = look(model, "flesh").shading("Hair").values().json(Hair.SHINE_COLOR);
      var linear = ColorParam.linear((String) shine);
      assertEquals(1, linear[0], 1e-6);
      assertEquals(rgb == 0x784828, linear[2] < linear[1] && linear[1] < 0.9);
    }
  }

  @Test
  void theKeyLightIsMeteredForTheSkin() {
    List<Double> keys = new ArrayList<>();
    for (int rgb : new int[] {0xf8d8c8, 0xd8a888, 0x583828}) {
      Dummy model = new Dummy().part("Skin", even(rgb), HEAD).part("Eye", EYE, EYES);
      Look lit = Look.DEFAULT.overlaidWith(model.guess().get("setup"));
      keys.add(lit.lights().get(0).get(Light.INTENSITY));
    }
    assertTrue(keys.get(0) < keys.get(1) && keys.get(1) < keys.get(2), keys::toString);
  }

  @Test
  void aFiguresSetupHasItsRealHeight() {
    Dummy figure =
        new Dummy().part("Skin", SKIN, HEAD).part("Eye", EYE, EYES).part("Shirt", flat(1), BODY);
    Look look = Look.DEFAULT.overlaidWith(figure.guess().get("setup"));
    assertEquals(1800, look.get(Look.PLACEMENT).get(Placement.HEIGHT_MM));
  }

  @Test
  void theSetupsCameraShowsAllOfAFigureOrAPlantAndLittleElse() {
    for (double[] size : new double[][] {{0.5, 1.8, 0.3}, {1.8, 1.7, 0.3}, {9, 4, 9}}) {
      Look look = Look.DEFAULT.overlaidWith(Map.of("camera", SubjectLook.camera(size)));
      Camera camera = new Camera(look.get(Look.CAMERA));
      Vector3f half = new Vector3f((float) size[0], (float) size[1], (float) size[2]).normalize();
      double farthest = 0;
      for (int corner = 0; corner < 8; corner++) {
        Vector3f ray =
            new Vector3f(corner % 2 * 2 - 1, corner / 2 % 2 * 2 - 1, corner / 4 * 2 - 1)
                .mul(half)
                .sub(camera.eye);
        double aside = Math.max(Math.abs(ray.dot(camera.right)), Math.abs(ray.dot(camera.up)));
        farthest = Math.max(farthest, aside / -ray.dot(camera.back) / camera.halfSide);
      }
      assertEquals(0.85, farthest, 0.15);
    }
    Dummy figure = new Dummy().part("Skin", SKIN, HEAD).part("Eye", EYE, EYES);
    assertTrue(Json.object(figure.guess().get("setup"), "").containsKey("camera"));
  }

  @Test
  void unpaintedLeavesBarkAndHairGetABareColourAndPaintedOnesDoNot() {
    Material green = GeneratedMaterials.solid(0.1f, 0.3f, 0.1f, 1);
    Dummy model =
        new Dummy()
            .part("Leaves", flat(1), HEAD)
            .part("Trunk", flat(1), BODY)
            .part("Grass", green, BODY)
            .part("Bark", even(0xffffff), BODY);
    Look plant = look(model, "flesh").overlaidWith(model.guess().get("setup"));
    assertNotEquals("#ffffff", plant.shading("Leaves").values().json(Translucent.BARE_COLOR));
    assertNotEquals("#ffffff", plant.shading("Trunk").values().json(Plain.BARE_COLOR));
    assertEquals("#ffffff", plant.shading("Grass").values().json(Translucent.BARE_COLOR));
    assertEquals("#ffffff", plant.shading("Bark").values().json(Plain.BARE_COLOR));
    Look figure = look(new Dummy().part("Skin", SKIN, BODY).part("Hair", flat(1), HEAD), "flesh");
    assertNotEquals("#ffffff", figure.shading("Hair").values().json(Hair.BARE_COLOR));
  }

  private static int eye(int x, int y) {
    return Math.hypot(x - 16, y - 16) < 4 ? 0xff203040 : 0xffe8e0dc;
  }

  private static IntBinaryOperator even(int rgb) {
    return (x, y) -> 0xff000000 | rgb;
  }

  private static IntBinaryOperator cards(int rgb) {
    return (x, y) -> x % 4 < 2 ? rgb : 0xff000000 | rgb;
  }

  private static Material flat(float alpha) {
    return new Material(
        new float[] {1, 1, 1, alpha}, 0, 1, 1, alpha < 1 ? 0.5f : 0, false, Map.of());
  }

  private static Look look(Dummy model, String group) {
    return Look.DEFAULT.with("parts", Json.object(model.guess().get(group), group));
  }

  /** A part that follows the Look's technique is "skin". */
  private static String techniques(Dummy model, String group, String... parts) {
    Look look = look(model, group);
    return Stream.of(parts)
        .map(part -> look.shading(part).technique().params().name())
        .collect(Collectors.joining(" "));
  }
}
