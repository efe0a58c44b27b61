package halflight.io;

import static halflight.io.Loads.assertRefused;
import static halflight.io.Loads.assertWarns;
import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.bake.Baker;
import halflight.build.JvmJson;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.io.gltf.SimpleGlb;
import halflight.io.zip.ZipWriter;
import halflight.json.BadInputException;
import halflight.mesh.Model;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ModelChoiceTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3";

  @Test
  void aModelIsFoundInAZipInAZipAndTakesTheOuterName() {
    GltfSample file = new GltfSample();
    NamedBytes inner = zip("source/m.zip", file.text("m.gltf", "m.bin"));
    NamedBytes outer = zip("Download.ZIP", inner, new NamedBytes("data/m.bin", file.binary()));
    assertEquals(List.of(), Loads.read(outer).warnings());
    assertEquals(List.of("Download.ZIP"), Loads.read(outer).files().used());
  }

  @Test
  void aRefusalNamesTheZipAndTheFile() {
    assertRefused("a.obj: it has no triangles", zip("a.zip", ofText("a.obj", "v 0 0 0")));
    assertRefused("a.blend: this format cannot be read", zip("a.zip", ofText("a.blend", "x")));
    assertRefused("Export a GLB", zip("a.usdz", ofText("a.obj", TRIANGLE)));
  }

  @Test
  void aZipWithNoModelSaysSoWhateverItHolds() {
    String cause = "a.zip: the zip holds no model";
    assertRefused(cause, zip("a.zip"));
    assertRefused(cause, zip("a.zip", ofText("a.txt", "x"), ofText("b.txt", "x")));
    assertRefused(cause, zip("a.zip", zip("b.zip", ofText("b.txt", "x"))));
    for (String text : List.of("", "{}", "<html>", "<svg/>")) {
      assertRefused(cause, zip("a.zip", ofText("readme", text)));
    }
    BadInputException ofBoth =
        assertThrows(BadInputException.class, () -> Loads.read(ofText("a.png", "x"), zip("b.zip")));
    assertTrue(ofBoth.getMessage().startsWith("a.png, b.zip: none of these 2 files is a model"));
  }

  @Test
  void zipsNestThreeDeepAndTheFourthIsNamed() {
    NamedBytes three = zip("b.zip", zip("c.zip", zip("d.zip", ofText("a.obj", TRIANGLE))));
    assertEquals(1, Loads.read(three).triangles());
    assertRefused("a.zip: b.zip: c.zip: d.zip: zips are nested deeper", zip("a.zip", three));
    NamedBytes cut = new NamedBytes("b.zip", Arrays.copyOf(three.bytes(), 40));
    assertRefused("a.zip: b.zip: the zip is damaged", zip("a.zip", cut));
  }

  @Test
  void theFilesThatWereUsedAreListedAsGiven() {
    GltfSample file = textured();
    NamedBytes maps = zip("maps.zip", Loads.png("a b.png", -1), Loads.png("other.png", -1));
    NamedBytes data = new NamedBytes("Data/M.BIN", file.binary());
    Model model = Loads.read(ofText("notes.txt", "x"), maps, data, file.text("x/m.gltf", "m.bin"));
    assertEquals(List.of("x/m.gltf", "maps.zip", "Data/M.BIN"), model.files().used());
    assertEquals(List.of("../glow.png"), model.files().missing());
    assertEquals(List.of("model.glb"), new GltfSample().read().files().used());
  }

  @Test
  void aRefusalForABufferListsAllThatIsAbsent() {
    NamedBytes text = textured().text("x/m.gltf", "./m%20.bin");
    assertEquals(
        List.of("m .bin", "maps/a b.png", "../glow.png"),
        assertThrows(BadInputException.class, () -> Loads.read(text)).missing().stream()
            .sorted(Comparator.comparing(path -> !path.endsWith(".bin")))
            .toList());
    NamedBytes broken = textured().with("nodes", "[{'mesh':3}]").glb();
    assertEquals(
        List.of(), assertThrows(BadInputException.class, () -> Loads.read(broken)).missing());
  }

  @Test
  void whatAnObjLacksIsGivenFromItsOwnFolder() {
    NamedBytes obj = ofText("x/a.obj", "mtllib mtl/a.mtl b.mtl\nusemtl m\n" + TRIANGLE);
    assertEquals(List.of("mtl/a.mtl", "b.mtl"), Loads.read(obj).files().missing());
    String text =
        "newmtl m\nmap_Kd ..\\maps\\a.png\nnorm C:\\art\\n.png\nnewmtl unused\nmap_Kd u.png";
    assertEquals(
        new ModelFiles(List.of("x/a.obj", "a.mtl"), List.of("b.mtl", "maps/a.png", "mtl/n.png")),
        Loads.read(ofText("a.mtl", text), obj).files());
  }

  private static GltfSample textured() {
    return new GltfSample()
        .primitives("{'attributes':{'POSITION':0},'material':0}")
        .with("materials", "[{'normalTexture':{'index':0},'emissiveTexture':{'index':1}}]")
        .with("textures", "[{'source':0},{'source':1}]")
        .with("images", "[{'uri':'maps/a%20b.png'},{'uri':'../glow.png'}]");
  }

  @Test
  void aFileWithNoTellingNameIsKnownByWhatItHolds() {
    assertEquals(1, Loads.read(ofText("download", TRIANGLE)).triangles());
    assertEquals(1, Loads.read(new NamedBytes("17", new GltfSample().glb().bytes())).triangles());
  }

  @Test
  void aSecondModelIsNamedAndSystemFilesAreNot() {
    NamedBytes[] files = {ofText("._a.obj", "x"), ofText("a.obj", TRIANGLE), ofText("b.obj", "")};
    assertEquals(1, Loads.read(files).warnings().size());
    assertWarns("b.obj is left out", Loads.read(files));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'alphaMode':'OPAQUE','normalTexture':{'extensions':{'KHR_texture_transform':{}}}} | false",
        "{'extensions':{'KHR_materials_sheen':{}}} | true",
        "{'alphaMode':'MASK'} | true",
        "{'uri':null} | false",
        "{'uri':'a.bin'} | true",
        "{'specularTexture':{}} | true",
        "{'extensionsRequired':[]} | true",
        "{'KHR_draco_mesh_compression':{}} | true",
        "{'EXT_meshopt_compression':{}} | true",
        "{'KHR_meshopt_compression':{}} | true",
        "{'EXT_mesh_gpu_instancing':{}} | true",
        "{'sparse':{}} | true",
        "{'KHR_texture_basisu':{}} | true",
        "{'KHR_materials_transmission':{}} | true",
        "{'KHR_materials_pbrSpecularGlossiness':{}} | true"
      })
  void theViewersOwnScriptHandsOverWhatItCannotReadOrBake(String json, boolean isHandedOver) {
    byte[] glb = new GltfSample().with("materials", "[" + json + "]").glb().bytes();
    assertEquals(isHandedOver, SimpleGlb.open(glb, JvmJson::parse) == null);
  }

  @Test
  void theViewersOwnScriptHandsOverWhatCanMove() {
    for (GltfSample file :
        List.of(
            new GltfSample().with("nodes", "[{'mesh':0,'skin':0}]"),
            new GltfSample().primitives("{'attributes':{'POSITION':0},'targets':[{'POSITION':0}]}"),
            new GltfSample().with("animations", "[{}]"))) {
      assertNull(SimpleGlb.open(file.glb().bytes(), JvmJson::parse));
    }
  }

  @Test
  void theViewersOwnScriptHandsOverWhatNeedsAProxy() {
    int most = Baker.Quality.QUICK.triangles();
    for (int triangles : new int[] {most, most + 1}) {
      GltfSample file = new GltfSample().accessor("'componentType':5126", "VEC3", 3 * triangles);
      byte[] glb = file.primitives("{'attributes':{'POSITION':1}}").glb().bytes();
      assertEquals(triangles > most, SimpleGlb.open(glb, JvmJson::parse) == null);
    }
  }

  private static NamedBytes zip(String name, NamedBytes... files) {
    return new NamedBytes(name, ZipWriter.write(List.of(files)));
  }
}
