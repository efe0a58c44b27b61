package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Files are known by their content, come in any order, and change nothing if one is bad. */
class OpenFilesIT {
  private static final String RIGHT = "<b>Right.001";
  private static final FilePayload[] MODEL = UserSamples.gltf("Mine", 2, UserSamples.RED);

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  @Slow
  void linkAsksForSideFilesAndTakesThemInAnyOrder() {
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", MODEL[0], MODEL[1], MODEL[2], StudioPage.image("unused.png", -1));
    studio.await("el.parts.includes('Mine')");
    studio.type("Melanin", "0.3");
    String link = studio.link();

    for (List<Integer> order : List.of(List.of(0, 1, 2), List.of(2, 1, 0))) {
      visitAsStranger(studio, link);
      List<String> needed = new ArrayList<>(List.of("scene.gltf", "scene.bin", "skin.png"));
      for (int index : order) {
        assertThat(needs(studio))
            .containsText("This Look needs " + String.join(", ", needed) + ".");
        studio.choose("Find…", MODEL[index]);
        needed.remove(MODEL[index].name);
      }
      UserSamples.awaitColor(studio, 0.5, UserSamples.RED);
      assertThat(needs(studio)).not().containsText("needs");
      assertEquals(0.3, studio.number("skin.melanin"));
    }
  }

  @Test
  @Slow
  void modelAndBareLookTakeTheirFilesPieceByPiece() {
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", MODEL[0]);
    assertThat(problem(studio)).containsText("scene.bin");
    studio.choose("Open", MODEL[1]);
    assertThat(problem(studio)).containsText("skin.png");
    studio.choose("Open", MODEL[2]);
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);

