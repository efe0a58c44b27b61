package halflight.io;

import static halflight.io.FbxSample.SQUARE;
import static halflight.io.FbxSample.SQUARE_UVS;
import static halflight.io.FbxSample.layer;
import static halflight.io.FbxSample.property;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.io.file.NamedBytes;
import halflight.mesh.Model;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FbxMaterialTest {
  private static final NamedBytes GREY = Loads.png("grey.png", 0xff404040);

  /**
   * Inputs are {@code name=numbers}; the answers are red, opacity, roughness, metal and emitted
   * red.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "SDK; DiffuseColor=0.5,0,0 DiffuseFactor=0.8 ShininessExponent=30 ReflectionFactor=0.5 TransparencyFactor=1; 0.4 1 0.5 0 0",
        "SDK; TransparentColor=0.5,0.5,0.5 TransparencyFactor=0.5 Shininess=0 EmissiveColor=0.5,0,0 EmissiveFactor=4; 0.8 0.75 1 0 2",
        "Blender (stable FBX IO) - 4.0.2; DiffuseColor=0.1,0,0 Opacity=0.5 Shininess=49 ReflectionFactor=1; 0.1 0.5 0.3 1 0",
        "Blender (stable FBX IO) - 2.79; Shininess=30 ReflectionFactor=1; 0.8 1 0.5 0 0",
        "SDK; DiffuseColor=1,1,1 3dsMax|Parameters|base_color=0.5,0,0,1 3dsMax|Parameters|base_weight=0.5 3dsMax|Parameters|roughness=0.2"
            + " 3dsMax|Parameters|roughness_inv=1 3dsMax|Parameters|metalness=1 3dsMax|Parameters|emit_color=1,1,1,1 3dsMax|Parameters|emission=0; 0.25 1 0.8 1 0",
        "SDK; Maya|baseColor=0.5,0,0 Maya|base=0.8 Maya|specularRoughness=0.3 Maya|metalness=0.5 Maya|opacity=0.5,0.5,0.5"
            + " Maya|emission=0.5 Maya|emissionColor=1,0,0; 0.4 0.5 0.3 0.5 0.5",
        "SDK; Maya|base_color=0.2,0,0 Maya|roughness=0.1 Maya|metallic=1 Maya|emissive=0.5,0,0 Maya|emissive_intensity=1; 0.2 1 0.1 1 0.5"
      })
  void eachToolsInputsBecomeGltfs(String creator, String inputs, String answers) {
    String[] properties =
        Arrays.stream(inputs.split(" ", -1))
            .map(input -> "P: '" + input.replace("=", "', '', '', '', ") + "\n")
            .toArray(String[]::new);
    Material m = material(square().creator(creator).material(properties));
    assertArrayEquals(
        Arrays.stream(answers.split(" ", -1)).mapToDouble(Double::parseDouble).toArray(),
        new double[] {
          m.baseColor()[0], m.baseColor()[3], m.roughness(), m.metallic(), m.extras().emission()[0]
        },
        1e-6);
    assertTrue(m.doubleSided());
  }

  @ParameterizedTest
  @CsvSource({
    "DiffuseColor, a.png, color",
    "NormalMap, a.png, normal",
    "Bump, a.png, height",
    "Bump, a_Normal.png, normal",
    "SpecularColor, a.png, specular",
    "EmissiveColor, a.png, emission",
    "3dsMax|Parameters|base_color_map, a.png, color",
    "3dsMax|main|norm_map, a.png, normal",
    "Maya|TEX_color_map, a.png, color",
    "Maya|TEX_ao_map, a.png, occlusion",
    "Maya|specularRoughness, a.png, roughness"
  })
  void anEmbeddedImageGoesToTheSlotOfItsInput(String input, String name, String slot) {
    byte[] image = slot.equals("normal") ? Loads.png("flat.png", 0xff8080ff).bytes() : GREY.bytes();
    FbxSample file = square().material().texture(input, new NamedBytes("C:\\art\\" + name, image));
    for (NamedBytes form : List.of(file.text(), file.binary())) {
      Material material = Loads.read(form).parts().get(0).material();
      assertEquals(Set.of(slot), material.maps().keySet());
      assertArrayEquals(image, material.maps().get(slot).file());
      assertEquals(List.of(), Loads.sideFiles(form));
    }
  }

  @Test
  void aMapOnTheWeightOfEmissionReplacesThatWeight() {
    String max = "3dsMax|Parameters|";
    FbxSample file =
        square()
            .material(
                property(max + "base_color", 1, 1, 1),
                property(max + "emission", 0),
                property(max + "emit_color", 1, 0.5, 0));
    Material material = material(file.texture(max + "emission_map", GREY));
    assertEquals(Set.of("emission"), material.maps().keySet());
    assertArrayEquals(new float[] {1, 0.5f, 0}, material.extras().emission());
  }

  @Test
  void aMapThatIsSwitchedOffIsNotUsed() {
    assertEquals(
        Set.of(),
        material(square().material(property("Maya|use_ao_map", 0)).texture("Maya|TEX_ao_map", GREY))
            .maps()
            .keySet());
  }

  @Test
  void aSideFileIsAskedForAndFoundOrNamed() {
    NamedBytes file =
        square()
            .material()
            .texture("DiffuseColor", new NamedBytes("maps\\Grey.png", new byte[0]))
            .binary();
    assertEquals(List.of("maps/Grey.png"), Loads.sideFiles(file));
    assertArrayEquals(
        GREY.bytes(), Loads.read(file, GREY).parts().get(0).material().maps().get("color").file());
    Loads.assertWarns("Grey.png is missing", Loads.read(file));
  }

  @Test
  void anImageThatIsEmbeddedOnceServesEveryTextureOfItsPath() {
    FbxSample file =
        square().material().texture("DiffuseColor", new NamedBytes(GREY.name(), new byte[0]));
    assertArrayEquals(
        GREY.bytes(), material(file.texture("AmbientColor", GREY)).maps().get("color").file());
  }

  @Test
  void separateMapsOfOpacityRoughnessAndMetalAreMixedIn() {
    FbxSample file =
        square()
            .creator("Blender")
            .material()
            .texture("DiffuseColor", Loads.png("red.png", 0xffff0000));
    file.texture("TransparencyFactor", new NamedBytes("Opacity.png", GREY.bytes()))
        .texture("ShininessExponent", GREY);
    Material material =
        material(file.texture("ReflectionFactor", Loads.png("metal.png", 0xff808080)));
    assertEquals("ff000040", texel(material.maps().get("color")));
    assertEquals("ff4080ff", texel(material.maps().get("roughness")));
    assertEquals(0.5, material.alphaCutoff());
    FbxSample unnamed = square().creator("Blender").material().texture("TransparencyFactor", GREY);
    assertEquals("ffffffff", texel(material(unnamed).maps().get("color")));
  }

  /** The mask has these two texels, and the answer is the opacity of the first. */
  @ParameterizedTest
  @CsvSource({"ff404040, ffffffff, 40", "ff404040, 00ffffff, ff", "ff804020, ff200000, ff"})
  void anOpacityMapGivesItsAlphaOrElseItsGreyButNeverItsColor(
      String first, String second, String opacity) {
    NamedBytes mask =
        Loads.png(
            "mask.png", Integer.parseUnsignedInt(first, 16), Integer.parseUnsignedInt(second, 16));
    Material material = material(square().material().texture("TransparentColor", mask));
    assertEquals(opacity, texel(material.maps().get("color")).substring(6, 8));
  }

  @Test
  void aLayeredTextureGivesItsFirstLayerAndSaysSo() {
    FbxSample file = square().material().texture("", GREY).texture("", Loads.png("top.png", -1));
    file.object(9, "LayeredTexture", "stack", "", "", -1)
        .connect(9, 3, "DiffuseColor")
        .connect(1002, 9, "")
        .connect(1004, 9, "");
    assertEquals("grey.png", material(file).maps().get("color").name());
    Loads.assertWarns("layers of the texture stack", Loads.read(file.text()));
  }

  /** The point (0.5, 0.25) is read at (1.25, 1.5), which from the top is (1.25, −0.5). */
  @Test
  void aMapReadsTheUvSetOfItsNameInEachMeshWithItsTransform() {
    String second = layer("UV", "AllSame", "Name: 'second' UV: [0.5,0.25]");
    FbxSample file = FbxSample.of(SQUARE + SQUARE_UVS + second).material();
    file.model(5, 0)
        .connect(3, 5, "")
        .object(6, "Geometry", "", "Mesh", SQUARE + second + SQUARE_UVS, 5);
    file.texture(
        "DiffuseColor",
        GREY,
        property("UVSet", "second"),
        property("Scaling", 2, 4, 1),
        property("Translation", 0.25, 0.5, 0),
        property("WrapModeV", 1));
    Model model = Loads.read(file.text());
    for (int i = 0; i < 16; i++) {
      assertEquals(i % 2 == 0 ? 1.25 : -0.5, model.mesh().uvs()[i]);
    }
    assertEquals(Texture.CLAMP, model.parts().get(0).material().maps().get("color").wrapV());
  }

  @Test
  void vertexColorsTintOnlyAMaterialWithNoColorMap() {
    FbxSample file =
        FbxSample.of(SQUARE + SQUARE_UVS + layer("Color", "AllSame", "Colors: [1,0,0,1]"))
            .material();
    assertEquals(16, Loads.read(file.text()).mesh().colors().length);
    assertEquals(0, Loads.read(file.texture("DiffuseColor", GREY).text()).mesh().colors().length);
    FbxSample unpainted = FbxSample.of(SQUARE + layer("Color", "AllSame", "Colors: [0,0,0,1]"));
    assertEquals(0, Loads.read(unpainted.text()).mesh().colors().length);
  }

  private static FbxSample square() {
    return FbxSample.of(SQUARE + SQUARE_UVS);
  }

  private static Material material(FbxSample file) {
    return Loads.read(file.binary()).parts().get(0).material();
  }

  private static String texel(Texture map) {
    return HexFormat.of().formatHex(JvmPlatform.decode(map.file()).rgba());
  }
}
