package halflight.e2e.element;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Card;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Ring;
import halflight.e2e.support.Tab;
import halflight.io.FbxSample;
import halflight.io.Samples;
import halflight.io.ScanSamples;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only the browser can show of the readers: decoders, workers, and its unchecked arrays. */
final class FormatsIT {
  @RegisterExtension static final Tab tab = new Tab();

  /** In reading order. */
  private static final int[] QUARTERS = {0xffc82828, 0xff28c828, 0xff2828c8, 0xffc8c828};

  private static final Image MAP = Image.paint(16, 16, (x, y) -> QUARTERS[y / 8 * 2 + x / 8]);
  private static final String PAINTED =
      "{'pbrMetallicRoughness': {'metallicFactor': 0, 'baseColorTexture': {'index': 0}}}";
  private static final String SQUARE_OBJ =
      "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
          + "f 1/1 2/2 3/3 4/4";

  private static final List<String> fetched = new ArrayList<>();
  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.page().context().onRequest(request -> fetched.add(Tab.unstamped(request.url())));
    tab.serve("plain.glb", Glb.square().image(MAP.png()).write(PAINTED));
    view = tab.openHidden(Looks.of(Card.HEAD_ON, "{'model': 'plain.glb'}"));
  }

  /** The files are described in {@code src/test/resources/models}. */
  @ParameterizedTest
  @CsvSource({"draco, draco", "meshopt, meshopt", "etc1s, basis", "uastc, basis"})
  void aCompressedFileLoadsAndFetchesItsDecoderAlone(String name, String decoder)
      throws IOException {
    fetched.clear();
    tab.serve(name + ".glb", fixture(name));
    assertEquals(8, view.number("(await el.loadModel('" + name + ".glb')).triangles"));
    assertQuarters();
    List<String> decoders = fetched.stream().filter(url -> url.contains("decoders/")).toList();
    assertFalse(decoders.isEmpty());
    assertTrue(decoders.stream().allMatch(url -> url.contains(decoder)), decoders.toString());
  }

  @ParameterizedTest
  @CsvSource({"draco, DRACO, its compressed data is damaged", "etc1s, KTX 20, cannot be decoded"})
  void damageInsideCompressedDataIsNamed(String name, String mark, String cause)
      throws IOException {
    byte[] file = fixture(name);
    int at = HexFormat.of().formatHex(file).indexOf(HexFormat.of().formatHex(mark.getBytes(UTF_8)));
    Arrays.fill(file, at / 2 + 28, at / 2 + 60, (byte) 0xee);
    String said = outcome(name + ".glb", file);
    assertTrue(said.contains(cause), said);
  }

  @Test
  void webpLoads() {
    String webp =
        (String)
            view.eval(
                """
                createImageBitmap(new Blob([Uint8Array.from(atob('%s'), c => c.charCodeAt(0))]))
                  .then(image => {
                    const canvas = Object.assign(document.createElement('canvas'), {width: 16, height: 16});
                    canvas.getContext('2d').drawImage(image, 0, 0);
                    return canvas.toDataURL('image/webp', 1).split('image/webp;base64,')[1];
                  })"""
                    .formatted(Base64.getEncoder().encodeToString(MAP.png())));
    Glb file = Glb.square().image(Base64.getDecoder().decode(webp));
    file.edit("{'source': 0}", "{'extensions': {'EXT_texture_webp': {'source': 0}}}");
    assertEquals("", outcome("webp.glb", file.write(PAINTED)));
    assertQuarters();
  }

  @Test
  void aZipLoadsFromItsUrlWithItsOpacityMapMixedIn() {
    String mtl = "newmtl m\nmap_Kd C:\\art\\Färg.PNG\nmap_d cut.png";
    Image cut = Image.paint(16, 16, (x, y) -> Image.grey(x < 14 ? 255 : 0));
    tab.serve(
        "a.zip",
        ZipWriter.write(
            List.of(
                NamedBytes.ofText("m/a.obj", SQUARE_OBJ),
                NamedBytes.ofText("m/a.mtl", mtl),
                new NamedBytes("maps/fa\u0308rg.png", MAP.png()),
                new NamedBytes("maps/cut.png", cut.png()))));
    assertEquals(List.of(), view.eval("(await el.loadModel('a.zip')).warnings"));
    assertEquals("a.zip", view.eval("el.look.model"));
    assertEquals(0, assertQuarters().at(31, 16, Image.ALPHA));
  }

  @Test
  void aLoadSaysWhichFilesItUsedAndWhichItLacks() {
    String load = "await el.loadModel(Object.entries(%s).map(([n, text]) => new File([text], n)))";
    String obj =
        "{'x.txt': '', 'a.mtl': 'newmtl m\\nmap_Kd t/a.png', 'a.obj': `%s`}".formatted(SQUARE_OBJ);
    Map<?, ?> loaded = (Map<?, ?>) view.eval(load.formatted(obj));
    assertEquals(List.of("a.obj", "a.mtl"), loaded.get("files"));
    assertEquals(List.of("t/a.png"), loaded.get("missing"));
    String gltf =
        """
        {'a.gltf': JSON.stringify({asset: {version: '2.0'}, nodes: [{mesh: 0, name: null}],
          meshes: [{primitives: [{attributes: {POSITION: 0}}]}],
          accessors: [{bufferView: 0, componentType: 5126, type: 'VEC3', count: 3}],
          bufferViews: [{buffer: 0, byteLength: 36}], buffers: [{uri: 'a%20b.bin', byteLength: 36}],
          textures: [{source: 0}], images: [{uri: 't/a.png'}]})}""";
    assertEquals(
        List.of("a b.bin", "t/a.png"), view.eval(load.formatted(gltf) + ".catch(e => e.missing)"));
    assertEquals(List.of("plain.glb"), view.eval("(await el.loadModel('plain.glb')).files"));
  }

  @Test
  void onlyAGlbThatIsDeformedFetchesTheSecondScript() {
    Glb file =
        Glb.square().attribute("JOINTS_0", 4, new float[24]).attribute("WEIGHTS_0", 4, ones(24));
    file.attribute("COLOR_0", 4, ones(24)).attribute("TEXCOORD_1", 2, ones(12));
    tab.serve("still.glb", file.write("{}"));
    file.edit("'mesh': 0", "'mesh': 0, 'skin': 0}, {'scale': [3, 1, 1]");
    file.edit("'asset'", "'skins': [{'joints': [1]}], 'asset'");
    tab.serve("rigged.glb", file.write("{}"));
    fetched.clear();
    assertEquals(2, view.number("(await el.loadModel('still.glb')).size[0]"));
    assertFalse(fetched.stream().anyMatch(url -> url.endsWith("formats.js")));
    assertEquals(6, view.number("(await el.loadModel('rigged.glb')).size[0]"));
    assertTrue(fetched.stream().anyMatch(url -> url.endsWith("formats.js")));
  }

  @Test
  void urisAreDecodedByTheBrowser() {
    String gltf =
        """
        {"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
         "accessors": [{"bufferView": 0, "componentType": 5120, "type": "VEC3", "count": 3}],
         "bufferViews": [{"buffer": 0, "byteLength": 9}], "buffers": [{"uri": "data:;base64,@"}],
         "materials": [{"normalTexture": {"index": 0}}], "textures": [{"source": 0}],
         "images": [{"uri": "50%%20gr%C3%BCn+&.png"}]}""";
    assertEquals(
        "The texture 50% grün+&.png is missing",
        outcome("a.gltf", gltf.replace("@", "AAAA /wAA AAEA").getBytes(UTF_8)));
    assertRefused("a.gltf", gltf.getBytes(UTF_8), "buffers.0: its data is not base64");
  }

  @Test
  void eyesAreFoundByTheirObjectsName() {
    String obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Skin\nf 1 2 3\no LeftEye\nusemtl M.1\nf 3 2 1";
    view.set("technique", "'skin'");
    assertEquals("", outcome("head.obj", obj.getBytes(UTF_8)));
    assertEquals(Map.of("M.1", Map.of("technique", "eye")), view.eval("el.look.parts"));
    view.set("technique", "'plain'");
  }

  /**
   * Because of its name, the second file goes to the other worker, which bakes in the file's own
   * memory.
   */
  @Test
  void bothWorkersBakeAlike(@TempDir Path folder) throws IOException {
    byte[] ring = Files.readAllBytes(new Ring(32).glb(folder.resolve("ring.glb")));
    String total = "(await el.bakedMesh()).thickness.reduce((sum, one) => sum + one)";
    assertEquals("", outcome("ring.glb", ring));
    double thickness = view.number(total);
    assertTrue(thickness > 1, "" + thickness);
    assertEquals("", outcome("ring.vrm", ring));
    assertEquals(thickness, view.number(total), 0.05 * thickness);
  }

  /** The unused vertices make an array large enough for the browser to inflate. */
  @Test
  void anFbxLoadsByAnyNameAndOnlyItFetchesItsReader() {
    String mesh =
        FbxSample.SQUARE.replace("0,1,0]", "0,1,0" + ",1,1,0".repeat(20_000) + "]")
            + FbxSample.SQUARE_UVS;
    FbxSample file =
        FbxSample.of(mesh)
            .material()
            .texture("DiffuseColor", new NamedBytes("maps\\q.png", new byte[0]));
    byte[] binary = file.binary().bytes();
    tab.serve("maps/q.png", MAP.png());
    tab.serve("a.fbx", binary);
    tab.serve("unnamed.glb", file.text().bytes());
    tab.serve(
        "fbx.zip", ZipWriter.write(List.of(file.binary(), new NamedBytes("q.png", MAP.png()))));
    for (String name : List.of("a.fbx", "unnamed.glb", "fbx.zip")) {
      assertEquals(List.of(), view.eval("(await el.loadModel('" + name + "')).warnings"));
      assertQuarters();
    }
    binary[new String(binary, ISO_8859_1).indexOf("Verticesd") + 100] ^= 1;
    assertRefused("a.fbx", binary, "Vertices does not unpack");
    assertEquals(
        "",
        outcome("rig.fbx", Samples.riggedFbx().binary().bytes())
            .replace("The texture maps/t.tga is missing", ""));

    fetched.clear();
    assertEquals(
        "", outcome("a.stl", ScanSamples.binaryStl("solid", 0, 0, 0, 1, 0, 0, 0, 1, 0).bytes()));
    assertFalse(fetched.toString().contains("fbx.js"), fetched.toString());
  }

  @Test
  void aBadFileIsRefusedAndChangesNothing() {
    view.eval("void await el.loadModel('plain.glb')");
    byte[] sound = Glb.square().write("{}");
    assertRefused("a.glb", new byte[0], "empty");
    assertRefused("a.glb", Arrays.copyOf(sound, sound.length - 9), "cut short");
    assertRefused("a.gltf", "<!doctype html>".getBytes(UTF_8), "HTML");
    assertRefused("a.blend", "x".getBytes(UTF_8), "Export a GLB");
    assertRefused("a.glb", edited("'count': 6", "'count': 9"), "past the end");
    assertRefused("a.glb", edited("'count': 6", "'count': 1e9"), "10 million");
    assertRefused("a.glb", edited("'mesh': 0", "'mesh': 7"), "does not exist");
    assertRefused("a.glb", edited("'mesh': 0", "'children': [0]"), "cycle");
    assertRefused("a.glb", Glb.square().indices(0, 1, 6).write("{}"), "out of range");
    float[] spoiled = {0, 0, 0, 1, Float.NaN, 0, 0, 1, 0};
    assertRefused("a.glb", new Glb().attribute("POSITION", 3, spoiled).write("{}"), "NaN");
    assertRefused("a.obj", "v 0 0 0\nf 1 1 99999999999".getBytes(UTF_8), "line 2");
    assertRefused("a.zip", bomb(), "500 MB");
    assertEquals("plain.glb", view.eval("el.look.model"));
    assertQuarters();
  }

  private static float[] ones(int length) {
    float[] values = new float[length];
    Arrays.fill(values, 1);
    return values;
  }

  /** Its directory says that its one file comes to 2 GB. */
  private static byte[] bomb() {
    byte[] zip = ZipWriter.write(List.of(new NamedBytes("a.obj", new byte[1000])));
    zip[zip.length - 22 - 5 - 46 + 27] = 0x7f;
    return zip;
  }

  private static byte[] edited(String old, String replacement) {
    return Glb.square().edit(old, replacement).write("{}");
  }

  private static void assertRefused(String name, byte[] file, String cause) {
    String said = outcome(name, file);
    assertTrue(said.startsWith(name + ": ") && said.contains(cause), said);
  }

  /** The refusal, or else the warnings. */
  private static String outcome(String name, byte[] file) {
    return (String)
        view.eval(
            """
            el.loadModel(new File([Uint8Array.from(atob('%s'), c => c.charCodeAt(0))], '%s'))
              .then(model => model.warnings.join(), error => error.message)"""
                .formatted(Base64.getEncoder().encodeToString(file), name));
  }

  /** ETC1S has five bits a channel. */
  private static Image assertQuarters() {
    Image picture = view.picture(32);
    for (int i = 0; i < 4; i++) {
      for (int channel : new int[] {Image.RED, Image.GREEN, Image.BLUE}) {
        int shown = picture.at(8 + i % 2 * 16, 8 + i / 2 * 16, channel);
        assertEquals((QUARTERS[i] >> channel) & 255, shown, 8, "quarter " + i);
      }
    }
    return picture;
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream file = FormatsIT.class.getResourceAsStream("/models/" + name + ".glb")) {
      return file.readAllBytes();
    }
  }
}
