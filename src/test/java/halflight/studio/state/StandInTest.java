package halflight.studio.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandInTest {
  private static final Look SAVED =
      Look.DEFAULT
          .with("model", "scans/Me.glb")
          .with("maps.color", "me.png")
          .with("parts.Eyes.maps.color", "iris.png")
          .with("parts.Eyes.technique", "plain");

  private final StandIn standIn =
      new StandIn(
          Work.of("", SAVED, Map.of("me.png", WorkTest.image("me.png", "1"))), file -> true);

  @Test
  void viewerIsGivenNoFileThatIsMissing() {
    assertEquals(List.of("scans/Me.glb", "iris.png"), standIn.missingFiles());
    assertEquals(List.of("me.png"), FileSlots.names(standIn.shown()));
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
    assertEquals(List.of("me.glb", "me.png", "iris.png"), FileSlots.names(after));
    assertEquals(SAVED.json().get("parts"), after.json().get("parts"));
  }

  @Test
  void anotherModelStartsAfresh() {
    Look after = standIn.after(standIn.shown().withModel("other.glb"));
    assertEquals(List.of("other.glb"), FileSlots.names(after));
  }

  @Test
  void modelShowsWithoutItsTexturesButNotWithoutItsBuffer() {
    Asset model =
        Asset.of(
            Stream.of("m.gltf", "m.bin", "t/a.png")
                .map(path -> new FileRef(path, 1, path))
                .toList());
    Work work = Work.of("", Look.DEFAULT.withModel("m.gltf"), Map.of("m.gltf", model));
    assertTrue(new StandIn(work, file -> !file.path().equals("m.bin")).lacksModel());
    StandIn untextured = new StandIn(work, file -> !file.path().equals("t/a.png"));
    assertFalse(untextured.lacksModel());
    assertEquals(List.of("t/a.png"), untextured.missingFiles());
  }
}
