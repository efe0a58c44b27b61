package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.build.assets.Sources;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code skin-measured} against the path-traced head, by the method in {@code docs/skin.md}. */
class MeasuredSkinIT {
  private static final int[][] LIGHTS = {{30, 20}, {75, 15}, {-100, 10}, {160, 15}};

  /** In the JSON a quad is 14 numbers: positions from the 1st, UVs the 6th, normals the 10th. */
  private static final int FACE = 14;

  private static final int[] TRIANGLES = {0, 1, 3, 1, 2, 3};

  @RegisterExtension final Tab tab = new Tab();

  @Test
  void errorIsAtMostHalfOfLamberts() throws IOException {
    tab.serve("head.glb", scanAsGlb());
    HalfLight view = tab.openElement("hidden preset=skin-measured src=head.glb");
    assertEquals(17684 * 3, view.number("(await el.bakedMesh()).indices.length"));
    view.set("camera", "{distance: 2.2, fov: 30}");
    double mean = 0;
    for (int[] light : LIGHTS) {
      view.set("lights", "[{azimuth: %d, elevation: %d}]".formatted(light[0], light[1]));
      Image ours = view.picture("{width: 384, height: 384, transparent: true}");
      try (InputStream file =
          getClass()
              .getResourceAsStream("/skin/light_%d_%d_cam_0.png".formatted(light[0], light[1]))) {
        mean += BlurredError.of(Image.decode(file.readAllBytes()), ours, 1.0 / 3) / LIGHTS.length;
      }
    }
    System.out.printf("skin-measured: error %.2f%n", mean);
    assertTrue(mean <= 3.5, "error " + mean);
  }

  /** The head that was path-traced: the scan as published, not subdivided. */
  private static byte[] scanAsGlb() throws IOException {
    Path downloads = Path.of(System.getProperty("downloads"));
    Map<String, Object> scan =
        Json.object(
            JvmJson.parse(Sources.HEAD.read(downloads, "demo/assets/LeePerrySmith.js")), "");
    List<Object> faces = Json.list(scan.get("faces"), "");
    float[] uvs = corners(faces, 6, Json.list(scan.get("uvs"), "").get(0), 2);
    for (int i = 1; i < uvs.length; i += 2) {
      uvs[i] = 1 - uvs[i];
    }
    return new Glb()
        .attribute("POSITION", 3, corners(faces, 1, scan.get("vertices"), 3))
        .attribute("NORMAL", 3, corners(faces, 10, scan.get("normals"), 3))
        .attribute("TEXCOORD_0", 2, uvs)
        .image(Sources.HEAD.read(downloads, "demo/assets/Map-COL.jpg"))
        .image(Sources.HEAD.read(downloads, "demo/assets/Map-NOR.jpg"))
        .write(
            "{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, 'normalTexture': {'index': 1}}");
  }

  private static float[] corners(List<Object> faces, int offset, Object table, int size) {
    float[] values = new float[faces.size() / FACE * TRIANGLES.length * size];
    for (int i = 0; i < values.length; i++) {
      int corner = i / size;
      int index =
          (int) Json.number(faces.get(corner / 6 * FACE + offset + TRIANGLES[corner % 6]), "");
      values[i] = (float) Json.number(Json.list(table, "").get(index * size + i % size), "");
    }
    return values;
  }
}
