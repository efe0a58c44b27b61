package halflight.render.plan;

import halflight.mesh.Mesh;
import halflight.mesh.Roundness;
import org.joml.Vector3f;

/** The extent of a mesh. It takes a pass over every vertex, so it is kept from plan to plan. */
public final class MeshBounds {
  final Roundness roundness;

  private final float[] positions;
  private final Vector3f lastUp = new Vector3f();
  private float lastLowest;

  public MeshBounds(Mesh mesh) {
    positions = mesh.positions();
    roundness = Roundness.of(mesh);
  }

  /** The least height of any vertex, with this model-space direction as up. */
  float lowest(float x, float y, float z) {
    if (x != lastUp.x || y != lastUp.y || z != lastUp.z) {
      lastUp.set(x, y, z);
      float least = roundness.radius();
      for (int i = 0; i < positions.length; i += 3) {
        float height = x * positions[i] + y * positions[i + 1] + z * positions[i + 2];
        least = height < least ? height : least;
      }
      lastLowest = least;
    }
    return lastLowest;
  }
}
