package halflight.e2e.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Glb;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.look.Quoted;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Meshes with no material, given a set of loose textures in the studio. */
@Slow
final class LooseMapsIT {
  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  void aSetGoesToItsPartsAndComesBackFromAnExportedModel() throws IOException {
    byte[] pair =
        Glb.square()
            .edit("'nodes': [0]", "'nodes': [0, 1]")
            .edit(
                "[{'mesh': 0}]",
                "[{'mesh': 0, 'name': 'Body'}, {'mesh': 1, 'name': 'Leaves', 'translation': [2, 0, 0]}]")
            .edit(
                ", 'material': 0}]}",
                "}]}, {'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}]}")
            .write("{}");
    StudioPage studio = StudioPage.open(tab);
    studio.choose(
        "Open",
        new FilePayload("pair.glb", "model/gltf-binary", pair),
        halves("Body_BaseColor.png", 0xffe0b060, 0xffe0b060),
        halves("Body_MaskMap.png", 0x60ffff00, 0x2000c000),
        halves("Body_SkinMask.png", 0xff000000, 0xffffffff),
        halves("Body_Specular.png", 0xffffffff, 0xff404040),
        halves("leaf_color.png", 0xff208020, 0xff208020),
        halves("leaf_opacity.png", 0xffffffff, 0xff000000));
    studio.await("el.look.parts.Leaves?.maps?.opacity === 'leaf_opacity.png'");

    assertEquals(
        Quoted.json("{'file': 'Body_MaskMap.png', 'channel': 'a', 'invert': true}"),
        studio.value("parts.Body.maps.roughness"));
    assertEquals("none", studio.value("parts.Leaves.maps.metallic"));
    Image before = studio.view().picture(64);
    byte[] glb = Exported.by(studio, "Model").bytes();
    String json = new String(glb, StandardCharsets.ISO_8859_1);
    assertTrue(json.contains("specularTexture") && json.contains("MASK"));
    assertFalse(json.contains("specularColorTexture"));
    assertTrue(
        Exported.by(studio, "Embed")
            .entries()
            .keySet()
            .containsAll(List.of("bake.js", "techniques.json")));

    Object scene =
        studio.view().eval("JSON.stringify([el.look.camera, el.look.lights, el.look.placement])");
    studio.choose("Open", new FilePayload("again.glb", "model/gltf-binary", glb));
    studio.await("el.look.model === 'again.glb'");
    studio
        .view()
        .eval(
            "['camera', 'lights', 'placement'].forEach((key, i) => el.set(key, " + scene + "[i]))");
    new Comparison("reopened", before, studio.view().picture(64)).assertAlike(2, 0.99);

    studio.role(AriaRole.COMBOBOX, "Part").selectOption("Leaves");
    studio.button("Hide this part").click();
    assertEquals(false, studio.value("parts.Leaves.surface.visible"));
    studio.button("Hide this part").click();
    assertEquals(true, studio.view().eval("el.look.parts.Leaves.surface?.visible ?? true"));
  }

  private static FilePayload halves(String name, int left, int right) {
    return new FilePayload(
        name, "image/png", Image.paint(16, 4, (x, y) -> x < 8 ? left : right).png());
  }
}
