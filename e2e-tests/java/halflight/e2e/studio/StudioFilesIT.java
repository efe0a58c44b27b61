package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import halflight.build.JvmJson;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.io.FbxSample;
import halflight.io.ScanSamples;
import halflight.io.file.NamedBytes;
import halflight.io.hdr.Radiance;
import halflight.io.zip.ZipReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The user's own files: models, their parts and maps, and pictures. */
class StudioFilesIT {
  private static final String RIGHT = "<b>Right.001";

  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  @Test
  @Slow
  void partGetsItsOwnTechniqueValuesAndMapWhichOutliveAReloadAndALink() {
    StudioPage studio = StudioPage.reuse(tab);
    studio.choose("Open", StudioPage.PANES);
    assertThat(studio.page().getByText("Opened panes.obj: 4 triangles.")).isVisible();
    studio.clickView(0.7, 0.5);
    assertThat(studio.role(AriaRole.COMBOBOX, "Part")).hasValue(RIGHT);
    assertThat(studio.page().getByText("Editing " + RIGHT)).isVisible();
    assertThat(studio.page().locator(".part-name")).hasText(RIGHT);
    studio.page().getByText("Editing " + RIGHT).hover();
    Image spotlit = studio.canvas();
    int y = spotlit.height() / 2;
    int x = spotlit.width() / 3;
    assertTrue(spotlit.at(2 * x, y, Image.RED) > spotlit.at(x, y, Image.RED) + 30);
    studio.role(AriaRole.COMBOBOX, "Technique").hover();
    studio.role(AriaRole.COMBOBOX, "Technique").selectOption("plain");
    studio.type("Metallic", "0");
    studio.unfold("Maps");
    FilePayload green = StudioPage.image("green.png", 0xff00ff00);
    studio.choose("Open an image for Colour", green);
    studio.await("el.look.parts['" + RIGHT + "'].maps");
    assertEquals("skin", studio.value("technique"));
    assertGreenOnTheRightAlone(studio.canvas());
    studio.role(AriaRole.COMBOBOX, "Part").selectOption("Left");
    studio.type("Melanin", "0.3");
    assertEquals(Map.of("skin", Map.of("melanin", 0.3)), studio.value("parts.Left"));
    Object parts = studio.value("parts");
    studio.choose("Open", StudioPage.file("panes.obj", StudioPage.PANES_OBJ + "f 1/1 2/1 4/1\n"));
    assertThat(studio.page().getByText("Opened panes.obj: 5 triangles.")).isVisible();
    assertEquals(parts, studio.value("parts"));

    studio.view().set("camera.fov", 33);
    studio.awaitStored(2);
    studio.reload();
    assertThat(studio.role(AriaRole.COMBOBOX, "Part")).containsText(RIGHT);
    assertGreenOnTheRightAlone(studio.canvas());
    studio.button("Share").click();
    assertThat(studio.page().getByText("Send panes.obj, green.png along with it")).isVisible();
    String link = studio.role(AriaRole.TEXTBOX, "Link").inputValue();
    assertTrue(link.contains("#needs=panes.obj,green.png&"));
    studio.awaitStored(0);
    studio.inStore("clear()");
    studio.visit(link);
    assertThat(studio.page().getByText("This Look needs panes.obj, green.png.")).isVisible();
    studio.choose("Find…", StudioPage.PANES, green);
    assertThat(studio.page().getByText("This Look needs")).isHidden();
    assertEquals(parts, studio.value("parts"));
    assertEquals(33, studio.number("camera.fov"));
    assertGreenOnTheRightAlone(studio.canvas());
  }

  @Test
  void anFbxOpensWithItsLooseTextureAndSoDoesAScan() {
    StudioPage studio = StudioPage.reuse(tab);
    FbxSample square = FbxSample.of(FbxSample.SQUARE + FbxSample.SQUARE_UVS).material();
    square.texture("DiffuseColor", new NamedBytes("maps/green.png", new byte[0]));
    studio.choose(
        "Open",
        StudioPage.image("green.png", 0xff00ff00),
        new FilePayload("rig.FBX", "", square.binary().bytes()));
    assertThat(studio.page().getByText("Opened rig.FBX: 2 triangles.")).isVisible();
    Image shown = studio.canvas();
    int x = shown.width() / 2;
    int y = shown.height() / 2;
    assertTrue(shown.at(x, y, Image.GREEN) > shown.at(x, y, Image.RED) + 30);
    byte[] scan = ScanSamples.binaryStl("", 0, 0, 0, 200, 0, 0, 0, 300, 0).bytes();
    studio.choose("Open", new FilePayload("scan.stl", "", scan));
    assertThat(studio.page().getByText("Opened scan.stl: 1 triangle")).isVisible();
    assertEquals(300, studio.number("placement.heightMm"));
  }

