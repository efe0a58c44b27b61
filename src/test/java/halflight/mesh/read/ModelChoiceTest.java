package halflight.mesh.read;

import static halflight.file.NamedBytes.ofText;
import static halflight.mesh.read.Loads.assertRefused;
import static halflight.mesh.read.Loads.assertWarns;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import halflight.build.JvmJson;
import halflight.file.NamedBytes;
import halflight.zip.ZipWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ModelChoiceTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3";

  @Test
  void aModelIsFoundInAZipInAZipAndTakesTheOuterName() {
    Gltf file = new Gltf();
    NamedBytes inner = zip("source/m.zip", file.text("m.gltf", "m.bin"));
    NamedBytes outer = zip("Download.ZIP", inner, new NamedBytes("data/m.bin", file.binary()));
    assertEquals(List.of(), Loads.read(outer).warnings());
    assertEquals("Download.ZIP", new ModelReader(List.of(outer), new JvmPlatform()).name());
  }

  @Test
  void aRefusalNamesTheZipAndTheFile() {
    assertRefused("a.obj: it has no triangles", zip("a.zip", ofText("a.obj", "v 0 0 0")));
    assertRefused("a.fbx: this format cannot be read", zip("a.zip", ofText("a.fbx", "x")));
    assertRefused(
        "or a zip that holds one", zip("a.zip", ofText("a.txt", "x"), ofText("b.txt", "x")));
    assertRefused("Export a GLB", zip("a.usdz", ofText("a.obj", TRIANGLE)));
  }

  @Test
  void aFileWithNoTellingNameIsKnownByWhatItHolds() {
    assertEquals(1, Loads.read(ofText("download", TRIANGLE)).triangles());
    assertEquals(1, Loads.read(new NamedBytes("17", new Gltf().glb().bytes())).triangles());
  }

  @Test
  void aSecondModelIsNamedAndLitterIsNot() {
    NamedBytes[] files = {ofText("._a.obj", "x"), ofText("a.obj", TRIANGLE), ofText("b.obj", "")};
    assertEquals(1, Loads.read(files).warnings().size());
    assertWarns("b.obj is left out", Loads.read(files));
  }

  @Test
  void theViewersOwnReaderTakesOnlyWhatItReadsWhole() {
    Gltf usual = new Gltf().primitives("{'attributes':{'POSITION':0},'mode':4}");
    assertNotNull(GlbReader.read(usual.glb(), JvmJson::parse));
    Gltf strip = new Gltf().primitives("{'attributes':{'POSITION':0},'mode':5}");
    assertNull(GlbReader.read(strip.glb(), JvmJson::parse));
    Gltf extended = new Gltf().with("nodes", "[{'mesh':0,'extensions':{'KHR_new':{}}}]");
    assertNull(GlbReader.read(extended.glb(), JvmJson::parse));
  }

  private static NamedBytes zip(String name, NamedBytes... files) {
    return new NamedBytes(name, ZipWriter.write(List.of(files)));
  }
}
