package halflight.studio.keep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Look;
import halflight.studio.state.edit.Assets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProjectLayoutTest {
  @Test
  void sideFilesStayBesideTheModelAndAMapGivesWayToThem() {
    Look look = Look.DEFAULT.withModel("scene.gltf").with("maps.color", "Skin.png");
    ProjectLayout<String> layout = new ProjectLayout<>(look, path -> path);
    layout.add("scene.gltf", List.of("up/src/skin.png", "up/src/scene.gltf", "up/maps/n.png"));
    layout.add("Skin.png", List.of("Skin.png"));
    assertEquals(
        Map.of(
            "scene.gltf", "up/src/scene.gltf",
            "skin.png", "up/src/skin.png",
            "up/maps/n.png", "up/maps/n.png",
            "2-Skin.png", "Skin.png"),
        layout.files);
    assertEquals(List.of("scene.gltf", "2-Skin.png"), Assets.files(layout.look()));
  }

  @Test
  void noPathLeavesTheFolder() {
    Look look = Look.DEFAULT.withModel("..\\scans\\me.obj").with("parts.Eyes.technique", "plain");
    ProjectLayout<String> layout = new ProjectLayout<>(look, path -> path);
    layout.add(look.model(), List.of("me.obj", "../../me.mtl"));
    assertEquals(List.of("scans/me.obj", "scans/me.mtl"), List.copyOf(layout.files.keySet()));
    assertEquals(look.withModelRenamed("scans/me.obj").json(), layout.look().json());
  }
}
