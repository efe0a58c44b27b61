package halflight.build.assets;

import halflight.build.JvmJson;
import halflight.build.generate.sculpt.Cage;
import halflight.build.generate.sculpt.Scan;
import halflight.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Reads Lee Perry-Smith's head from three.js's old JSON format. */
final class HeadScan {
  /** A face is its type, four vertices, a material, four UVs and four normals. */
  private static final int FACE_LENGTH = 14;

  private static final int VERTICES = 1;
  private static final int UVS = 6;

  private HeadScan() {}

  static Scan read(Path downloads) throws IOException {
    byte[] file = Sources.HEAD.read(downloads, "demo/assets/LeePerrySmith.js");
    Map<String, Object> json = Json.object(JvmJson.parse(file), "scan");
    double[] xyz = numbers(member(json, "vertices"));
    double[] uv = numbers(Json.list(member(json, "uvs"), "uvs").get(0));
    double[] faces = numbers(member(json, "faces"));
    List<Vector3d> points =
        IntStream.range(0, xyz.length / 3)
            .mapToObj(i -> new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
            .toList();
    List<Vector3d> uvs =
        IntStream.range(0, uv.length / 2)
            .mapToObj(i -> new Vector3d(uv[2 * i], 1 - uv[2 * i + 1], 0))
            .toList();
    return new Scan(new Cage(points, quads(faces, VERTICES)), new Cage(uvs, quads(faces, UVS)));
  }

  private static int[] quads(double[] faces, int offset) {
    return IntStream.range(0, faces.length / FACE_LENGTH * 4)
        .map(corner -> (int) faces[corner / 4 * FACE_LENGTH + offset + corner % 4])
        .toArray();
  }

  private static Object member(Map<String, Object> json, String key) {
    return Objects.requireNonNull(json.get(key), key);
  }

  private static double[] numbers(Object node) {
    return Json.list(node, "scan").stream().mapToDouble(n -> Json.number(n, "scan")).toArray();
  }
}
