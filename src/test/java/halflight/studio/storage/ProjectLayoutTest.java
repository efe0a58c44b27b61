package halflight.studio.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Look;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectLayoutTest {
  @Test
  void sideFilesStayBesideTheModelAndAMapGivesWayToThem() {
    Look look = Look.DEFAULT.withModel("scene.gltf").with("maps.color", "Skin.png");
    Map<String, Asset> assets = new LinkedHashMap<>();
    assets.put("scene.gltf", asset("up/src/scene.gltf", "up/src/skin.png", "up/maps/n.png"));
    assets.put("Skin.png", asset("Skin.png"));
    ProjectLayout layout = new ProjectLayout(look, assets);

    assertEquals(
        List.of(
            new FileRef("scene.gltf", 1, "up/src/scene.gltf"),
            new FileRef("maps/n.png", 1, "up/maps/n.png"),
            new FileRef("skin.png", 1, "up/src/skin.png"),
            new FileRef("2/Skin.png", 1, "Skin.png")),
        layout.files);
    assertEquals(List.of("scene.gltf", "2/Skin.png"), FileSlots.names(layout.look()));
  }

  @Test
  void noPathLeavesTheFolder() {
    Look look = Look.DEFAULT.withModel("..\\scans\\me.obj").with("parts.Eyes.technique", "plain");
    ProjectLayout layout =
        new ProjectLayout(look, Map.of(look.model(), asset("me.obj", "../../me.mtl")));

    assertEquals(
        List.of("scans/me.obj", "scans/me.mtl"), layout.files.stream().map(FileRef::path).toList());
    assertEquals(look.withModelRenamed("scans/me.obj").json(), layout.look().json());
  }

  /** Each file's hash is its first path. */
  private static Asset asset(String... paths) {
    return Asset.of(Stream.of(paths).map(path -> new FileRef(path, 1, path)).toList());
  }
}
