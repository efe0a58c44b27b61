package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.microsoft.playwright.options.FilePayload;
import halflight.build.JvmJson;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import halflight.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What any release saved, every later one must open whole. A folder's four fixtures are one piece
 * of work, as the studio wrote it. Never rewrite them: a new format gets a new folder.
 */
class SavedFormatsIT {
  private Path fixtures;

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void autosaveLinkLookAndProjectOpenWhole(int version) throws IOException {
    fixtures = Path.of("e2e-tests/fixtures/version-" + version);
    Object look = JvmJson.parse(read("work.look.json"));
    StudioPage studio = StudioPage.open(tab);
    store(studio, Files.readString(fixtures.resolve("autosave.txt")));
    studio.page().reload();
    assertOpen(look, studio);
    assertEquals(version == 1 ? 0 : 6, studio.view().number("el.time"));
    // It is now in the current format, with each file stored once and no duplicate entry.
    int count = ZipReader.read(new NamedBytes("", read("project.zip"))).size() - 1;
    studio.page().waitForCondition(() -> studio.inStore("count()").equals(count));
    assertOpen(look, studio.visit("index.html"));
    studio.openTab("Looks");
    assertThat(studio.page().getByText("1 entry takes")).isVisible();

    studio.visit("index.html" + Files.readString(fixtures.resolve("link.txt")).strip());
    assertThat(studio.page().getByText("This is a shared Look.")).isVisible();
    assertHolds(look, JvmJson.parse(studio.save("Download .look.json", "skin.look.json")), "link");

    studio.choose("Open", new FilePayload("project.zip", "", read("project.zip")));
    assertOpen(look, studio);

    studio.view().set("skin.melanin", 0);
    studio.choose("Open", new FilePayload("work.look.json", "", read("work.look.json")));
    studio.await("el.look.skin.melanin !== 0");
    assertOpen(look, studio);
  }

  /**
   * A draft is in localStorage. IndexedDB has each file under its hash, or in version 1 each id's
   * list.
   */
  private void store(StudioPage studio, String draft) throws IOException {
    studio.page().evaluate("text => localStorage['halflight.draft.first'] = text", draft);
    Map<String, Object> saved = Json.object(JvmJson.parse(draft.split("\n", 3)[2]), "");
    Map<String, Object> ids = Json.object(saved.getOrDefault("files", Map.of()), "");
    List<NamedBytes> files =
        new ArrayList<>(ZipReader.read(new NamedBytes("", read("project.zip"))));
    files.removeIf(file -> file.name().endsWith(".json"));
    if (ids.isEmpty()) {
      files.forEach(file -> put(studio, DigestUtils.sha256Hex(file.bytes()), Stream.of(file)));
    }
    ids.forEach(
        (name, id) ->
            put(
                studio,
                (String) id,
                files.stream()
                    .filter(
                        file ->
                            file.name().equals(name)
                                || (name.endsWith(".obj") && !ids.containsKey(file.name())))));
  }

  private static void put(StudioPage studio, String key, Stream<NamedBytes> files) {
    String list =
        files
            .map(
                file ->
                    "new File([Uint8Array.from(atob('%s'), c => c.charCodeAt())], '%s')"
                        .formatted(Base64.getEncoder().encodeToString(file.bytes()), file.name()))
            .collect(Collectors.joining(","));
    studio.inStore("put([" + list + "], '" + key + "')");
  }

  private static void assertOpen(Object look, StudioPage studio) {
    studio.await("el.parts.includes('Left')");
    assertHolds(look, studio.view().ready().look(), "look");
    assertThat(studio.page().locator("#problem")).isEmpty();
    // The model's own texture, which only its side files hold, is green.
    String color = "el.pick(el.clientWidth * 0.4, el.clientHeight / 2).color.map(c => c > 0.02)";
    assertEquals(List.of(false, true, false), studio.view().eval(color));
  }

  /** A later release may have more keys. */
  private static void assertHolds(Object saved, Object opened, String path) {
    if (saved instanceof Map<?, ?> members) {
      Map<?, ?> object = assertInstanceOf(Map.class, opened, path);
      members.forEach((key, value) -> assertHolds(value, object.get(key), path + "." + key));
    } else if (saved instanceof List<?> items) {
      List<?> list = assertInstanceOf(List.class, opened, path);
      assertEquals(items.size(), list.size(), path);
      for (int i = 0; i < items.size(); i++) {
        assertHolds(items.get(i), list.get(i), path + "." + i);
      }
    } else {
      assertEquals(saved, opened, path);
    }
  }

  private byte[] read(String fixture) throws IOException {
    return Files.readAllBytes(fixtures.resolve(fixture));
  }
}