  @Test
  void presetsMaterialKeepsTheDroppedModelUnlessTheSceneIsAskedFor() {
    tab.serve(
        "presets/alien.look.json",
        "{\"model\": \"sphere\", \"technique\": \"plain\", \"plain\": {\"roughness\": 2}, \"camera\": {\"fov\": 50}}");
    StudioPage studio = StudioPage.reuse(tab);
    drop(studio, StudioPage.PANES);
    studio.await("el.look.model === 'panes.obj'");
    studio.openTab("Looks");
    Locator card = studio.page().locator("[data-preset=alien]:visible");
    card.locator("img").click();
    studio.await("el.look.technique === 'plain'");
    studio.openTab("Material");
    studio.type("Roughness", "3");
    studio.button("Reset to the preset").click();
    assertEquals(2, studio.number("plain.roughness"));
    studio.openTab("Looks");
    assertEquals(
        List.of("panes.obj", 30), studio.view().eval("[el.look.model, el.look.camera.fov]"));

    card.getByText("Scene").click();
    studio.await("el.look.model === 'sphere' && el.look.camera.fov === 50");
    studio.button("Undo").click();
    assertEquals(List.of("Left", RIGHT), studio.view().ready().eval("el.parts"));
  }

  @Test
  void badFilesWarningsAndCancellingAreAllTold() {
    StudioPage studio = StudioPage.reuse(tab);
    Object look = studio.view().look();
    Locator problem = studio.page().locator("#problem");
    studio.choose("Open", StudioPage.file("broken.glb", "not a model"));
    assertThat(problem).containsText("broken.glb");
    studio.choose("Open", StudioPage.file("odd.look.json", "{\"skin\": {\"shine\": 1}}"));
    assertThat(problem).containsText("odd.look.json: skin.shine: unknown key");

    studio.choose(
        "Open", StudioPage.image("skin.png", -1), StudioPage.file("rig.BLEND", "BLENDER"));
    assertThat(problem).containsText("rig.BLEND: this format cannot be read");
    studio.choose(
        "Open",
        StudioPage.file("a.look.json", "{\"model\": \"a.glb\"}"),
        StudioPage.file("a.glb", ""));
    assertThat(problem).containsText("a.glb: the file is empty");
    assertEquals(look, studio.view().ready().look());

    // This model never arrives.
    studio.page().route("**/assets/bust*", route -> {});
    studio.openTab("Scene");
    studio.role(AriaRole.COMBOBOX, "Model").selectOption("bust");
    studio.button("Cancel").click();
    assertThat(studio.role(AriaRole.COMBOBOX, "Model")).hasValue("sphere");
    assertEquals(look, studio.view().look());

    drop(
        studio,
        StudioPage.file("bare.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    assertThat(studio.role(AriaRole.LIST, "Warnings")).containsText("gone.mtl");
  }

  @Test
  void folderLoadsFramedAtItsRealHeightAndOneClickTurnsIt(@TempDir Path folder) throws IOException {
    StudioPage studio = StudioPage.reuse(tab);
    studio.view().set("camera", "{azimuth: 170, distance: 0.05, target: [0, 0.6, 0]}");
    Object before = studio.view().look();
    Files.createDirectories(folder.resolve("maps"));
    Files.writeString(
        folder.resolve("Slab.OBJ"),
        "mtllib slab.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 1 0.3 1.8\nv 0 0.3 1.8\nvt 0 0\nf 1/1 2/1 3/1 4/1\n");
    Files.writeString(folder.resolve("slab.mtl"), "newmtl a\nmap_Kd maps/a.png\nmap_Ks lost.png\n");
    Files.write(folder.resolve("maps/a.png"), StudioPage.image("a.png", 0xff00ff00).buffer);
    Files.writeString(folder.resolve("slab.blend"), "BLENDER");
    dropFromDisk(studio, folder);
    assertThat(studio.page().getByText("It is 300 mm tall.")).isVisible();
    assertThat(studio.role(AriaRole.LIST, "Warnings")).containsText("lost.png");

    studio.page().locator("#news").getByText("Z is up").click();
    assertEquals(List.of(-90, 0, 0), studio.value("placement.rotation"));
    assertEquals(1800, studio.number("placement.heightMm"));
    Image picture = studio.canvas();
    int x = picture.width() / 2;
    int y = picture.height() / 2;
    assertTrue(picture.at(x, y, Image.GREEN) > picture.at(x, y, Image.RED) + 40);
    assertEquals(picture.at(0, 0, Image.GREEN), picture.at(x, 0, Image.GREEN));

    studio.choose("Open", StudioPage.image("lost.png", 0xff808080));
    assertThat(studio.page().getByText("It keeps its settings.")).isVisible();
    assertThat(studio.role(AriaRole.LIST, "Warnings")).isHidden();
    studio.press("Control+z", "Control+z", "Control+z");
    assertEquals(before, studio.view().look());
  }

  @Test
  void projectZipOpensWholeAndUndoTellsModelsOfOneNameApart() throws IOException {
    StudioPage studio = StudioPage.reuse(tab);
    studio.choose("Open", StudioPage.PANES);
    assertThat(studio.page().getByText("Opened panes.obj")).isVisible();
    byte[] sky = Radiance.file(16, 8, true, (x, y) -> new double[] {0, 0, 0.5});
    studio.choose(
        "Open",
        StudioPage.image("Panes_Thickness.png", 0xff000000),
        StudioPage.image("Panes_AO.png", 0xffffffff),
        StudioPage.image("Panes_NormalDX.png", 0xff8070ff),
        StudioPage.image("pânes albedo.png", 0xff00ff00),
        new FilePayload("sky.hdr", "", sky));
    assertThat(studio.page().getByText("sky.hdr is now the environment.")).isVisible();
    assertEquals(
        Map.of("file", "Panes_Thickness.png", "invert", true), studio.value("maps.thinness"));
    assertEquals(Map.of("file", "Panes_NormalDX.png", "invert", true), studio.value("maps.normal"));
    assertEquals("pânes albedo.png", studio.value("maps.color"));
    assertEquals("Panes_AO.png", studio.value("maps.occlusion"));
    Object look = studio.view().look();
    Image picture = studio.canvas();
    byte[] zip = studio.save("Download project", "skin.zip");
    List<NamedBytes> files = ZipReader.read(new NamedBytes("skin.zip", zip));
    assertEquals(look, JvmJson.parse(files.get(0).bytes()));
    assertEquals(7, files.size());
    assertEquals(0x70, imageIn(files, "Panes_NormalDX.png").at(0, 0, Image.GREEN));

    studio.choose("Open", StudioPage.file("panes.obj", "v 0 0 0\nv 1 0 0\nv 0 9 0\nf 1 2 3\n"));
    assertThat(studio.page().getByText("Opened panes.obj: 1 triangle.")).isVisible();
    studio.press("Control+z");
    new Comparison("undone model", picture, studio.canvas()).assertAlike(2, 0.99);

    studio.visit("index.html?preset=skin");
    studio.choose("Open", new FilePayload("cut.zip", "", Arrays.copyOf(zip, zip.length - 30)));
    assertThat(studio.page().locator("#problem")).containsText("cut.zip: the zip is damaged");
    studio.choose("Open", new FilePayload("skin.zip", "", zip));
    studio.await("el.look.model === 'panes.obj'");
    assertEquals(look, studio.view().look());
    new Comparison("project", picture, studio.canvas()).assertAlike(2, 0.99);
  }

  private static Image imageIn(List<NamedBytes> files, String name) {
    return Image.decode(
        files.stream().filter(f -> f.name().equals(name)).findAny().orElseThrow().bytes());
  }

  /** As the system's file manager does, so that a folder has entries. */
  private static void dropFromDisk(StudioPage studio, Path path) {
    CDPSession input = studio.page().context().newCDPSession(studio.page());
    Object data =
        Map.of("items", List.of(), "files", List.of(path.toString()), "dragOperationsMask", 1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      StudioPage.send(
          input, "Input.dispatchDragEvent", Map.of("type", type, "x", 100, "y", 300, "data", data));
    }
  }

  private static void drop(StudioPage studio, FilePayload file) {
    JSHandle transfer =
        studio
            .page()
            .evaluateHandle(
                """
            ([name, text]) => {
              const transfer = new DataTransfer();
              transfer.items.add(new File([text], name));
              return transfer;
            }""",
                List.of(file.name, new String(file.buffer, StandardCharsets.UTF_8)));
    studio.view().locator().dispatchEvent("drop", Map.of("dataTransfer", transfer));
  }

  private static void assertGreenOnTheRightAlone(Image picture) {
    int y = picture.height() / 2;
    int left = picture.width() / 3;
    assertTrue(picture.at(2 * left, y, Image.GREEN) > picture.at(2 * left, y, Image.RED) + 60);
    assertTrue(picture.at(left, y, Image.GREEN) <= picture.at(left, y, Image.RED));
  }
}
