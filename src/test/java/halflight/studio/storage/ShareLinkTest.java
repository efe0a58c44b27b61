package halflight.studio.storage;

import static halflight.studio.storage.FakeBrowser.JSON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShareLinkTest {
  private static final Work WORK =
      Work.of(
          "",
          Look.DEFAULT.with("model", "tête.gltf"),
          Map.of(
              "tête.gltf",
              Asset.of(
                  List.of(
                      FakeBrowser.ref("tête.gltf", "model"),
                      FakeBrowser.ref("a&look=#.bin", "buffer")))));
  private static final String LINK = ShareLink.fragment(WORK, JSON);

  @Test
  void wholeLookComesBackFromAShortLink() {
    assertTrue(WORK.isSame(ShareLink.read(LINK, JSON)));
    assertTrue(LINK.length() < 4000, "length " + LINK.length());
  }

  @Test
  void linkNamesTheFilesThatItNeeds() {
    assertTrue(URI.create(LINK).getFragment().startsWith("needs=t_te.gltf,a_look__.bin&files="));
  }

  @Test
  void linkNeitherGivesNorTakesAnAddress() {
    Work fetched =
        WORK.with(WORK.look(), Map.of("tête.gltf", Asset.ofUrl("http://localhost/secret.gltf")));
    assertEquals(Map.of(), ShareLink.read(ShareLink.fragment(fetched, JSON), JSON).assets());
    JsonCodec forger =
        new JsonCodec(
            JSON.parser(),
            tree ->
                tree.equals(Map.of())
                    ? "{\"tête.gltf\": \"http://localhost/\"}"
                    : JSON.write(tree));
    assertEquals(Map.of(), ShareLink.read(ShareLink.fragment(fetched, forger), JSON).assets());
  }

  @Test
  void anyCutIsFound() {
    for (int length = 2; length < LINK.length(); length += length < LINK.length() - 20 ? 13 : 1) {
      assertDamaged(LINK.substring(0, length));
    }
  }

  @Test
  void alteredLetterIsFound() {
    for (int at = LINK.indexOf("files=") + 6; at < LINK.length() - 10; at += 17) {
      if (LINK.substring(at, at + 3).contains("&")) {
        // The last letters of base 64 may hold unused bits.
        continue;
      }
      char other = LINK.charAt(at) == 'A' ? 'B' : 'A';
      assertDamaged(LINK.substring(0, at) + other + LINK.substring(at + 1));
    }
    assertDamaged(LINK + "%20");
  }

  @Test
  void shortLinkToAHugeLookIsRefused() {
    String link =
        ShareLink.fragment(
            WORK, new JsonCodec(JSON.parser(), tree -> " ".repeat(5 * Look.MAX_BYTES)));
    String message =
        assertThrows(BadInputException.class, () -> ShareLink.read(link, JSON)).getMessage();
    assertTrue(message.contains("1 MB"), message);
  }

  private static void assertDamaged(String link) {
    String message =
        assertThrows(BadInputException.class, () -> ShareLink.read(link, JSON)).getMessage();
    assertTrue(message.contains("damaged"), message);
  }
}
