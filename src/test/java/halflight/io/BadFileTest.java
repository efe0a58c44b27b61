package halflight.io;

import static halflight.io.Loads.assertRefused;
import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.io.file.NamedBytes;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BadFileTest {
  @ParameterizedTest
  @CsvSource({
    "a.glb, '', empty",
    "a.png, '', the file is empty",
    "a.zip, '', the file is empty",
    "a.fbx, '', the file is empty",
    "a.svg, '<?xml version=\"1.0\"?><svg/>', an SVG drawing",
    "a.glb, <Error>AccessDenied</Error>, it is XML",
    "a.json, {}, but not glTF",
    "a.obj, ' <!DOCTYPE html>', HTML",
    "a.glb, Not Found, does not start as a glTF",
    "a.gltf, '{\"asset\":', JSON",
    "a.FBX, x, does not start as an FBX",
    "a.ply, x, does not start as a PLY",
    "a.stl, x, is no STL",
    "a.usdz, x, Export a GLB",
    "a.blend, x, Export a GLB",
    "a.obj, Kaydara FBX Binary, cut short",
    "a.obj, BLENDER-v400, Export a GLB",
    "a.glb, version https://git-lfs.github.com/spec/v1, Git LFS",
    "a.rar, x, unpack it first",
    "a.zip, x, damaged or cut short",
    "a.txt, x, expected a .glb",
    "a.obj, v 0 0 0, no triangles",
    "a.obj, v 0 0 0;f 1 1 1, one point",
    "a.obj, v 0 0 0;v nan 0 0, line 2: a vertex position is NaN",
    "a.obj, v 0 0, cut short",
    "a.obj, v 0 0 0;usemtl\u00a0skin, line 2: it has a no-break space",
    "a.obj, v 0 0 0;f 1 1, cut short",
    "a.obj, v 0 0 0;f 1 1 2, out of range",
    "a.obj, v 0 0 0;f 1 1 -2, out of range",
    "a.obj, v 0 0 0;f 1 1 4294967297, out of range",
    "a.obj, v 0 0 0;vt 0 0;f 1 1 1/2, out of range",
    "a.obj, v 0 0 0;f 1 1 x, other than indices"
  })
  void textIsRefusedWithItsCause(String name, String lines, String cause) {
    assertRefused(cause, ofText(name, lines.replace(';', '\n')));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "asset | {'version':'1.0'} | glTF 1.0",
        "extensionsRequired | ['KHR_materials_made_up'] | requires the extension KHR_materials_made_up",
        "nodes | [{'children':[1]},{'children':[0]}] | cycle",
        "nodes | [{'mesh':1}] | meshes.1",
        "nodes | [{'mesh':-1}] | nodes.0.mesh",
        "nodes | [{'mesh':0,'scale':[1,1]}] | scale must have 3",
        "nodes | {} | nodes: expected a list",
        "meshes | [{'primitives':[{'attributes':{'POSITION':7}}]}] | accessors.7"
      })
  void gltfIsRefusedWithItsCause(String key, String json, String cause) {
    assertRefused(cause, new GltfSample().with(key, json).glb());
  }

  @Test
  void aNullPropertyIsAbsent() {
    GltfSample file = new GltfSample().with("scene", "null").with("extensionsRequired", "null");
    file.with("nodes", "[{'mesh':0,'name':null,'matrix':null,'skin':null,'children':null}]");
    file.with(
        "materials",
        "[{'name':null,'normalTexture':null,'extensions':{'KHR_materials_unlit':null}}]");
    file.primitives("{'attributes':{'POSITION':0,'NORMAL':null},'indices':null,'material':0}");
    assertEquals(false, file.read().parts().get(0).material().extras().isUnlit());
    assertRefused(
        "accessors.1.componentType",
        new GltfSample()
            .accessor("'componentType':null", "VEC3", 3)
            .primitives("{'attributes':{'POSITION':1}}")
            .glb());
  }

  @Test
  void dataOutOfRangeIsRefused() {
    String second = "{'attributes':{'POSITION':1}}";
    GltfSample overrun =
        new GltfSample().accessor("'bufferView':0,'componentType':5126", "VEC3", 6);
    assertRefused("accessors.1: it reaches past the end", overrun.primitives(second).glb());
    GltfSample nan = new GltfSample().floats("VEC3", 0, 0, 0, 1, Float.NaN, 0, 0, 1, 0);
    assertRefused("NaN", nan.primitives(second).glb());
    GltfSample stray = new GltfSample().indices(new byte[] {0, 1, 3});
    assertRefused(
        "out of range", stray.primitives("{'attributes':{'POSITION':0},'indices':1}").glb());
    GltfSample few = new GltfSample().floats("VEC3", 0, 0, 1);
    assertRefused("fewer", few.primitives("{'attributes':{'POSITION':0,'NORMAL':1}}").glb());
    assertRefused("needs a.bin", new GltfSample().text("a.gltf", "a.bin"));
  }

  @Test
  void aGlbCutAnywhereIsRefused() {
    byte[] glb = new GltfSample().glb().bytes();
    for (int length = 4; length < glb.length; length++) {
      assertRefused("cut short", new NamedBytes("a.glb", Arrays.copyOf(glb, length)));
    }
  }

  @Test
  void limitsAreNamed() {
    GltfSample twice = new GltfSample().accessor("'componentType':5126", "VEC3", 15_000_003);
    twice.primitives("{'attributes':{'POSITION':1}}");
    assertRefused(
        "10 million", twice.with("nodes", "[{'mesh':0,'children':[1]},{'mesh':0}]").glb());
    assertRefused("10 million", ofText("a.obj", ("f" + " 1".repeat(1003) + "\n").repeat(10_000)));
    assertEquals(1, chain(1000).read().triangles());
    assertRefused("limit of 1,000", chain(1001).glb());
    NamedBytes[] load = new NamedBytes[501];
    Arrays.fill(load, new NamedBytes("side.bin", new byte[1 << 20]));
    load[0] = new GltfSample().glb();
    assertRefused("500 MB", load);
  }

  private static GltfSample chain(int depth) {
    return new GltfSample()
        .with(
            "nodes",
            IntStream.rangeClosed(1, depth)
                .mapToObj(n -> n < depth ? "{'children':[" + n + "]}" : "{'mesh':0}")
                .toList()
                .toString());
  }
}
