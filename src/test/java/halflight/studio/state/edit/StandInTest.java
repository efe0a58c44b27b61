package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Look;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StandInTest {
  private static final Look SAVED =
      Look.DEFAULT
          .with("model", "scans/Me.glb")
          .with("maps.color", "me.png")
          .with("parts.Eyes.maps.color", "iris.png")
          .with("parts.Eyes.technique", "plain");

  private final StandIn standIn = new StandIn(SAVED, Set.of("me.png"));

  @Test
  void viewerIsGivenNoFileThatIsMissing() {
    assertEquals(List.of("scans/Me.glb", "iris.png"), standIn.missingFiles());
    assertEquals(List.of("me.png"), Assets.files(standIn.shown()));
    assertEquals("plain", standIn.shown().shading("Eyes").technique().params().name());
  }

  @Test
  void changeToTheStandInKeepsTheUsersFiles() {
    Look after = standIn.after(standIn.shown().with("camera.azimuth", 30.0));
    assertEquals(SAVED.with("camera.azimuth", 30.0).json(), after.json());
  }

  @Test
  void findingTheModelKeepsItsMapsAndParts() {
    Look after = standIn.after(standIn.shown().withModel("me.glb"));
    assertEquals(List.of("me.glb", "me.png", "iris.png"), Assets.files(after));
    assertEquals(SAVED.json().get("parts"), after.json().get("parts"));
  }

  @Test
  void anotherModelStartsAfresh() {
    Look after = standIn.after(standIn.shown().withModel("other.glb"));
    assertEquals(List.of("other.glb"), Assets.files(after));
  }

  @Test
  void nameFindsTheFileWhoseFoldersAgreeFurthest() {
    List<String> paths = List.of("p/a/t.png", "p/B/T.PNG", "p/t.png");
    assertEquals(1, Assets.find("b\\t.png", paths));
    assertEquals(2, Assets.find("t.png", paths));
    assertEquals(0, Assets.find("tête.png", List.of("TÊTE.PNG")));
    assertEquals(-1, Assets.find("at.png", paths));
  }
}