    visitAsStranger(studio, "index.html");
    studio.choose(
        "Open",
        StudioPage.file(
            "a.look.json", "{\"model\": \"scene.gltf\", \"skin\": {\"melanin\": 0.3}}"));
    for (int index : List.of(2, 1, 0)) {
      studio.choose("Find…", MODEL[index]);
    }
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);
    assertEquals(0.3, studio.number("skin.melanin"));
  }

  @Test
  @Slow
  void imagesOfOneNameKeepToTheirPartsAndALinkAsksForTheUsersOwnFiles() {
    FilePayload left = StudioPage.image("albedo.png", UserSamples.GREEN);
    FilePayload right = StudioPage.image("albedo.png", UserSamples.BLUE);
    FilePayload normals = StudioPage.image("Panes_NormalDX.png", 0xff8080ff);
    FilePayload thickness = StudioPage.image("Panes_Thickness.png", 0xff000000);
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", StudioPage.PANES);
    studio.choose("Open", normals, thickness);
    studio.await("el.look.maps.thinness.invert && el.look.maps.normal.invert");
    studio.role(AriaRole.COMBOBOX, "Part").selectOption("Left");
    studio.choose("Open", left);
    UserSamples.awaitColor(studio, 0.4, UserSamples.GREEN);
    studio.role(AriaRole.COMBOBOX, "Part").selectOption(RIGHT);
    studio.choose("Open", right);
    UserSamples.awaitColor(studio, 0.6, UserSamples.BLUE);
    UserSamples.awaitColor(studio, 0.4, UserSamples.GREEN);
    Object look = studio.view().look();

    visitAsStranger(studio, studio.link());
    assertThat(needs(studio))
        .containsText(
            "needs panes.obj, Panes_NormalDX.png, Panes_Thickness.png, albedo.png (2 files).");
    studio.choose("Find…", right, thickness);
    assertThat(needs(studio)).containsText("needs panes.obj, Panes_NormalDX.png, albedo.png.");
    studio.choose("Find…", left, StudioPage.PANES, normals);
    UserSamples.awaitColor(studio, 0.4, UserSamples.GREEN);
    UserSamples.awaitColor(studio, 0.6, UserSamples.BLUE);
    assertEquals(look, studio.view().look());

    studio.unfold("Maps");
    studio.button("Flip green").click();
    assertEquals("Panes_NormalDX.png", studio.value("maps.normal"));
  }

  @Test
  void linkForAnotherModelOfTheSameNameAsksForIt() {
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", UserSamples.gltf("Theirs", 1, UserSamples.BLUE));
    studio.await("el.parts.includes('Theirs')");
    String link = studio.link();
    visitAsStranger(studio, "index.html");
    studio.choose("Open", MODEL);
    studio.await("el.parts.includes('Mine')");

    studio.page().evaluate("link => location = link", link);
    assertThat(needs(studio)).containsText("This Look needs scene.gltf, scene.bin, skin.png.");
    studio.await("!el.parts.includes('Mine')");
    studio.choose("Find…", MODEL);
    assertThat(studio.page().getByText("though this Look was made with another file")).isVisible();
  }

  @Test
  void oneBadFileAmongGoodOnesChangesNothing() {
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", StudioPage.image("albedo.png", UserSamples.GREEN));
    UserSamples.awaitColor(studio, 0.5, UserSamples.GREEN);
    Object look = studio.view().look();

    FilePayload cut = UserSamples.cutShort(StudioPage.image("green_albedo.png", UserSamples.BLUE));
    String project =
        "{\"model\": \"sphere\", \"maps\": {\"color\": \"green_albedo.png\", \"height\": \"albedo.png\"}}";
    FilePayload text = StudioPage.file("readme.txt", "Thanks");
    FilePayload deep =
        UserSamples.zip(
            "1.zip",
            UserSamples.zip(
                "2.zip", UserSamples.zip("3.zip", UserSamples.zip("4.zip", StudioPage.PANES))));
    Map<String, FilePayload[]> refusals = new LinkedHashMap<>();
    refusals.put(
        "p.zip: green_albedo.png: ",
        all(
            UserSamples.zip(
                "p.zip",
                StudioPage.file("project.look.json", project),
                cut,
                StudioPage.image("albedo.png", UserSamples.RED))));
    refusals.put(
        "b_normal.png: ",
        all(
            StudioPage.image("b_albedo.png", UserSamples.RED),
            UserSamples.cutShort(StudioPage.image("b_normal.png", -1)),
            StudioPage.image("b_rough.png", -1)));
    refusals.put(
        "docs.zip: there is no model, Look or image among readme.txt",
        all(UserSamples.zip("docs.zip", text)));
    refusals.put("nested", all(deep));
    refusals.put(
        "SVG", all(StudioPage.file("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")));
    refusals.put("albedo.png: the file is empty", all(StudioPage.file("albedo.png", "")));
    refusals.put("empty.json: it holds no settings", all(StudioPage.file("empty.json", "{}")));
    refusals.forEach(
        (message, files) -> {
          studio.choose("Open", files);
          assertThat(problem(studio)).containsText(message);
          assertEquals(look, studio.view().ready().look(), message);
          UserSamples.awaitColor(studio, 0.5, UserSamples.GREEN);
        });
    studio.awaitStored(1);
    assertEquals(1, studio.inStore("count()"));
  }

  @Test
  void filesGivenInAHurryKeepTheirOrderAndTheSettings() {
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", MODEL);
    studio.await("el.parts.includes('Mine')");
    studio.view().eval("el.set('parts.Mine.skin.melanin', 0.3)");
    String link = studio.link();

    visitAsStranger(studio, link);
    assertThat(needs(studio)).containsText("needs");
    giveWithoutWaiting(studio, all(MODEL[1]), all(MODEL[2]), all(MODEL[0]));
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);

    visitAsStranger(studio, link);
    assertThat(needs(studio)).containsText("needs");
    studio.choose("Find…", MODEL[0]);
    assertThat(needs(studio)).containsText("needs scene.bin");
    // With no frames, the model is given again before it is on screen.
    studio.page().evaluate("() => { window.requestAnimationFrame = () => 0; }");
    studio.choose("Find…", MODEL);
    assertThat(studio.page().locator("#news")).containsText("It keeps its settings.");
    assertEquals(0.3, studio.number("parts.Mine.skin.melanin"));
  }

  @Test
  void whatFollowsAModelIsForThatModelAndHidesNoProblem() {
    StudioPage studio = StudioPage.open(tab);
    FilePayload[] map = all(StudioPage.image("albedo.png", UserSamples.GREEN));
    FilePayload[] rough = all(StudioPage.image("rough.png", -1));
    giveWithoutWaiting(studio, all(StudioPage.PANES), map, MODEL, rough);
    studio.await("el.look.maps.roughness === 'rough.png'");
    assertEquals("scene.gltf", studio.value("model"));
    assertEquals("model", studio.value("maps.color"));

    giveWithoutWaiting(studio, all(StudioPage.file("bad.glb", "glTF")), map);
    studio.await("el.look.maps.color === 'albedo.png'");
    assertThat(problem(studio)).containsText("bad.glb");

    String look = "{\"model\": \"panes.obj\", \"skin\": {\"melanin\": 0.3}}";
    giveWithoutWaiting(studio, all(StudioPage.PANES), all(StudioPage.file("a.look.json", look)));
    studio.await("el.look.skin.melanin === 0.3");
    assertEquals("panes.obj", studio.value("model"));
  }

  @Test
  void lookIsKnownUnderTheNameOfASecondDownload() {
    StudioPage studio = StudioPage.open(tab);
    String look = "\uFEFF{\"model\": \"panes.obj\",\r\n\"skin\": {\"melanin\": 0.3}}";
    studio.choose("Open", StudioPage.file("skin.look(1).json", look), StudioPage.PANES);
    studio.await("el.look.model === 'panes.obj'");
    assertEquals(0.3, studio.number("skin.melanin"));
  }

  /** Picks each set of files before the studio can have read the one before. */
  private static void giveWithoutWaiting(StudioPage studio, FilePayload[]... picks) {
    List<List<List<String>>> encoded = new ArrayList<>();
    for (FilePayload[] pick : picks) {
      encoded.add(
          Stream.of(pick)
              .map(file -> List.of(file.name, Base64.getEncoder().encodeToString(file.buffer)))
              .toList());
    }
    studio
        .page()
        .locator("#picker")
        .evaluate(
            """
            (picker, picks) => picks.forEach(pick => {
              const transfer = new DataTransfer();
              for (const [name, data] of pick) {
                transfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
              }
              picker.files = transfer.files;
              picker.dispatchEvent(new Event('change'));
            })""",
            encoded);
  }

  private static FilePayload[] all(FilePayload... files) {
    return files;
  }

  private static Locator needs(StudioPage studio) {
    return studio.page().locator("#needs");
  }

  private static Locator problem(StudioPage studio) {
    return studio.page().locator("#problem");
  }

  /** As someone whose browser has none of the files. */
  private static void visitAsStranger(StudioPage studio, String address) {
    studio.awaitStored(0);
    studio.page().navigate("LICENSES.txt");
    studio.inStore("clear()");
    studio.page().evaluate("localStorage.clear()");
    studio.visit(address);
  }
}
