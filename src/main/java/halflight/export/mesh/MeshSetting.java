package halflight.export.mesh;

import halflight.look.Look;
import halflight.look.Placement;
import halflight.scene.Pose;
import java.util.Map;
import org.joml.Matrix4f;

/** What the parts of one export share, found once. */
public final class MeshSetting {
  final Look look;
  final SourceModel source;
  final Pose pose;

  /** The height of the lowest vertex, as the Look places the model. */
  final double floor;

  private final Map<Integer, MeshSpace> spaces;
  private final Matrix4f placement;

  public MeshSetting(Look look, SourceModel source) {
    this.look = look;
    this.source = source;
    pose = new Pose(source.scene());
    spaces = MeshSpace.ofParts(source, pose);
    placement = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    double lowest = 0;
    for (int vertex = 0; vertex < source.model().mesh().vertexCount(); vertex++) {
      lowest = Math.min(lowest, height(vertex));
    }
    floor = lowest;
  }

  MeshSpace space(SourcePart part) {
    return spaces.getOrDefault(part.material(), MeshSpace.ofWorld(source, false));
  }

  /** Of a vertex of the merged mesh. */
  double height(int vertex) {
    float[] positions = source.model().mesh().positions();
    return placement.m01() * positions[3 * vertex]
        + placement.m11() * positions[3 * vertex + 1]
        + placement.m21() * positions[3 * vertex + 2];
  }
}
