package halflight.io;

import static halflight.io.Loads.assertWarns;
import static halflight.io.Loads.png;
import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.io.file.NamedBytes;
import halflight.mesh.Model;
import halflight.scene.Material;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Materials and maps that must be turned into glTF's own. Texels are RGBA, in hex. */
final class MixedMapsTest {
  private static final String GLOSSY =
      "{'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseTexture':{'index':0},%s}}}";

  @Test
  void aTgaIsUnpackedTopFirst() {
    Material material = ofMtl("map_Kd t.tga", new NamedBytes("t.tga", Loads.TGA));
    assertEquals("00ff00ff0000ffffff0000ffff0000ff", texels(material, "color"));
  }

  @Test
  void aTgaCutShortIsAWarning() {
    Model model = obj("map_Kd t.tga", new NamedBytes("t.tga", Arrays.copyOf(Loads.TGA, 25)));
    assertEquals(Map.of(), model.parts().get(0).material().maps());
    assertWarns("t.tga is left out", model);
  }

  @Test
  void anOpacityMapBecomesTheColoursAlpha() {
    Material material =
        ofMtl("map_Kd c.png\nmap_d a.png", png("c.png", 0xff102030), png("a.png", 0xff404040));
    assertEquals("10203040", texels(material, "color"));
    assertEquals(0.5f, material.alphaCutoff());
  }

  @Test
  void glossAndMetalMapsShareOneImage() {
    Material material =
        ofMtl(
            "map_Ns gloss.png\nmap_Pm m.png",
            png("gloss.png", 0xfff0f0f0),
            png("m.png", 0xff808080));
    assertEquals("ff0f80ff", texels(material, "roughness"));
  }

  @ParameterizedTest
  @CsvSource({"d 0.25, 0.25", "Tr 0.25, 0.75", "d 1;Tr 0.5, 1", "d 0, 1", "Tr 1, 1"})
  void dissolveBlends(String lines, float alpha) {
    Material material = ofMtl(lines.replace(';', '\n'));
    assertEquals(alpha, material.baseColor()[3]);
    assertEquals(alpha < 1, material.extras().isBlended());
  }

  @ParameterizedTest
  @CsvSource({
    "ff804020, c0303030, 804020ff, ff3f00ff", // A dielectric keeps its colour.
    "ff000000, ffffc080, ffc080ff, ff00ffff" // A metal's is its specular colour.
  })
  void specularAndGlossBecomeMetalAndRoughness(
      String diffuse, String gloss, String color, String roughness) {
    GltfSample file =
        GltfMaterialTest.textured(
            GLOSSY.formatted("'specularGlossinessTexture':{'index':1}"), "d.png", "g.png");
    Model model =
        Loads.read(
            file.glb(),
            png("d.png", HexFormat.fromHexDigits(diffuse)),
            png("g.png", HexFormat.fromHexDigits(gloss)));
    assertEquals(color, texels(model.parts().get(0).material(), "color"));
    assertEquals(roughness, texels(model.parts().get(0).material(), "roughness"));
  }

  @Test
  void aMatteGlossyMaterialKeepsItsImage() {
    NamedBytes diffuse = png("d.png", -1);
    String factors = "'specularFactor':[0,0,0],'glossinessFactor':0.25,'diffuseFactor':[1,0,1,1]";
    GltfSample file = GltfMaterialTest.textured(GLOSSY.formatted(factors), "d.png", "");
    Material material = Loads.read(file.glb(), diffuse).parts().get(0).material();
    assertSame(diffuse.bytes(), material.maps().get("color").file());
    assertArrayEquals(new float[] {1, 0, 1, 1}, material.baseColor());
    assertArrayEquals(
        new float[] {0, 0.75f}, new float[] {material.metallic(), material.roughness()});
  }

  @Test
  void clearGlassIsABlendThatReflectsFourPercent() {
    String glass =
        "{'pbrMetallicRoughness':{'metallicFactor':0},"
            + "'extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}}";
    Material material = GltfMaterialTest.textured(glass, "", "").read().parts().get(0).material();
    assertTrue(material.extras().isBlended());
    assertEquals(1, material.metallic());
    assertEquals(0.04, material.baseColor()[0] * material.baseColor()[3], 1e-6);
  }

  /** The images are all header, so to decode one would only leave it out with a warning. */
  @Test
  void conversionsThatWouldPassTheLimitAreRefusedByTheirHeaders() {
    byte[] header = Arrays.copyOf(Loads.TGA, 18);
    header[13] = header[15] = 0x30;
    Loads.assertRefused(
        "limit of 1 GB",
        NamedBytes.ofText("m.obj", "mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"),
        NamedBytes.ofText("m.mtl", "newmtl m\nmap_Kd a.tga\nmap_Ks b.tga"),
        new NamedBytes("a.tga", header),
        new NamedBytes("b.tga", header));
  }

  private static String texels(Material material, String slot) {
    return HexFormat.of().formatHex(JvmPlatform.decode(material.maps().get(slot).file()).rgba());
  }

  private static Material ofMtl(String lines, NamedBytes... images) {
    return obj(lines, images).parts().get(0).material();
  }

  private static Model obj(String lines, NamedBytes... images) {
    String obj = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1";
    Stream<NamedBytes> pair =
        Stream.of(ofText("a.obj", obj), ofText("a.mtl", "newmtl m\n" + lines));
    return Loads.read(Stream.concat(pair, Stream.of(images)).toArray(NamedBytes[]::new));
  }
}
