package halflight.io;

import static halflight.io.Loads.assertRefused;
import static halflight.io.Loads.assertWarns;
import static halflight.io.Loads.image;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import halflight.build.JvmJson;
import halflight.io.file.NamedBytes;
import halflight.io.gltf.SimpleGlb;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class GltfMaterialTest {
  private static final String TWO_MAPS =
      "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}},'normalTexture':{'index':1}}";

  @Test
  void eachMaterialIsOnePartWithANameOfItsOwn() {
    String primitive = "{'attributes':{'POSITION':0},'material':%d}";
    GltfSample file = new GltfSample().with("materials", "[{'name':'Skin'},{'name':'Skin'}]");
    file.primitives(String.join(",", primitive, primitive, primitive).formatted(0, 1, 0));
    List<Part> parts = file.read().parts();
    assertEquals(List.of("Skin", "Skin 2"), parts.stream().map(Part::name).toList());
    assertEquals(List.of(0, 6), parts.stream().map(Part::firstIndex).toList());
    assertEquals(List.of(6, 3), parts.stream().map(Part::indexCount).toList());
  }

  @ParameterizedTest
  @CsvSource({"OPAQUE, 0", "MASK, 0.25", "BLEND, 0.5"})
  void factorsAndAlphaModesAreRead(String mode, float cutoff) {
    String json =
        "{'alphaMode':'%s','alphaCutoff':0.25,'doubleSided':true,'pbrMetallicRoughness':"
            + "{'baseColorFactor':[0.5,0.25,0,1],'metallicFactor':0,'roughnessFactor':0.75}}";
    Material material = material(textured(json.formatted(mode), "", "").read());
    assertEquals(cutoff, material.alphaCutoff());
    assertEquals(mode.equals("BLEND"), material.extras().isBlended());
    assertArrayEquals(new float[] {0.5f, 0.25f, 0, 1}, material.baseColor());
    assertEquals(
        List.of(0f, 0.75f, true),
        List.of(material.metallic(), material.roughness(), material.doubleSided()));
  }

  @Test
  void specularIorSheenAndClearCoatAreReadWithTheirMaps() {
    String json =
        """
        {'extensions': {'KHR_materials_ior': {'ior': 2},
         'KHR_materials_specular': {'specularColorFactor': [2, 1, 0], 'specularFactor': 0.5},
         'KHR_materials_sheen': {'sheenColorFactor': [0, 0, 1], 'sheenRoughnessFactor': 0.25,
          'sheenColorTexture': {'index': 0}},
         'KHR_materials_clearcoat': {'clearcoatFactor': 1, 'clearcoatRoughnessFactor': 0.75,
          'clearcoatNormalTexture': {'index': 1, 'scale': 3}}}}""";
    Model model =
        Loads.read(textured(json, "c.png", "n.png").glb(), image("c.png", 1), image("n.png", 1));

    assertArrayEquals(
        new float[] {2, 1, 0, 0.5f, 0, 0, 1, 0.25f, 2, 1, 0.75f, 3},
        material(model).extras().extensions());
    assertEquals(Set.of("sheenColor", "clearcoatNormal"), material(model).maps().keySet());
    assertEquals(List.of(), model.warnings());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "KHR_materials_iridescence | {'iridescenceFactor': 1} | true",
        "KHR_materials_anisotropy | {'anisotropyStrength': 0} | false",
        "KHR_materials_volume | {'thicknessFactor': 1} | false",
        "KHR_materials_ior | {'ior': 1.5} | false",
        "VENDOR_materials_toon | {} | true"
      })
  void anExtensionThatWouldShowGetsAWarningThoughItIsNotRequired(
      String name, String json, boolean warns) {
    GltfSample file = textured("{'extensions': {'" + name + "': " + json + "}}", "", "");
    Model model = file.read();

    assertEquals(
        warns ? List.of(name + " is approximated or left out") : List.of(), model.warnings());
    assertEquals(0, material(model).extras().extensions().length);
    assertNull(SimpleGlb.open(file.glb().bytes(), JvmJson::parse));
  }

  @Test
  void eachMapsUvSetAndTransformAreBakedIn() {
    String transform = "{'texCoord':1,'scale':[2,3],'offset':[10,20],'rotation':1.5707963268}";
    String json = "{'index':0,'extensions':{'KHR_texture_transform':" + transform + "}}}";
    GltfSample file = textured(TWO_MAPS.replace("{'index':0}}", json), "c.png", "n.png");
    Model model = Loads.read(file.glb(), image("c.png", 1), image("n.png", 1));
    assertArrayEquals(new float[] {10, 20, 10, 18, 13, 20}, model.mesh().uvs(), 1e-5f);
    assertEquals(1, material(model).maps().get("normal").uvSet());
    assertArrayEquals(new float[] {0.5f, 0.5f, 0, 0}, Arrays.copyOf(model.mesh().moreUvs(), 4));
  }

  @Test
  void anEmbeddedImageKeepsItsBytesAndItsSamplersWrap() {
    byte[] png = image("c.png", 2).bytes();
    GltfSample file =
        textured(TWO_MAPS, "", "").view("", png).with("samplers", "[{'wrapS':33071}]");
    file.with("images", "[{'bufferView':3}]");
    file.with("textures", "[{'source':0,'sampler':0},{'source':0}]");
    Texture map = material(file.read()).maps().get("color");
    assertArrayEquals(png, map.file());
    assertEquals(List.of(Texture.CLAMP, Texture.REPEAT), List.of(map.wrapU(), map.wrapV()));
  }

  @ParameterizedTest
  @CsvSource({
    "a/t.png, b/t.png, a/t.png, b/t.png",
    "t.png, a/t.png, t.png, a/t.png",
    "a\\\\My%20T.png, ./B/my t.png, drop/A/my t.PNG, drop/b/My T.png",
    "C:\\\\work\\\\t.png, ../maps/at.png, t.png, at.png",
    "t.png, T.png, t.png, T.png",
    "\u00e4.png, t.jpeg, a\u0308.png, textures/t.png",
    "100%.png, a%20b.png, 100%.png, a%20b.png"
  })
  void eachMapFindsItsOwnFile(String colorUri, String normalUri, String colorAt, String normalAt) {
    NamedBytes color = image(colorAt, 1);
    NamedBytes normal = image(normalAt, 2);
    Model model = Loads.read(normal, textured(TWO_MAPS, colorUri, normalUri).glb(), color);
    assertSame(color.bytes(), material(model).maps().get("color").file());
    assertSame(normal.bytes(), material(model).maps().get("normal").file());
  }

  @Test
  void aMissingTextureIsAWarningThatNamesIt() {
    Model model = Loads.read(textured(TWO_MAPS, "gone.png", "n.bmp").glb(), image("n.bmp", 1));
    assertEquals(Set.of("normal"), material(model).maps().keySet());
    assertWarns("gone.png is missing", model);
  }

  @Test
  void aMissingEmissionMapLeavesNoGlow() {
    GltfSample file =
        textured("{'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}}", "e.png", "");
    Model whole = Loads.read(file.glb(), image("e.png", 1));
    assertArrayEquals(new float[] {1, 1, 1}, material(whole).extras().emission());
    assertArrayEquals(new float[3], material(file.read()).extras().emission());
    GltfSample ordinary = file.with("images", "[]").with("textures", "[{}]");
    assertArrayEquals(new float[3], material(ordinary.read()).extras().emission());
  }

  @Test
  void aPartWithoutUvsLosesItsMaps() {
    GltfSample file = textured(TWO_MAPS, "t.png", "t.png");
    file.primitives("{'attributes':{'POSITION':0},'material':0}");
    Model model = Loads.read(file.glb(), image("t.png", 1));
    assertEquals(Map.of(), material(model).maps());
    assertWarns("no UVs", model);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.png", "t.jpg", "t.bmp", "t.gif"})
  void anImagePastTheLimitIsRefused(String name) {
    NamedBytes glb = textured(TWO_MAPS, name, name).glb();
    assertEquals(2, material(Loads.read(glb, image(name, 16384))).maps().size());
    assertRefused(name + " is larger than the limit of 16,384", glb, image(name, 16385));
  }

  @Test
  void sideFilesAreSoughtOnlyBesideTheModel() {
    GltfSample file = textured(TWO_MAPS, "maps/a%20b.png", "https://example.invalid/n.png");
    assertEquals(
        List.of("m.bin", "maps/a b.png", "n.png"), Loads.sideFiles(file.text("m.gltf", "m.bin")));
  }

  static GltfSample textured(String material, String firstUri, String secondUri) {
    return new GltfSample()
        .floats("VEC2", 0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f)
        .floats("VEC2", 0, 0, 1, 0, 0, 1)
        .primitives("{'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_1':2},'material':0}")
        .with("materials", "[" + material + "]")
        .with("textures", "[{'source':0},{'source':1}]")
        .with("images", "[{'uri':'" + firstUri + "'},{'uri':'" + secondUri + "'}]");
  }

  private static Material material(Model model) {
    return model.parts().get(0).material();
  }
}
